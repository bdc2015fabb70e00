"""Reads a range's matches from `recall_dataset`, and gives matches their segments."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

import numpy as np
import pyarrow as pa

from recall.analysis.matches import Matches
from recall.analysis.selection import Selection
from recall.core.days import shift
from recall.core.errors import UsageError
from recall.core.limits import MAX_SEGMENTS
from recall.core.mix import Segments
from recall.core.names import ACTIVITY_DIMENSIONS, AGE_BANDS, ALL, BUILT_IN_DIMENSIONS
from recall.core.queries import query
from recall.engines.duckdb.session import DuckDB, scratch_session
from recall.pipeline.activity import with_band
from recall.pipeline.context import StepContext, read_only_context
from recall.pipeline.retrievals import is_at_hand, last_arrivals
from recall.settings import Settings
from recall.settings.fields import suggestion
from recall.sources.log_day import LogDay
from recall.warehouse.database import Warehouse

_TEXTS = dict.fromkeys(("user_id", "item_id", "providers", "attributed_to", "attributes", "signals"), pa.string())
_ROW = pa.struct(_TEXTS | {"item_age_days": pa.int32(), "day": pa.int32()})


def check_dimension(settings: Settings, dimension: str | None) -> None:
    known = [*settings.segments, *settings.attribute_names, "origin", *ACTIVITY_DIMENSIONS]
    known = list(dict.fromkeys(known + (["item_age"] if settings.attributes.items else [])))
    if dimension is not None and dimension not in known:
        raise UsageError(f"There is no dimension {dimension!r}. {suggestion(str(dimension), known)}")


def fetch_matches(
    warehouse: Warehouse, days: Sequence[date], dimensions: Sequence[str], *, with_signals: bool
) -> pa.Table:
    needed = {"with_attributes": bool({*dimensions} - {*BUILT_IN_DIMENSIONS}), "with_signals": with_signals}
    needed["with_items"], batches = "item_popularity" in dimensions, []
    for day in days:
        statement = warehouse.statement("questions/day_matches", day=day, number=day.toordinal(), **needed)
        with warehouse.connection.execute(statement) as result:  # SQLAlchemy's own rows would double the time.
            batches.append(pa.RecordBatch.from_struct_array(pa.array(result.cursor.fetchall(), _ROW)))
    return pa.Table.from_batches(batches, pa.schema(_ROW))


def read_matches(
    settings: Settings,
    warehouse: Warehouse,
    selections: Sequence[Selection],
    dimensions: Sequence[str],
    fetched: pa.Table | None = None,
) -> tuple[Matches, list[Selection]]:
    """Also returns the selections, which have one signal, without the days whose matches are not all at hand."""
    signal, days = selections[0].signal, [day for own in selections for day in own.dates]
    fetched = fetch_matches(warehouse, days, dimensions, with_signals=signal != ALL) if fetched is None else fetched
    with scratch_session(settings.memory_limit) as db:
        typed = db.temporary(query("questions/typed_matches", fetched=db.register(fetched)), signal=signal)
        found = dict(db.rows(f"select day, count(*) from {typed} group by day"))
        kept = [with_bands_at_hand(settings, own.with_rows(settings, found), dimensions) for own in selections]
        sql = query("inputs/numbered", matches=f"(from {typed} where day in (select unnest($days)))")
        numbered = db.temporary(sql, days=[day for own in kept for day in own.dates])
        matches = matches_of(settings, db, numbered, dimensions)
        sets, number = _numbered(db, f"select match_no, providers as segment from {numbered}")
    names = [warehouse.dialect.names(warehouse.connection, text) for text in sets]
    providers = sorted({name for own in kept for name in own.providers})
    covers = {provider: np.array([provider in own for own in names], bool)[number] for provider in providers}
    return replace(matches, covers=covers), kept


def matches_of(settings: Settings, db: DuckDB, numbered: str, dimensions: Sequence[str]) -> Matches:
    """`numbered` is a table of `sql/inputs/numbered.sql`."""
    for name in _unstored(settings, dimensions):
        days = [day for (day,) in db.rows(f"select distinct day from {numbered}")]
        with read_only_context(settings) as context:
            events = context.events(_earlier_events(context, context.workspace.partitions(), days))
            numbered = db.temporary(f"from {with_band(name, numbered, events, settings.lookback_days)}")
    segments, bands = {}, db.values("last_age integer, band varchar", AGE_BANDS)
    for name in dimensions:
        inputs = {"age_bands": bands, "numbered": numbered, "day_dimensions": db.values("dimension varchar", [[name]])}
        segments[name] = _numbered(db, query("inputs/segmented", **inputs))
        if (count := len(segments[name].names)) > MAX_SEGMENTS:
            raise UsageError(f"{name} has {count:,} values, and the limit is {MAX_SEGMENTS:,}.")
    found = db.arrow(f"select user_no, day - date '0001-01-01' + 1 from {numbered} order by match_no")
    user, day = (each.to_numpy().astype(np.intp) for each in found.columns)
    return Matches(user, day, np.ones(len(user)), {}, segments)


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


def _numbered(db: DuckDB, sql: str) -> Segments:
    found = db.arrow(f"select segment from ({sql}\n) order by match_no")["segment"].dictionary_encode().combine_chunks()
    return Segments(found.dictionary.to_pylist(), found.indices.to_numpy().astype(np.intp))
