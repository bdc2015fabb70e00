"""Saves a query's rows through Arrow, as text, so that they are understood exactly as those of a text file are."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any

from recall.core.process import collector_paused
from recall.settings.fields import normal
from recall.sources.base import ANSWER, Content, QueryAnswer

BATCH_ROWS = 20_000
STREAMED = {"yield_per": BATCH_ROWS}
"""The options under which a database hands over its rows a batch at a time. A result must be asked for as many."""
_NONE = type(None)
_AS_IN_JSON = {str, int, float, bool, _NONE}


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
    if not any(map(_is_nested, kinds)):
        spell = _as_text if kinds & {bool, float, Decimal, bytes, bytearray, memoryview} else str
        return [None if value is None else spell(value) for value in values], []
    texts = [None if value is None or _is_nested(type(value)) else _as_text(value) for value in values]
    return texts, [json.dumps(_for_json(value)) if _is_nested(type(value)) else None for value in values]


def _is_nested(kind: type) -> bool:
    return issubclass(kind, Collection) and not issubclass(kind, str | bytes | bytearray | memoryview)


def _for_json(value: Any) -> Any:
    """Drivers give an array as a list, a set or NumPy's, and a row as a mapping or a tuple with names."""
    if type(value) in _AS_IN_JSON or (type(value) is list and set(map(type, value)) <= _AS_IN_JSON):
        return value
    if not _is_nested(type(value)):
        return _as_text(value)
    # As a named tuple, Trino and Spark keep them.
    if names := next(filter(None, (getattr(value, key, None) for key in ("_fields", "_names", "__fields__"))), None):
        value = dict(zip(names, value, strict=True))
    if isinstance(value, Mapping):
        return {_as_text(key): _for_json(each) for key, each in value.items()}
    return _for_json(value.tolist()) if hasattr(type(value), "tolist") else list(map(_for_json, value))


def _as_text(value: Any) -> str:
    if isinstance(value, bool | float):
        return json.dumps(value)
    if isinstance(value, Decimal):
        return str(int(value)) if value.is_finite() and value == int(value) else str(value)
    # As Postgres spells bytes, which the reader understands in any text.
    return f"\\x{bytes(value).hex()}" if isinstance(value, bytes | bytearray | memoryview) else str(value)
