"""Follows links from ids to the ids that they stand for. Only the links around the ids at hand are resolved."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from recall.core.errors import RecallError
from recall.core.limits import MAX_CHAIN
from recall.core.queries import parquet_scan, query, subquery
from recall.pipeline.context import StepContext
from recall.planning.source_days import Snapshot, capture_key
from recall.settings import Role, Settings

_IDS = {Role.USER_LINKS: "user_id", Role.ITEM_LINKS: "item_id"}


class Aliases(NamedTuple):
    """Inputs of queries, with the columns `alias` and `id`. An alias that stays itself has no `id`."""

    user_aliases: str = "no_aliases"
    item_aliases: str = "no_aliases"

    @classmethod
    def in_spellings(cls, spellings: str) -> "Aliases":
        return cls(*(f"(select distinct {id_} as alias, match_{id_} as id from {spellings})" for id_ in _IDS.values()))

    def folded(self, logged: str) -> str:
        """Rows with a `user_id` and an `item_id`, under the ids that those lead to."""
        return logged if self == Aliases() else subquery("aliases/folded", logged=logged, **self._asdict())


def captured_links(settings: Settings, captured: Mapping[str, list[str]]) -> list[Snapshot]:
    """The links that a day was published with."""
    sources = (source for log in settings.link_logs for source in log.sources)
    return [
        Snapshot(each, None, captured[capture_key(each)], None) for each in sources if capture_key(each) in captured
    ]


@contextmanager
def aliases_around(context: StepContext, links: Sequence[Snapshot], *rows: str) -> Iterator[Aliases]:
    """Enough to fold these rows, and to spell their ids in every way. They are in files, which workers can share."""
    if not links:
        yield Aliases()
        return
    context.restore(piece for each in links for piece in each.pieces)
    with context.db.folder() as folder:
        found = dict.fromkeys(_IDS, "no_aliases")
        for role, id_ in _IDS.items():
            if partitions := [name for each in links if each.source.role is role for name in each.partitions]:
                copies = context.partitions("events", partitions)
                own = f"(select alias, {id_} as id from {copies} where alias is not null)"
                ids = " union ".join(f"select distinct {id_} as id from {each}" for each in rows)
                with context.db.scope():
                    context.db.write(folder / id_, query("aliases/resolved", links=own, known=_near(context, own, ids)))
                found[role] = parquet_scan([folder / id_])
        yield Aliases(*found.values())


def _near(context: StepContext, links: str, ids: str) -> str:
    """These ids, all that they lead to, and all that lead to any of those."""
    known = context.db.temporary(ids)
    for here, there in (("alias", "id"), ("id", "alias")):
        step = f"insert into {known} {query('aliases/step', known=known, links=links, here=here, there=there)}"
        if all(context.db.rows(step) != [(0,)] for _ in range(MAX_CHAIN + 1)):
            raise RecallError(
                f"The aliases have a chain of over {MAX_CHAIN:,} links, which is the limit. "
                "Check their columns, or link each alias straight to its last id."
            )
    return known
