"""An answer about recall for each request counts opportunities where the others count matches."""

from dataclasses import replace

from recall.analysis.answer import Answer, Listing
from recall.core.rows import Row

_MEANING = "An opportunity is a match together with one request of its user, within the horizon before it."


def in_units_of(per: str, answer: Answer) -> Answer:
    if per != "request":
        return answer
    tables = [Listing(title, list(map(_renamed, rows))) for title, rows in answer.shown]
    return replace(answer, rows=list(map(_renamed, answer.rows)), tables=tables, notes=[*answer.notes, _MEANING])


def _renamed(row: Row) -> Row:
    own = row | {"curve": list(map(_renamed, row["curve"]))} if row.get("curve") else row
    return {name.replace("matches", "opportunities"): value for name, value in own.items()}
