"""Saves a query's rows through Arrow, as text, so that they are understood exactly as those of a text file are."""

import json
from collections.abc import Iterable, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any

from recall.core.process import collector_paused
from recall.settings.fields import normal
from recall.sources.base import ANSWER, Content, QueryAnswer

BATCH_ROWS = 20_000
STREAMED = {"yield_per": BATCH_ROWS}
"""The options under which a database hands over its rows a batch at a time. A result must be asked for as many."""
_NESTED = (list, dict, tuple)
_NONE = type(None)


def save_answer(
    names: Sequence[str],
    batches: Iterable[Sequence[Sequence[Any]]],
    file: Path,
    *,
    lists: Iterable[str] = (),
    is_excerpt: bool = False,
) -> Content:
    """`lists` are the names of arrays, which the few rows of an excerpt may not show."""
    import pyarrow as pa  # A run with nothing to do need not import Arrow.
    import pyarrow.parquet as pq

    spelt = list(map(normal, names))
    twins = [(spelt.index(name), place) for place, name in enumerate(spelt) if spelt.index(name) < place]
    schema = pa.schema({f"{form}_{place}": pa.string() for place in range(len(names)) for form in ("text", "json")})
    nested, ambiguous = set(lists), set[str]()
    # Collecting among a batch's rows takes longer than fetching them.
    with collector_paused(), pq.ParquetWriter(file, schema, write_statistics=False) as writer:
        for rows in batches:
            columns, arrays = list(zip(*rows, strict=True)), []
            ambiguous.update(names[one] for one, other in twins if columns[one] != columns[other])
            for name, values in zip(names, columns, strict=True):
                texts, objects = _forms(values)
                arrays += [
                    pa.array(texts, pa.string()),
                    pa.array(objects, pa.string()) if objects else pa.nulls(len(rows)),
                ]
                nested.update([name] if objects else [])
            writer.write_table(pa.table(arrays, schema=schema))
    return Content(file, "", ANSWER, answer=QueryAnswer(names, frozenset(nested), frozenset(ambiguous), is_excerpt))


def _forms(values: Sequence[Any]) -> tuple[Sequence[str | None], list[str | None]]:
    """A column's plain values as text and, if it has any, its lists and objects as JSON."""
    kinds = set(map(type, values)) - {_NONE}
    if kinds <= {str}:
        return values, []
    if not any(issubclass(kind, _NESTED) for kind in kinds):
        spell = _as_text if kinds & {bool, float, Decimal, bytes, memoryview} else str
        return [None if value is None else spell(value) for value in values], []
    texts = [None if value is None or isinstance(value, _NESTED) else _as_text(value) for value in values]
    return texts, [json.dumps(value, default=_as_text) if isinstance(value, _NESTED) else None for value in values]


def _as_text(value: Any) -> str:
    if isinstance(value, bool | float):
        return json.dumps(value)
    if isinstance(value, Decimal):
        return str(int(value)) if value.is_finite() and value == int(value) else str(value)
    # As Postgres spells bytes, which the reader understands in any text.
    return f"\\x{bytes(value).hex()}" if isinstance(value, bytes | memoryview) else str(value)
