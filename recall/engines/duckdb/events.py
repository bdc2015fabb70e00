"""The events of files that have been profiled: from their copies in the workspace, or in place."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from datetime import date
from pathlib import Path

from recall.core.errors import UnreadableFile
from recall.core.queries import union_of
from recall.core.storage import on_this_machine
from recall.engines.counting import DayCounter
from recall.engines.duckdb.expressions import text_list
from recall.engines.duckdb.formats import fetch_used
from recall.engines.duckdb.parquet import open_parquet, scan_of
from recall.engines.duckdb.projection import Projection
from recall.engines.duckdb.session import DuckDB
from recall.engines.duckdb.together import sets_by_layout
from recall.engines.duckdb.used_columns import WHOLE, Share
from recall.engines.hashing import Ids
from recall.settings import SourceConfig
from recall.settings.sources import EVENT_COLUMNS
from recall.sources import Content
from recall.sources.profile import Piece
from recall.workspace import Workspace


@contextmanager
def events_of(db: DuckDB, workspace: Workspace, pieces: Sequence[Piece], share: Share = WHOLE) -> Iterator[str]:
    """An input with the columns of an event, and `request`. Only a single copy or file is taken in shares."""
    copies: dict[SourceConfig, list[str]] = defaultdict(list)
    in_place: dict[tuple[SourceConfig, date], list[Piece]] = defaultdict(list)
    for piece in pieces:
        if piece.slice.partition:
            copies[piece.source].append(workspace.address(piece.slice.partition))
        else:
            in_place[piece.source, piece.slice.day].append(piece)
    with ExitStack() as stack:
        parts = [copied(source, stack.enter_context(on_this_machine(own)), share) for source, own in copies.items()]
        for (source, _), own in in_place.items():
            contents = stack.enter_context(fetch_used(source, [piece.part for piece in own], share))
            # A day can have thousands of files, so those with the same layout share one scan.
            for places in sets_by_layout(source, contents):
                parts.append(_in_place(db, [own[n] for n in places], [contents[n] for n in places], share))
        yield union_of(parts or [f"(select {_listed(EVENT_COLUMNS)} from no_events)"])


def copied(source: SourceConfig, copies: list[Path], share: Share = WHOLE) -> str:
    return f"(select {_listed(source.event_columns)} from {scan_of(copies, share)})"


def _listed(columns: Sequence[str]) -> str:
    return ", ".join(columns if "request" in columns else [*columns, "null::varchar as request"])


def _in_place(db: DuckDB, pieces: Sequence[Piece], contents: Sequence[Content], share: Share) -> str:
    """The plain rows of one day. Only the tests that some row has failed are made again."""
    source, slices = pieces[0].source, [piece.slice for piece in pieces]
    projection = Projection(db, source, replace(open_parquet(db, source, contents, share), line_number="0"))
    if not projection.is_quick_in_place:
        raise UnreadableFile(f"{pieces[0].file.name} has changed since it was profiled.")
    providers = text_list({name for each in slices for name in each.providers})
    tests = projection.plain_tests | {"provider": f"list_contains({providers}, provider)"}
    failed = sorted({test for piece in pieces for test in piece.file.failed_tests})
    is_of_the_day = f"happened_at between {min(a.first_at for a in slices)} and {max(a.last_at for a in slices)}"
    conditions = " and ".join(["wanted", is_of_the_day, *(tests[test] for test in failed)])
    return f"(select {_listed(source.event_columns)} from {projection.flattened()} where {conditions})"


def count_events(db: DuckDB, events: str) -> DayCounter:
    counter = DayCounter(db.memory_limit, db.spill_folder)
    with db.batches(f"select user_id, item_id, coalesce(provider, '') as provider, rank from {events}") as batches:
        for batch in batches:
            users, items = (Ids(batch[name]).hashes for name in ("user_id", "item_id"))
            counter.add(users, items, batch["provider"].dictionary_encode(), batch["rank"])
    return counter
