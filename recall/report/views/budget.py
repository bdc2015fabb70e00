"""The answer of `recall budget`. It is the one section that needs the workspace."""

from recall.analysis.answer import Answer
from recall.analysis.budget import budget as split_budget
from recall.analysis.periods import Period, Selection
from recall.core.errors import NoResult, RecallError
from recall.core.names import ALL
from recall.report.data import ReportData
from recall.report.layout import BLUE, Cell, Line, Lines, Section, Table, share_cell

_MAX_MATCHES = 1_000_000


def budget(data: ReportData) -> Section:
    """For the page's first range only, since it takes seconds."""
    days = data.by_range[data.default_range, ALL].window.days
    section = Section("The budget of candidates", days=days.span)
    try:
        answer = _answer(data, days)
    except NoResult as error:
        section.notes.append(f"There is no budget curve. {error}")
        return section
    best = answer.rows[0]
    section.days = f"{best['first_day']}..{best['last_day']}"
    section.lead = (
        "The best split of a request's candidates among the providers, and its recall on users that it was not fitted "
        "to. The command recall budget N answers for any size and days."
    )
    section.notes = [answer.sentence, " ".join(answer.notes)]
    curve, names = best["curve"], list(best["quotas"])
    line = Line("held-out recall", BLUE, [row["held_out_recall"] for row in curve])
    sizes = [row["candidates"] for row in curve]
    if any(share is not None for share in line.shares):
        title, steps = "Recall against the size of the budget", [f"{size:,}" for size in sizes]
        section.charts.append(Lines(title, "candidates a request", steps, [line], sizes))
    rows: list[list[Cell | str]] = [
        [
            str(row["candidates"]),
            share_cell(row["held_out_recall"], row["ci_low"], row["ci_high"]),
            ", ".join(f"{name} {row['quotas'][name]:,}" for name in names if row["quotas"][name]) or "none",
        ]
        for row in curve
    ]
    section.tables.append(Table("The best quotas at each size", ["candidates", "held-out recall", "quotas"], rows))
    return section


def _answer(data: ReportData, days: Selection) -> Answer:
    if sum(each.matches for each in days.days) > _MAX_MATCHES:
        raise NoResult(f"These days have over {_MAX_MATCHES:,} matches, so run recall budget N.")
    try:
        return split_budget(data.settings, None, Period(days.dates[0], days.dates[-1]))
    except NoResult:
        raise
    except (RecallError, OSError):
        raise NoResult("It needs the workspace, which could not be read. Run recall budget N to see why.") from None
