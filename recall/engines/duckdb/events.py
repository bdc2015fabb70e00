"""The events of files that have been profiled: from their copies in the workspace, or from where they lie."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import date
from pathlib import Path

from recall.engines.duckdb.faults import faults_of_the_file
from recall.engines.duckdb.formats import open_table
from recall.engines.duckdb.parquet import Share, open_parquet, scan_of
from recall.engines.duckdb.projection import Projection
from recall.engines.duckdb.session import Duck
from recall.errors import UnreadableFile
from recall.queries import query
from recall.settings import SourceConfig
from recall.sources import Content, open_source
from recall.sources.profile import READING_RULES, Piece, Slice
from recall.storage import on_this_machine
from recall.workspace import address_in

WHOLE = Share()
_FILES = "<files>"


def is_read_in_place(piece: Piece) -> bool:
    """A file that was clean by earlier rules may not be by these."""
    return piece.file.in_place and piece.file.rules == READING_RULES


@contextmanager
def events_of(duck: Duck, workspace: str, pieces: Sequence[Piece], share: Share = WHOLE) -> Iterator[str]:
    """A query for users, items, times, providers and ranks. Only a single copy or clean file is taken in shares."""
    tidy: dict[SourceConfig, list[Piece]] = defaultdict(list)
    for piece in filter(is_read_in_place, pieces):
        tidy[piece.source].append(piece)
    with ExitStack() as stack:
        addresses = [address_in(workspace, piece.slice.partition) for piece in pieces if piece.slice.partition]
        copies = stack.enter_context(on_this_machine(addresses))
        parts = [query("extract/copied", copies=scan_of(copies, share))] if copies else []
        for source, own in tidy.items():
            contents = stack.enter_context(open_source(source).fetch([piece.part for piece in own]))
            parts += _in_place(duck, own, contents, share)
        if others := [piece for piece in pieces if not piece.slice.partition and not is_read_in_place(piece)]:
            parts.append(_parsed_again(duck, others))
        yield "\nunion all\n".join(parts or [query("extract/copied", copies="no_events")])


def _in_place(duck: Duck, pieces: Sequence[Piece], contents: Sequence[Content], share: Share) -> Iterator[str]:
    """Files that are alike share one scan, since a day can have thousands."""
    alike: dict[tuple[date, str, str], list[tuple[Slice, Path]]] = defaultdict(list)
    for piece, content in zip(pieces, contents, strict=True):
        table = open_parquet(duck, piece.source, content)
        if not (rows := Projection(duck, piece.source, table).in_place(_FILES)):
            raise UnreadableFile(f"{piece.file.name} has changed since it was profiled.")
        types = repr([(column.name, column.type) for column in table.columns])
        alike[piece.slice.day, rows, types].append((piece.slice, content.file))
    for (_, rows, _), members in alike.items():
        yield query(
            "extract/day_in_place",
            rows=scan_of([file for _, file in members], share).join(rows.rsplit(_FILES, 1)),
            first_at=str(min(piece.first_at for piece, _ in members)),
            last_at=str(max(piece.last_at for piece, _ in members)),
        )


def _parsed_again(duck: Duck, pieces: Sequence[Piece]) -> str:
    """For files that an earlier release profiled and did not copy."""
    duck.table("parsed_events", query("extract/copied", copies="no_events"))
    for piece in pieces:
        source = piece.source
        with (
            faults_of_the_file(source),
            open_source(source).fetch([piece.part]) as [content],
            open_table(duck, source, content) as table,
        ):
            if not table:
                raise UnreadableFile(f"{piece.file.name} has changed since it was profiled.")
            sql, parameters, _ = Projection(duck, source, table).parsing()
            bounds = {"first_at": str(piece.slice.first_at), "last_at": str(piece.slice.last_at)}
            duck.run(query("extract/day_parsed", parsed=sql, **bounds), **parameters)
    return "from parsed_events"
