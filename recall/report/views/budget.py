"""An outline of `recall budget`. It is the one section that needs the workspace."""

from recall.analysis.budget import budget as split_budget
from recall.analysis.caveats import caveats_of
from recall.analysis.selection import Period, Question
from recall.analysis.wording.budget import budget_notes, budget_sentence, quota_words
from recall.core.errors import NoResult, RecallError
from recall.core.names import ALL
from recall.report.data import ReportData
from recall.report.layout import BLUE, Cell, Line, Lines, Section, Table, share_cell

_MAX_MATCHES = 200_000


def budget(data: ReportData) -> Section:
    """For the latest days of the range that the page opens with."""
    days = data.windows[data.default_range, ALL].days
    section = Section("The budget of candidates", days=days.span)
    try:
        if not (dates := days.latest(_MAX_MATCHES)):
            raise NoResult(f"The last day has over {_MAX_MATCHES:,} matches, so run recall budget N.")
        found = split_budget(data.settings, None, Question(Period(dates[0], dates[-1])))
    except (RecallError, OSError) as error:
        why = error if isinstance(error, NoResult) else "The workspace could not be read. recall budget N says why."
        section.notes.append(f"There is no budget curve. {why}")
        return section
    section.days, curve = found.days.span, found.rows[0]["curve"]
    section.lead = (
        "A split of a request's candidates among the providers, and its recall on users that it was not fitted to. "
        f"To keep the report quick, the search is limited to one greedy pass over at most {_MAX_MATCHES:,} matches. "
        "The command recall budget N searches in full, and may find a better split."
    )
    section.caveats = [each.text for each in caveats_of(found.days)]
    section.notes = [budget_sentence(found), " ".join([*found.days.notes, *budget_notes(found)])]
    line = Line("held-out recall", BLUE, [row["held_out_recall"] for row in curve])
    sizes = [row["candidates"] for row in curve]
    if found.lead:
        title, steps = "Recall against the size of the budget", [f"{size:,}" for size in sizes]
        section.charts.append(Lines(title, "candidates a request", steps, [line], sizes))
    rows: list[list[Cell | str]] = [
        [str(size), share_cell(row["held_out_recall"], row["ci_low"], row["ci_high"]), quota_words(row["quotas"], 1000)]
        for size, row in zip(sizes, curve, strict=True)
    ]
    section.tables.append(Table("The quotas at each size", ["candidates", "held-out recall", "quotas"], rows))
    return section
