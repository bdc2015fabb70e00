"""Rids a Parquet file of the users who are forgotten."""

import json
import re
from collections.abc import Collection
from contextlib import ExitStack
from functools import partial, reduce
from pathlib import Path
from urllib.parse import unquote

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from recall.workspace.forgotten import Forgotten, is_user_id

_ERASED = "(erased)"
_MOST_VALUES_SEARCHED = 1000
_BATCH_ROWS = 1_000_000


def has_links(file: Path) -> bool:
    return {"alias", "user_id"} <= {*pq.read_schema(file).names}


def add_aliases(forgotten: Forgotten, file: Path) -> bool:
    """If the file has links, every alias that leads to a forgotten user is forgotten too. True if any is new."""
    if not has_links(file):
        return False
    links, before = pq.ParquetFile(file).read(["alias", "user_id"]).drop_null(), len(forgotten)
    reached = _is_in(links["user_id"], forgotten.among(pc.unique(links["user_id"]).to_pylist()))
    while (aliases := links["alias"].filter(reached)).length():
        forgotten.add(aliases.to_pylist())
        links = links.filter(pc.invert(reached))
        reached = pc.is_in(links["user_id"], aliases.combine_chunks())
    return len(forgotten) > before


def rid(forgotten: Forgotten, file: Path, cleaned: Path | None) -> int:
    """How many rows of a Parquet file name any of them. If some do, the file without them goes to `cleaned`."""
    with pq.ParquetFile(file) as stored, ExitStack() as stack:
        names, count = stored.schema_arrow.names, 0
        ids = [name for name in names if is_user_id(name) or (name == "alias" and "user_id" in names)]
        if {"problem", "value"} <= {*names}:
            clean = partial(_without_values, _harmless(forgotten, stored.read(["value"])["value"]))
        else:
            columns = (each for batch in stored.iter_batches(_BATCH_ROWS, columns=ids) for each in batch.columns)
            if not (found := {user for each in columns for user in forgotten.among(pc.unique(each).to_pylist())}):
                return 0
            clean = partial(_without_rows, found)
        writer = stack.enter_context(pq.ParquetWriter(cleaned, stored.schema_arrow)) if cleaned else None
        for rows, changed in map(clean, stored.iter_batches(_BATCH_ROWS)):
            count += changed
            if writer:
                writer.write_batch(rows)
    return count


def _harmless(forgotten: Forgotten, values: pa.ChunkedArray) -> set[str]:
    """A rejected row's value may be a whole line. Searching is slow, so only the first values can pass."""
    searched = values.drop_null().unique()[:_MOST_VALUES_SEARCHED].to_pylist()
    return {_ERASED, *(each for each in searched if not any(forgotten.among(_spans(own)) for own in _decoded(each)))}


def _decoded(text: str) -> set[str]:
    """As it is, and without the escapes of JSON and of URLs."""
    return {text, unquote(text), re.sub(r'(\\u[0-9a-fA-F]{4}|\\["\\/])+', lambda own: json.loads(f'"{own[0]}"'), text)}


def _is_in(column: pa.Array, values: Collection[str]) -> pa.Array:
    return pc.is_in(column, pa.array(values, pa.string()))


def _without_rows(users: set[str], rows: pa.RecordBatch) -> tuple[pa.RecordBatch, int]:
    theirs = [_is_in(rows[name], users) for name in rows.schema.names if is_user_id(name)]
    if "alias" in rows.schema.names:
        theirs.append(pc.and_(_is_in(rows["alias"], users), pc.is_valid(rows["user_id"])))
    kept = rows.filter(pc.invert(reduce(pc.or_, theirs)))
    return kept, len(rows) - len(kept)


def _without_values(harmless: set[str], rejected: pa.RecordBatch) -> tuple[pa.RecordBatch, int]:
    values, place = rejected["value"], rejected.schema.get_field_index("value")
    erased = pc.and_(pc.is_valid(values), pc.invert(_is_in(values, harmless)))
    return rejected.set_column(place, rejected.field(place), pc.if_else(erased, _ERASED, values)), erased.true_count


def _spans(text: str) -> set[str]:
    """Every part of the text that splits no word or number."""
    edges = [0, *(found.end() for found in re.finditer(r"[^\W_]+|.", text, re.DOTALL))]
    return {text[start:end] for place, start in enumerate(edges) for end in edges[place + 1 :]}
