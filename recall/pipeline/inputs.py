"""The inputs that a table's query, or a check's, may name for one batch. Each is made when it is first asked for."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager

from recall.core.names import AGE_BANDS, ALL, RETRIEVED
from recall.core.queries import literal, query, subquery
from recall.core.units import Kind
from recall.metrics.tables import TABLES
from recall.pipeline.context import StepContext
from recall.pipeline.population import counted_matches
from recall.planning.batches import Batch
from recall.planning.partitions import WITH_ITEMS, Evidence
from recall.planning.plan import Decision
from recall.warehouse.tables import VIEWS

UNIT_COLUMNS = "day date, stage varchar, signal varchar"


@contextmanager
def batch_inputs(context: StepContext, batch: Batch) -> Iterator["BatchInputs"]:
    with context.db.scope():
        yield BatchInputs(context, batch)


class BatchInputs:
    def __init__(self, context: StepContext, batch: Batch) -> None:
        self._context, self._batch, self.settings = context, batch, context.settings
        self._made = {
            "direction": literal(batch.direction.value),
            "signal_names": f"[{', '.join(map(literal, sorted(context.settings.signals)))}]::varchar[]",
            "lead_is_default": str(context.settings.min_lead_seconds is None),
        }

    def __call__(self, name: str) -> str:
        if name not in self._made:
            self._made[name] = self._make(name)
        return self._made[name]

    def add(self, name: str, columns: str, rows: Collection[Sequence[object]]) -> None:
        self._made[name] = self._context.db.values(columns, rows)

    def _make(self, name: str) -> str:
        """A staged table or a view of one, partitions, a few rows from the plan, or else a query in `sql/inputs/`."""
        context = self._context
        if name in TABLES:
            staged = context.partitions(name, [self._batch.staged(name)])
            return f"(select {literal(context.settings.name)} as recommender, * from {staged})"
        if name in VIEWS:
            return subquery(f"views/{name}", self)
        if name in ("matches", "dataset_matches", "checked_matches"):
            return counted_matches(context, self._evidence(name), served_or_not=name == "checked_matches")
        if (partitions := self._partitions(name)) is not None:
            kind = name.rpartition("_")[2]
            return self._volumes(partitions) if kind == "volumes" else context.partitions(kind, partitions)
        if rows := self._rows(name):
            return context.db.values(*rows)
        return context.db.temporary(query(f"inputs/{name}", self))

    def _volumes(self, partitions: list[str]) -> str:
        """The columns that older partitions lack are null."""
        newer = self._context.partitions("volumes", (name for name in partitions if name.endswith(WITH_ITEMS)))
        older = self._context.partitions("volumes", (name for name in partitions if not name.endswith(WITH_ITEMS)))
        return f"(from {newer} union all by name from {older})"

    def _decisions(self, name: str) -> list[Decision]:
        kinds = [Kind.DATASET] if name.startswith("dataset_") else [self._batch.direction, Kind.FUNNEL, Kind.DROPS]
        return self._batch.of_kind(*kinds)

    def _evidence(self, name: str) -> list[Evidence]:
        most = 1 if name == "dataset_matches" else None
        return [each for own in self._decisions(name) for each in own.evidence[own.unit.kind is Kind.DROPS : most]]

    def _partitions(self, name: str) -> list[str] | None:
        batch, decisions, evidence = self._batch, self._decisions(name), self._evidence(name)
        of_dataset = name.startswith("dataset_")
        match name:
            case "all_matches":
                return [each.matches.partition for each in evidence]
            case "spellings":
                return [each.matches.spellings for each in evidence if each.matches.spellings]
            case "opportunities":
                return [each.retrievals.opportunities for each in evidence if each.retrievals.opportunities]
            case "retrievals" | "dataset_retrievals":
                return [each.retrievals.partition for each in evidence if not (of_dataset and each.signals)]
            case "signals" | "dataset_signals":
                return [each.signals.partition for each in evidence if each.signals]
            case "match_values":
                return [own for decision in batch.of_kind(Kind.BACKWARD) for own in decision.evidence[0].values]
            case "dataset_values":
                chosen = [*(decision.evidence[0] for decision in decisions), *(e for e in evidence if e.signals)]
                return [own for each in chosen for own in each.values]
            case "drop_retrievals":
                return [decision.evidence[0].retrievals.partition for decision in batch.of_kind(Kind.DROPS)]
            case "volumes":
                return [decision.evidence[0].volumes.partition for decision in decisions]
            case "due_volumes":
                return [each.volumes.partition for each in batch.of_kind(Kind.VOLUME) if each.volumes]
        return None

    def _rows(self, name: str) -> tuple[str, set[tuple[object, ...]]] | None:
        """The columns and the rows. `day` is the reported day: a match's own, or that of a retrieval if forward."""
        batch = self._batch
        days = [(each.unit, each.evidence) for each in self._decisions("")]
        match name:
            case "wanted" | "wanted_funnel" | "wanted_drops":
                wanted = batch.of_kind(batch.direction if name == "wanted" else Kind(name.removeprefix("wanted_")))
                return UNIT_COLUMNS, {(each.unit.day, each.unit.stage, each.unit.signal) for each in wanted}
            case "valued":
                valued = (each.unit for each in batch.of_kind(Kind.BACKWARD) if each.evidence[0].values)
                return "day date, signal varchar", {(unit.day, unit.signal) for unit in valued}
            case "request_days":
                return "day date", {(unit.day,) for unit, own in days if own[0].retrievals.opportunities}
            case "dataset_days":
                return "day date", {(each.unit.day,) for each in batch.of_kind(Kind.DATASET)}
            case "positions":
                return "position integer, stage varchar", set(enumerate(self._context.settings.stage_logs))
            case "age_bands":
                return "last_age integer, band varchar", set(AGE_BANDS)
            case "windows":
                return "day date, match_day date", {(unit.day, each.matches.day) for unit, own in days for each in own}
            case "day_providers" | "volume_providers":
                volumes = [(d.unit, d.evidence) for d in batch.of_kind(Kind.VOLUME) if d.unit.stage == RETRIEVED]
                chosen = days if name == "day_providers" else volumes
                return "day date, provider varchar", {(u.day, each) for u, own in chosen for each in own[0].providers}
            case "day_dimensions":
                shared = ((unit, set.intersection(*(set(each.dimensions) for each in own))) for unit, own in days)
                return "day date, dimension varchar", {(u.day, each) for u, own in shared for each in (ALL, *own)}
            case "day_cutoffs":
                bases = [(unit.day, own[0]) for unit, own in days if unit.is_base]
                return "day date, curve varchar, cutoff integer", {
                    *((day, "lookback", cutoff) for day, own in bases for cutoff in range(len(own.retrievals.digests))),
                    *((day, "rank", cutoff) for day, own in bases for cutoff in own.rank_cutoffs),
                }
            case "profiled":
                read = (each.volumes.events for each in batch.of_kind(Kind.VOLUME) if each.volumes)
                return "day date, log varchar, profiled bigint", {(d.day, d.log.name, d.events) for d in read if d}
        return None
