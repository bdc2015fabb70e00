"""Takes a request to forget users: works out which ids it means, and has them erased."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple
from uuid import UUID

from recall.core.errors import UsageError, explained
from recall.core.progress import Track
from recall.core.queries import query
from recall.pipeline.aliases import aliases_around
from recall.pipeline.context import StepContext, read_only_context
from recall.pipeline.forgetting import Removed, erase_from_warehouse, erase_from_workspace, finish_forgetting
from recall.pipeline.runner import locked
from recall.planning.source_days import Snapshot
from recall.settings import Role, Settings
from recall.warehouse.database import reading
from recall.warehouse.dialects import NothingPublished


class Erasure(NamedTuple):
    removed: Removed
    asked: int
    absent: int
    """Of the ids that were asked for, those under which nothing was stored."""
    shared: int
    """Those whose links lead to two users or in a circle."""
    linked: int
    """The other ids of the same users."""


def spellings_of(typed: str, id_: str | None) -> set[str]:
    """Rows that were published in format 0001 have UUIDs in capitals, and bytes in hexadecimal."""
    with suppress(ValueError):
        if id_ == str(uuid := UUID(id_ or "")):
            return {typed, id_, id_.upper(), uuid.hex, uuid.hex.upper()}
    return {typed, id_ or typed}


def forget(settings: Settings, users: Sequence[str], track: Track, *, dry_run: bool) -> Erasure:
    if not users:
        raise UsageError("Name the users to forget, or give a file of their ids with --from.")
    if dry_run:
        with read_only_context(settings, track) as context:
            request = _Request(context, users)
            removed = erase_from_workspace(context)
            with suppress(NothingPublished), reading(settings) as warehouse:
                removed += erase_from_warehouse(context, warehouse)
            return request.outcome(removed)
    with explained(" Run it again to finish."), locked(settings, track) as (context, warehouse):
        request = _Request(context, users)
        context.workspace.begin_forgetting()
        return request.outcome(finish_forgetting(context, warehouse))


class _Request:
    """Adds the ids, and the users that they stand for, to those who are forgotten. Erasing finds their aliases."""

    def __init__(self, context: StepContext, users: Sequence[str]) -> None:
        import pyarrow as pa

        db, self._forgotten = context.db, context.workspace.forgotten
        typed = db.register(pa.table({"typed": [each.strip() for each in users]}))
        asked = db.temporary(
            f"select typed, text_id(clean_text(typed)) as user_id, null::varchar as item_id from {typed}"
        )
        sources = [each for log in context.settings.link_logs for each in log.sources if each.role is Role.USER_LINKS]
        links = [Snapshot(each, None, context.workspace.links(), None) for each in sources[:1]]
        with aliases_around(context, links, asked) as aliases:
            rows = db.rows(query("aliases/asked", asked=asked, user_aliases=aliases.user_aliases))
        if unusable := sum(id_ is None for _, id_, _, _ in rows):
            raise UsageError(
                f"Nothing was done: {unusable:,} of the ids are empty, too long, or rounded as in 1.23457E+11."
            )
        self._asked: dict[str, set[str]] = {}
        for text, id_, _, _ in rows:
            self._asked.setdefault(id_, set()).update(spellings_of(text, id_))
        self._shared = len({id_ for _, id_, _, is_shared in rows if is_shared})
        self._forgotten.add(set[str]().union(*self._asked.values()))
        self._before = len(self._forgotten)
        self._forgotten.add(user for _, _, user, _ in rows if user)

    def outcome(self, removed: Removed) -> Erasure:
        absent = sum(self._forgotten.seen.isdisjoint(spellings) for spellings in self._asked.values())
        return Erasure(removed, len(self._asked), absent, self._shared, len(self._forgotten) - self._before)
