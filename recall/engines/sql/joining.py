"""Joins and counts a log's days inside their database. Each statement also gives the version of its rows."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from recall.core.names import ALL
from recall.core.queries import literal, query
from recall.engines.duckdb.events import events_of
from recall.engines.duckdb.session import DuckDB
from recall.engines.sql.adapters import NotPushedDown
from recall.engines.sql.projection import QueryProjection, query_for
from recall.engines.sql.session import Session
from recall.settings import Role, SourceConfig
from recall.sources.answers import BATCH_ROWS, STREAMED
from recall.sources.profile import Piece, Volume
from recall.workspace import Workspace

_EVENTS = pa.schema(
    {
        "user_id": pa.string(),
        "item_id": pa.string(),
        "provider": pa.string(),
        "rank": pa.int32(),
        "happened_at": pa.int64(),
        "request": pa.string(),
    }
)
_COUNTS = ("count(*)", *(f"count(distinct {each}_hash)" for each in ("pair", "user", "item")), "max(rank)")
"""The fields of a `Volume`."""
_LEAST_CHARACTERS_AN_EVENT, _LEAST_CHARACTERS_A_PAIR = 30, 7
"""Rows that surely have no room are not even spelt out."""
_NO_ROOM = "too many of that day's events needed cleaning, or were streamed before, to be sent to the database"


class VersionChanged(Exception):
    """The database no longer gives the rows that were profiled."""


def is_in_database(piece: Piece) -> bool:
    return bool(piece.source.spec.query) and not piece.slice.partition


class EventsInDatabase:
    """Of some pieces of one log: the plain rows in the database, and the few others, which are sent there."""

    def __init__(
        self,
        session: Session,
        db: DuckDB,
        workspace: Workspace,
        rows: Mapping[SourceConfig, QueryProjection],
        pieces: Sequence[Piece],
    ) -> None:
        self._session, self._verbatim = session, dict[str, str]()
        queried, copied = ([each for each in pieces if is_in_database(each) == is_in] for is_in in (True, False))
        self._version = sum(each.slice.events for each in queried), sum(each.slice.digest for each in queried)
        self._providers = sorted({name for piece in pieces for name in piece.slice.providers})
        self._is_retrieved = pieces[0].source.role is Role.RETRIEVED
        parts = [self._queried(db, rows[piece.source], piece) for piece in queried]
        self._events = "(" + "\nunion all\n".join(parts + self._sent(db, workspace, copied)) + "\n) as parts"

    def near(self, pairs: pa.Table, *, by_request: bool) -> Iterator[pa.Table]:
        """What bears on these pairs, and perhaps a little more, as events that may lack their user or their item."""
        for keys in self._filter_keys(pairs):
            sql = query(
                "pushdown/near_events",
                events=self._events,
                wants_items=str(self._is_retrieved),
                by_request=str(by_request),
            )
            version = 0, 0  # A day that has lost all its rows gives none to say so.
            for rows in self._session.execute(sql, self._verbatim | keys).partitions(BATCH_ROWS):
                version = next(((row.events, row.digest) for row in rows if row.digest is not None), version)
                yield pa.table(list(zip(*rows, strict=True))[: len(_EVENTS)], schema=_EVENTS)
            self._check(*version)

    def volumes(self) -> dict[str, Volume]:
        """Up to some number, the providers are counted side by side in one row."""
        cases = "".join(f"when {literal(name)} then {number} " for number, name in enumerate(self._providers))
        in_a_row = len(self._providers) <= self._session.adapter.providers_in_a_row
        filters = ["", *(f" filter (where provider = {number})" for number in range(len(self._providers)) if in_a_row)]
        sql = query(
            "pushdown/volumes",
            events=self._events,
            provider=f"case provider {cases}end" if cases and in_a_row else "provider",
            counts=", ".join(count + only for only in filters for count in _COUNTS),
            grouping="" if in_a_row else "group by rollup (provider) order by provider nulls first",
        )
        rows = self._session.execute(sql, self._verbatim).all()
        self._check(rows[0].events, rows[0].digest)
        counts, size = [count for row in rows for count in list(row)[2:]], len(_COUNTS)
        return {name: Volume(*counts[size * n : size * (n + 1)]) for n, name in enumerate((ALL, *self._providers))}

    def select(self, name: str, parameters: Mapping[str, str | int | date], *, is_sample: bool) -> pa.Table:
        """A sample is not worth a pass over all the rows for their version."""
        given = {
            key: str(value) if isinstance(value, int) else literal(str(value)) for key, value in parameters.items()
        }
        result = self._session.execute(query(name, events=self._events), self._verbatim | given)
        names, rows = list(result.keys()), result.all()
        if not is_sample:
            version = self._session.execute(query("pushdown/version", events=self._events), self._verbatim).one()
            self._check(version.events, version.digest)
        return pa.table({name: [row[place] for row in rows] for place, name in enumerate(names)})

    def save(self, file: Path) -> None:
        """Streams them all into a Parquet file."""
        result = self._session.execute(query("pushdown/all_events", events=self._events), self._verbatim, **STREAMED)
        events = digest = 0
        with pq.ParquetWriter(file, _EVENTS) as writer:
            for rows in result.partitions(BATCH_ROWS):
                *columns, digests = zip(*rows, strict=True)
                events, digest = events + len(rows), digest + sum(map(int, filter(None, digests)))
                writer.write_table(pa.table(columns, schema=_EVENTS))
        self._check(events, digest)

    def _check(self, events: int, digest: int) -> None:
        if (events, digest) != self._version:
            raise VersionChanged

    def _queried(self, db: DuckDB, rows: QueryProjection, piece: Piece) -> str:
        answer, own = f"answer_{len(self._verbatim)}", piece.slice
        self._verbatim[answer] = query_for(piece.source, piece.file_date)
        judged = rows.judged(db, piece.file_date, answer, own.providers, trusted=piece.file.in_place)
        tests = ["outcome = 'plain'", "item_id is not null", f"happened_at between {own.first_at} and {own.last_at}"]
        # If the date has nothing but these events, any other row shows in the version.
        is_alone = piece.file.in_place and piece.file.slices == (own,) and rows.has_an_event_a_row
        columns = "user_id, item_id, happened_at, provider, rank, request, true as is_queried"
        return (
            f"select {columns} from ({rows.items(judged)}) as items where {'true' if is_alone else ' and '.join(tests)}"
        )

    def _sent(self, db: DuckDB, workspace: Workspace, pieces: Sequence[Piece]) -> list[str]:
        if not pieces:
            return []
        room = self._session.adapter.room // 2
        if _LEAST_CHARACTERS_AN_EVENT * sum(each.slice.events for each in pieces) > room:
            raise NotPushedDown(_NO_ROOM)
        with events_of(db, workspace, pieces) as copies:
            events = db.arrow(f"from {copies}")
        arrays = {
            name: self._session.adapter.texts(events[name].cast(pa.string()).to_pylist()) for name in _EVENTS.names
        }
        if sum(map(len, arrays.values())) > room:
            raise NotPushedDown(_NO_ROOM)
        self._verbatim |= arrays
        return [query("pushdown/sent_events")]

    def _filter_keys(self, pairs: pa.Table) -> Iterator[dict[str, str]]:
        """For as few statements as the database has room for."""
        adapter = self._session.adapter
        if len(pairs) <= adapter.room // _LEAST_CHARACTERS_A_PAIR:
            users, items = (pairs[name].to_pylist() for name in ("user_id", "item_id"))
            wanted = {
                "users": users if self._is_retrieved else [],
                "items": items,
                "pairs": map("{} {}".format, users, items),
            }
            keys = {name: adapter.filter_keys(ids) for name, ids in wanted.items()}
            if sum(map(len, keys.values())) <= adapter.room:
                yield keys
                return
        for half in (pairs[: len(pairs) // 2], pairs[len(pairs) // 2 :]):
            yield from self._filter_keys(half)
