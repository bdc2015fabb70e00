"""The events of files that have been profiled: from their copies in the workspace, or in place."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import groupby

from recall.core.errors import UnreadableFile
from recall.core.queries import query
from recall.core.storage import on_this_machine
from recall.engines.counting import DayCounter
from recall.engines.duckdb.alike import alike_sets
from recall.engines.duckdb.parquet import Share, open_parquet, scan_of
from recall.engines.duckdb.projection import Projection
from recall.engines.duckdb.session import DuckDB
from recall.engines.hashing import Ids
from recall.settings import SourceConfig
from recall.sources import Content, open_source
from recall.sources.profile import Piece
from recall.workspace import Workspace

WHOLE = Share()
_FILES = "<files>"


@contextmanager
def events_of(db: DuckDB, workspace: Workspace, pieces: Sequence[Piece], share: Share = WHOLE) -> Iterator[str]:
    """An input of users, items, times, providers and ranks. Only a single copy or clean file is taken in shares."""
    in_place: dict[SourceConfig, list[Piece]] = defaultdict(list)
    for piece in (each for each in pieces if not each.slice.partition):
        in_place[piece.source].append(piece)
    with ExitStack() as stack:
        addresses = [workspace.address(piece.slice.partition) for piece in pieces if piece.slice.partition]
        copies = stack.enter_context(on_this_machine(addresses))
        parts = [query("extract/copied", copies=scan_of(copies, share))] if copies else []
        for source, own in in_place.items():
            contents = stack.enter_context(open_source(source).fetch([piece.part for piece in own]))
            parts += _in_place(db, own, contents, share)
        yield "(" + "\nunion all\n".join(parts or [query("extract/copied", copies="no_events")]) + "\n)"


def _in_place(db: DuckDB, pieces: Sequence[Piece], contents: Sequence[Content], share: Share) -> Iterator[str]:
    """Files that are alike share one scan, since a day can have thousands."""
    source = pieces[0].source
    for places in alike_sets(source, contents):
        if not (rows := Projection(db, source, open_parquet(db, source, contents[places[0]])).uncleaned(_FILES)):
            raise UnreadableFile(f"{pieces[places[0]].file.name} has changed since it was profiled.")
        for _, own in groupby(places, lambda place: pieces[place].slice.day):
            slices, alike = zip(*((pieces[place].slice, contents[place]) for place in own), strict=True)
            yield query(
                "extract/day_in_place",
                rows=scan_of([each.file for each in alike], share, alike[0].deleted).join(rows.rsplit(_FILES, 1)),
                first_at=str(min(piece.first_at for piece in slices)),
                last_at=str(max(piece.last_at for piece in slices)),
            )


def count_events(db: DuckDB, events: str) -> DayCounter:
    counter = DayCounter(db.memory_limit, db.spill_folder)
    with db.batches(query("dataset/counted", events=events)) as batches:
        for batch in (each for each in batches if len(each)):
            users, items = (Ids(batch[name]).hashes for name in ("user_id", "item_id"))
            counter.add(users, items, batch["provider"].dictionary_encode(), batch["rank"])
    return counter
