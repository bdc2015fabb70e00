"""Which stored messages a channel is owed, and when a send that failed is tried again. Pure."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from recall.alerts.incidents import FAILURES
from recall.alerts.notifications import DIGEST, OPENED, RESOLVED

MOST_ATTEMPTS = 10
_ATTEMPTS_AT_ONCE = 3


class Stored(NamedTuple):
    """A row of `recall_messages`."""

    id: int
    cause_id: int | None
    event: str
    headline: str
    body: str
    delivered_to: str
    done_at: datetime | None


def owed(
    messages: Sequence[Stored], kinds_of: Mapping[int, Collection[str]], ids: Collection[str], kinds: Collection[str]
) -> list[Stored]:
    """For a channel with these ids that takes these kinds. `kinds_of` gives those of each cause's incidents.

    It hears of every cause that is open, even if it was added later, and of a resolution only after the opening. It
    hears nothing out of date, which could reopen a pager's closed incident or close a live one.
    """
    had = {each.id for each in messages if any(id_ in each.delivered_to for id_ in ids)}
    heard = {each.cause_id for each in messages if each.id in had and each.event != RESOLVED}
    resolved = {each.cause_id for each in messages if each.event == RESOLVED}
    over = {each.cause_id for each in messages if each.id in had and each.event == RESOLVED}
    for failure in FAILURES:  # All failures of a kind are one incident to a pager.
        own = [cause for cause, cause_kinds in kinds_of.items() if failure in cause_kinds]
        latest = max((cause for cause in own if cause in heard), default=0)
        over |= {cause for cause in own if cause < latest}
    latest_digest = max((each.id for each in messages if each.event == DIGEST), default=None)

    def is_owed(message: Stored) -> bool:
        if message.event == DIGEST:
            return DIGEST in kinds and message.id == latest_digest and message.done_at is None
        if message.cause_id is None:
            return message.done_at is None
        if message.cause_id in over:
            return False
        if message.event == RESOLVED:
            return message.cause_id in heard
        is_wanted = not set(kinds).isdisjoint(kinds_of.get(message.cause_id, ()))
        return is_wanted and (message.done_at is None or (message.event == OPENED and message.cause_id not in resolved))

    return [message for message in messages if message.id not in had and is_owed(message)]


def next_attempt(attempts: int, last_attempt: datetime) -> datetime | None:
    """The first few come with the next run, and later ones after 1, 2, 4 or more hours. None once it is given up."""
    if attempts >= MOST_ATTEMPTS:
        return None
    if attempts < _ATTEMPTS_AT_ONCE:
        return last_attempt
    # A little under the hour, so that an hourly run does not just miss it.
    return last_attempt + timedelta(hours=2 ** (attempts - _ATTEMPTS_AT_ONCE), minutes=-5)
