"""Reads a range's matches from `recall_dataset`, and gives matches their segments."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from recall.analysis.matches import Matches, weighed
from recall.analysis.selection import Selection
from recall.core.days import shift
from recall.core.errors import UsageError
from recall.core.limits import MAX_SEGMENTS
from recall.core.mix import Segments
from recall.core.names import ACTIVITY_DIMENSIONS, AGE_BANDS, ALL, BUILT_IN_DIMENSIONS
from recall.core.queries import query, subquery
from recall.core.statistics import Flags, Numbers
from recall.engines.duckdb.session import DuckDB, scratch_session
from recall.pipeline.activity import with_band
from recall.pipeline.context import StepContext, read_only_context
from recall.pipeline.retrievals import is_at_hand, last_arrivals
from recall.settings import Settings
from recall.sources.log_day import LogDay
from recall.warehouse.database import Warehouse

_TEXTS = dict.fromkeys(("user_id", "item_id", "providers", "attributed_to", "attributes", "signals"), pa.string())
_ROW = pa.struct(_TEXTS | {"item_age_days": pa.int32(), "is_unserved": pa.int8()})


def read_selected(
    settings: Settings, warehouse: Warehouse, selections: Sequence[Selection], dimensions: Sequence[str]
) -> tuple[Matches, list[Selection]]:
    """Also returns the selections, which have one signal, without the days whose matches are not all at hand."""
    signal, days = selections[0].signal, [day for own in selections for day in own.dates]
    matches = read_matches(settings, warehouse, days, dimensions, [signal], by_value=selections[0].by_value)[signal]
    kept = [with_bands_at_hand(settings, own.with_rows(settings, matches.by_day), dimensions) for own in selections]
    return matches.within(*kept), [weighed(own, matches.weight[matches.on(own.dates)]) for own in kept]


def read_matches(
    settings: Settings,
    warehouse: Warehouse,
    days: Sequence[date],
    dimensions: Sequence[str],
    signals: Sequence[str],
    *,
    by_value: bool = False,
) -> dict[str, Matches]:
    """By signal. With `by_value`, there is only one."""
    needed = {"with_attributes": bool({*dimensions} - {*BUILT_IN_DIMENSIONS}), "with_signals": {*signals} != {ALL}}
    needed["with_items"], batches = by_value or "item_popularity" in dimensions, []
    for day in days:
        with warehouse.connection.execute(warehouse.statement("questions/day_matches", day=day, **needed)) as result:
            # The driver's own tuples: SQLAlchemy's rows would double the time.
            batches.append(pa.RecordBatch.from_struct_array(pa.array(result.cursor.fetchall(), _ROW)))
    rows = pa.Table.from_batches(batches, pa.schema(_ROW))
    rows = rows.append_column("day", [np.array(days, "datetime64[D]").repeat([len(each) for each in batches])])
    with scratch_session(settings.memory_limit) as db:
        fetched = db.register(rows.append_column("match_no", [np.arange(len(rows))]))
        values = db.register(pa.table(read_values(warehouse, days, signals[0]))) if by_value else None
        matches = matches_of(
            settings, db, subquery("questions/typed_matches", fetched=fetched), rows, dimensions, values
        )
    texts, number = _encoded(rows["providers"])
    covers = defaultdict[str, Flags](lambda: np.zeros(len(texts), bool))
    for place, text in enumerate(texts):
        for name in warehouse.dialect.names(warehouse.connection, text):
            covers[name][place] = True
    unserved = rows["is_unserved"].to_numpy().astype(bool)
    matches = replace(matches, covers={name: own[number] for name, own in covers.items()}, unserved=unserved)
    texts, number = _encoded(rows["signals"].fill_null("{}"))
    has_signal = {name: np.array([json.loads(text).get(name) for text in texts], bool)[number] for name in signals}
    return {name: matches if name == ALL else matches.take(own) for name, own in has_signal.items()}


def read_values(warehouse: Warehouse, days: Sequence[date], signal: str) -> pd.DataFrame:
    found = warehouse.frame("values/of_days", days=list(days), signal=signal)
    return found.astype({"user_id": "str", "item_id": "str", "value": float})


def matches_of(
    settings: Settings, db: DuckDB, numbered: str, ids: pa.Table, dimensions: Sequence[str], values: str | None
) -> Matches:
    """`numbered` has the matches with their `match_no`, and `ids` has their `user_id` and `day` in that order."""
    days, day = _encoded(ids["day"])
    for name in _unstored(settings, dimensions):
        with read_only_context(settings) as context:
            stored = context.workspace.partitions()
            events = context.events(own for own in _earlier_events(context, stored, days) if is_at_hand(own, stored))
            numbered = db.temporary(f"from {with_band(name, numbered, events, settings.lookback_days)}")
    segments, bands = {}, db.values("last_age integer, band varchar", AGE_BANDS)
    for name in dimensions:
        inputs = {"age_bands": bands, "numbered": numbered, "day_dimensions": db.values("dimension varchar", [[name]])}
        found = db.arrow(f"select segment from {subquery('inputs/segmented', **inputs)} order by match_no")
        segments[name] = Segments(*_encoded(found["segment"]))
        if (count := len(segments[name].names)) > MAX_SEGMENTS:
            raise UsageError(f"{name} has {count:,} values, and the limit is {MAX_SEGMENTS:,}.")
    # Users are numbered in the order of their ids, so that the same matches always give the same folds and floats.
    users, user = _encoded(ids["user_id"])
    ordinals = np.array([each.toordinal() for each in days], np.intp)
    weight = np.ones(len(user))
    if values:
        weight = db.arrow(query("values/weights", numbered=numbered, match_values=values))["weight"].to_numpy()
    return Matches(np.argsort(np.argsort(np.array(users, object)))[user], ordinals[day], weight, {}, segments)


def with_bands_at_hand(settings: Settings, selection: Selection, dimensions: Sequence[str]) -> Selection:
    """Without the days for which a built-in dimension can no longer be worked out."""
    if not (names := _unstored(settings, dimensions)):
        return selection
    with read_only_context(settings) as context:
        stored = context.workspace.partitions()
        needed = _earlier_events(context, stored, selection.dates)
    lacking = {each.day for each in needed if each.hold or not is_at_hand(each, stored)}
    return selection.only(
        lambda each: not any(0 < (each.day - day).days <= settings.lookback_days for day in lacking),
        f"{names[0]} needs the relevant events of their lookback, which the workspace no longer has",
    )


def _unstored(settings: Settings, dimensions: Sequence[str]) -> list[str]:
    """The built-in dimensions that no run stores. They come from the workspace's copies of the relevant events."""
    return sorted(ACTIVITY_DIMENSIONS.keys() & {*dimensions} - {*settings.segments, *settings.attribute_names})


def _earlier_events(context: StepContext, stored: set[str], days: Sequence[date]) -> list[LogDay]:
    settings, arrivals = context.settings, last_arrivals(context, stored)
    earlier = sorted({shift(day, -back) for day in days for back in range(1, settings.lookback_days + 1)})
    return [arrivals.on(log, day) for log in settings.relevant_logs for day in earlier if day >= settings.start]


def _encoded(column: pa.ChunkedArray) -> tuple[list[Any], Numbers]:
    """Its distinct values, and the place of each row's among them."""
    found = column.combine_chunks().dictionary_encode()
    return found.dictionary.to_pylist(), found.indices.to_numpy().astype(np.intp)
