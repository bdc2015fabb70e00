"""Opens a Parquet, JSON or delimited file, or a query's answer, as a table in DuckDB."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath

from recall.core.errors import UnreadableFile
from recall.engines.duckdb.answers import open_answer
from recall.engines.duckdb.delimited import open_delimited, stream_delimited
from recall.engines.duckdb.json_rows import open_json, stream_json
from recall.engines.duckdb.long_rows import in_small_groups
from recall.engines.duckdb.parquet import open_parquet
from recall.engines.duckdb.session import DuckDB
from recall.engines.duckdb.table import LogTable, folder_columns
from recall.engines.duckdb.text import COMPRESSIONS, decoded
from recall.engines.duckdb.used_columns import WHOLE, Share, unused_chunks
from recall.settings import SourceConfig
from recall.sources import Content, Part, open_source

_FORMATS = {
    **dict.fromkeys([".parquet", ".pq", ".parq"], "parquet"),
    **dict.fromkeys([".jsonl", ".ndjson", ".json"], "jsonl"),
    **dict.fromkeys([".csv", ".tsv", ".tab", ".txt"], "csv"),
}


def format_named(path: str) -> str | None:
    file = PurePosixPath(path)
    return _FORMATS.get((file.with_suffix("") if file.suffix.lower() in COMPRESSIONS else file).suffix.lower())


def format_of(source: SourceConfig, content: Content) -> str:
    if found := content.format or source.spec.format or format_named(content.name):
        return found
    raise UnreadableFile("is not named as Parquet, CSV, TSV or JSON. Narrow the path, or set the log's format.")


def is_parquet(source: SourceConfig, part: Part) -> bool:
    return bool(part.data_file) or (source.spec.format or format_named(part.name)) == "parquet"


def fetch_used(
    source: SourceConfig, parts: Sequence[Part], share: Share = WHOLE
) -> AbstractContextManager[list[Content]]:
    """Of Parquet at a URL, only what the log uses is downloaded."""
    has_chunks = any(is_parquet(source, part) for part in parts)
    return open_source(source).fetch(parts, partial(unused_chunks, source, share) if has_chunks else None)


@contextmanager
def open_table(
    db: DuckDB, source: SourceConfig, content: Content, limit: int | None = None
) -> Iterator[LogTable | None]:
    """None stands for a file that holds nothing. Of a text file, about `limit` lines may be all that is read."""
    kind = format_of(source, content)
    if kind == "parquet":
        with in_small_groups(db, source, content) as other:
            table: LogTable | None = open_parquet(db, source, [content._replace(file=other or content.file)])
            yield table and replace(table, can_stay=not other)
        return
    with ExitStack() as stack:
        if content.answer:
            table = open_answer(db, source, content.file, content.answer)
        else:
            with decoded(source, content) as text:
                if kind == "jsonl":
                    table = stack.enter_context(open_json(db, source, text, limit))
                else:
                    table = open_delimited(db, source, text, limit)
        yield table and replace(table, columns=table.columns + folder_columns([content.name]))
    db.run("drop table if exists file_rows")


@contextmanager
def open_streamed(db: DuckDB, source: SourceConfig, content: Content) -> Iterator[LogTable]:
    """A text file that is read as it is scanned. Where `open_table` might read it otherwise, that is an error."""
    stream = stream_json if format_of(source, content) == "jsonl" else stream_delimited
    with decoded(source, content) as text, stream(db, source, text) as table:
        yield replace(table, columns=table.columns + folder_columns([content.name]))
