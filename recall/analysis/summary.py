"""Recall and sole credit over a range, with their intervals."""

from recall.analysis import charts
from recall.analysis.answer import Answer, Row, Table
from recall.analysis.coverage import Coverage, read_coverage
from recall.analysis.intervals import Estimate, Users
from recall.analysis.matches import check_dimension
from recall.analysis.periods import Period, Selection, published_days, select_days
from recall.analysis.spelling import share_interval
from recall.core.errors import NoResult
from recall.core.names import ALL
from recall.core.wording import counted, percent
from recall.settings import Settings
from recall.warehouse.database import reading

FEW_USERS = 30
"""A segment with fewer is not singled out in a sentence."""


def summary(settings: Settings, period: Period, signal: str = ALL, by: str | None = None) -> Answer:
    check_dimension(settings, by)
    with reading(settings) as warehouse:
        asked = select_days(published_days(settings, warehouse, signal), period, signal)
        coverage, [selection] = read_coverage(settings, warehouse, [asked], [by] if by else [])
    if not len(coverage.matches):
        raise NoResult(f"There are {selection.counted(0)} on {selection.span}.")
    rows = overall = summary_rows(coverage)
    if by:
        groups = coverage.matches.groups(by).items()
        rows = [
            {"dimension": by, "segment": name} | row for name, own in groups for row in summary_rows(coverage.take(own))
        ]
    drawn = [row for row in rows if not by or row["provider"] == ALL]
    return Answer(
        [row | {"first_day": selection.dates[0], "last_day": selection.dates[-1]} for row in rows],
        " ".join([_headline(selection, overall[0]), *(_on_segments(by, drawn) if by else _on_providers(overall[1:]))]),
        selection.notes,
        [Table(f"Backward recall of {settings.name}, {selection.span}", [_shown(row, by) for row in rows])],
        charts.intervals([(row["segment" if by else "provider"], *_recall(row)) for row in drawn], "recall"),
    )


def summary_rows(coverage: Coverage) -> list[Row]:
    """`(all)`, and then the providers by recall. The sole credit of `(all)` is what just one provider covers."""
    users, by_one = Users(coverage.matches.user), coverage.covers.sum(axis=0) == 1
    rows = []
    for provider, covered in coverage.series.items():
        recall, sole = users.share(covered), users.share(covered & by_one)
        rows.append(
            {"provider": provider, "covered": int(covered.sum()), "matches": users.matches}
            | dict(zip(("recall", "ci_low", "ci_high"), recall, strict=True))
            | {"sole": int((covered & by_one).sum())}
            | dict(zip(("sole_share", "sole_ci_low", "sole_ci_high"), sole, strict=True))
            | {"users": users.count}
        )
    return sorted(rows, key=lambda row: (row["provider"] != ALL, -row["covered"]))


def _recall(row: Row) -> Estimate:
    return Estimate(row["recall"], row["ci_low"], row["ci_high"])


def _sole(row: Row) -> Estimate:
    return Estimate(row["sole_share"], row["sole_ci_low"], row["sole_ci_high"])


def _shown(row: Row, by: str | None) -> Row:
    return ({"segment": row["segment"]} if by else {}) | {
        **{name: row[name] for name in ("provider", "covered", "matches")},
        "recall": percent(row["recall"]),
        "95% interval": share_interval(_recall(row)),
        "sole": percent(row["sole_share"]),
        "its interval": share_interval(_sole(row)),
    }


def _headline(selection: Selection, row: Row) -> str:
    return (
        f"Recall on {selection.span} was {percent(row['recall'])} (95% interval {share_interval(_recall(row))}), "
        f"over {selection.counted(row['matches'])} of {counted(row['users'], 'user')}."
    )


def _on_providers(rows: list[Row]) -> list[str]:
    if len(rows) < 2 or not (most := max(rows, key=lambda row: row["sole"]))["sole"]:
        return []
    return [
        f"Switching off {most['provider']} would have lost the most: {percent(most['sole_share'])} of the matches "
        f"({share_interval(_sole(most))})."
    ]


def _on_segments(dimension: str, rows: list[Row]) -> list[str]:
    sizeable = sorted((row for row in rows if row["users"] >= FEW_USERS), key=lambda row: row["recall"])
    if len(sizeable) < 2:
        return []
    lowest, highest = (
        f"{percent(row['recall'])} for {row['segment']} ({share_interval(_recall(row))})"
        for row in (sizeable[0], sizeable[-1])
    )
    among = f", among segments of at least {FEW_USERS} users" if len(sizeable) < len(rows) else ""
    overlap = sizeable[0]["ci_high"] >= sizeable[-1]["ci_low"]
    doubt = " Those intervals overlap, so the gap may be chance." if overlap else ""
    return [f"By {dimension}{among}, it ran from {lowest} to {highest}.{doubt}"]
