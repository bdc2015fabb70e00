"""Recall and sole credit over a range, with their intervals."""

from typing import NamedTuple

from recall.analysis.funnel import ratio
from recall.analysis.matches import Matches
from recall.analysis.replay import read_counted
from recall.analysis.selection import Question, Selection, asked_days
from recall.core.names import ALL
from recall.core.rows import Row
from recall.settings import Settings
from recall.warehouse.database import reading


class Summary(NamedTuple):
    days: Selection
    rows: list[Row]
    by_segment: list[Row]


def summary(settings: Settings, question: Question) -> Summary:
    by, by_value = question.by, question.by_value
    with reading(settings) as warehouse:
        asked = asked_days(settings, warehouse, question)
        matches, [days] = read_counted(settings, warehouse, [asked], question.dimensions)
    groups = matches.groups(by).items() if by else ()
    rows = [
        {"dimension": by, "segment": name} | row
        for name, own in groups
        for row in summary_rows(matches.take(own), by_value=by_value)
    ]
    return Summary(days.with_matches(), summary_rows(matches, by_value=by_value), rows)


def summary_rows(matches: Matches, *, by_value: bool = False) -> list[Row]:
    """`(all)`, and then the providers by recall. The sole credit of `(all)` is what just one provider covers."""
    covered, sole = matches.series, matches.series & (matches.sharers == 1)
    recalls, shares = matches.share(covered).rows("recall"), matches.share(sole).rows("sole_share", "sole_")
    counts, sole_counts, users = covered.sum(axis=1).tolist(), sole.sum(axis=1).tolist(), matches.users
    rows = [
        {"provider": name, "covered": counts[i], "matches": len(matches), **recalls[i]}
        | {"sole": sole_counts[i], **shares[i], "users": users}
        for i, name in enumerate([ALL, *matches.covers])
    ]
    for row, own in zip(rows, covered, strict=True):
        row |= {"covered_value": matches.value_of(own), "value": matches.value_of()} if by_value else {}
        if matches.unserved is not None:
            served = ~matches.unserved
            row["served_matches"] = int(served.sum())
            row["served_recall"] = ratio(row.get("covered_value", row["covered"]), matches.value_of(served))
    return sorted(rows, key=lambda row: (row["provider"] != ALL, -(row["recall"] or 0)))
