"""Finds a day on which one log has changed its scheme of ids. Pure."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

_FEWEST_KNOWN = 100
_DAYS_COMPARED = 7


class KnownIds(NamedTuple):
    """Of one day. The last two count the matches whose user, and whose item, is in that day's retrievals."""

    retrievals: int
    matches: int
    users: int
    items: int


def changed_scheme(day: date, own: KnownIds, passed: Mapping[date, KnownIds]) -> str | None:
    """Compares the day with the latest that had about its volumes. New visitors leave the known ones as many."""
    for earlier in sorted((each for each in passed if each <= day), reverse=True)[:_DAYS_COMPARED]:
        usual = passed[earlier]
        if all(then <= 2 * now <= 4 * then for then, now in zip(usual[:2], own[:2], strict=True)):
            for role, then, now in (("user", usual.users, own.users), ("item", usual.items, own.items)):
                if then >= _FEWEST_KNOWN and 10 * now < then:
                    return (
                        f"Only {now:,} of its {own.matches:,} matches have their {role} in that day's retrieved log, "
                        f"where {then:,} of {usual.matches:,} had for {earlier}, and both logs have their usual "
                        f"volume. One of them may have changed its {role} ids: check columns: {{{role}: ...}}. "
                        "If the fall is real, accept the day with recall backfill --force."
                    )
            break
    return None
