"""Which providers cover each match of a range, read from the warehouse alone."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from recall.analysis.matches import Flags, Matches, Numbers, matches_of, with_bands_at_hand
from recall.analysis.periods import PublishedDay, Selection, past_retention
from recall.core.names import ALL, BUILT_IN_DIMENSIONS
from recall.core.queries import query
from recall.engines.duckdb.session import DuckDB, scratch_session
from recall.settings import Settings
from recall.warehouse.database import Warehouse

_TEXTS = dict.fromkeys(("user_id", "item_id", "providers", "attributed_to", "attributes", "signals"), pa.string())
_ROW = pa.struct(_TEXTS | {"item_age_days": pa.int32()})


@dataclass(frozen=True)
class Coverage:
    matches: Matches
    providers: Sequence[str]
    covers: Flags
    """A row for each provider, and a column for each match."""

    def take(self, chosen: Flags | Numbers) -> "Coverage":
        return Coverage(self.matches.take(chosen), self.providers, self.covers[:, chosen])

    @property
    def series(self) -> dict[str, Flags]:
        """What each provider covers, after `(all)`."""
        return {ALL: self.covers.any(axis=0), **dict(zip(self.providers, self.covers, strict=True))}


def read_coverage(
    settings: Settings, warehouse: Warehouse, selections: Sequence[Selection], dimensions: Sequence[str] = ()
) -> tuple[Coverage, list[Selection]]:
    """Also returns the selections, which have one signal, without the days whose rows do not add up to their counts."""
    signal, days = selections[0].signal, {each.day: each for own in selections for each in own.days}
    providers = sorted({name for own in selections for name in own.providers})
    with scratch_session(settings.memory_limit) as db:
        fetched = {day: _fetch(db, warehouse, own, signal, dimensions) for day, own in days.items()}
        gone = past_retention(settings) if settings.dataset_retention_days else "recall_dataset lacks their matches"
        kept = [
            own.only(lambda each: bool(fetched[each.day][0] or not each.matches), gone).only(
                lambda each: fetched[each.day][0] == each.matches, "recall_dataset is out of step with their recall"
            )
            for own in selections
        ]
        kept = [with_bands_at_hand(settings, own, dimensions) for own in kept]
        tables = " union all ".join(f"from {fetched[day][1]}" for day in {day for own in kept for day in own.dates})
        numbered = db.temporary(query("inputs/numbered", matches=f"({tables})"))
        matches = matches_of(settings, db, numbered, dimensions)
        stored = db.arrow(f"select providers from {numbered} order by match_no")["providers"]
    sets = stored.dictionary_encode().combine_chunks()
    names = [warehouse.dialect.names(warehouse.connection, text) for text in sets.dictionary.to_pylist()]
    in_set = np.array([[provider in own for own in names] for provider in providers], bool)
    covers = in_set.reshape(len(providers), len(names)).take(sets.indices.to_numpy(), axis=1)
    return Coverage(matches, providers, covers), kept


def _fetch(
    db: DuckDB, warehouse: Warehouse, day: PublishedDay, signal: str, dimensions: Sequence[str]
) -> tuple[int, str]:
    """How many matches there are, and their table."""
    needed = {"with_attributes": bool({*dimensions} - {*BUILT_IN_DIMENSIONS}), "with_signals": signal != ALL}
    needed["with_items"] = "item_popularity" in dimensions
    statement = warehouse.statement("questions/day_matches", day=day.day, **needed)
    # The driver's own tuples: SQLAlchemy's rows would double the time.
    with warehouse.connection.execute(statement) as result:
        rows = pa.array(result.cursor.fetchall(), _ROW)
    with db.scope():
        fetched = db.register(pa.Table.from_struct_array(rows))
        db.table(
            name := f"matches_{day.day:%Y%m%d}",
            query("questions/typed_matches", fetched=fetched),
            day=day.day,
            signal=signal,
        )
    return db.rows(f"select count(*) from {name}")[0][0], name
