"""Compute a batch's rows of each reporting table, and stage them in the workspace."""

import logging
from collections.abc import Sequence

from recall.days import describe
from recall.markers import AGE_BANDS, ALL, RETRIEVED
from recall.planning.batches import STAGED_TABLES, Batch
from recall.planning.units import Kind
from recall.queries import query
from recall.statistics import effective_size, wilson_interval
from recall.steps.bench import Bench

logger = logging.getLogger(__name__)


def compute_metrics(bench: Bench, batches: Sequence[Batch]) -> None:
    missing = [
        batch
        for batch in batches
        if not all(bench.workspace.has(batch.staged(table)) for table in STAGED_TABLES[batch.direction])
    ]
    for batch in bench.track(missing, "Computing metrics"):
        if batch.direction is Kind.BACKWARD:
            _stage_dataset(bench, batch)
            _stage_volumes(bench, batch)
        open_evidence(bench, batch)
        bench.duck.run(query("metrics/population", forward=str(batch.direction is Kind.FORWARD)))
        _stage_recall(bench, batch)
        for table in STAGED_TABLES[batch.direction]:
            if not bench.workspace.has(batch.staged(table)):
                bench.save(batch.staged(table), query(f"metrics/{table.removeprefix('recall_')}"))
    for direction in STAGED_TABLES:
        if days := [day for batch in missing if batch.direction is direction for day in batch.days]:
            logger.info("Computed %s recall for %s.", direction, describe(days))


def open_evidence(bench: Bench, batch: Batch) -> None:
    """Name the partitions behind a batch's units of recall, and the small tables that say what is wanted of them."""
    duck, decisions = bench.duck, batch.of_kind(batch.direction, Kind.FUNNEL)
    evidence = [each for decision in decisions for each in decision.evidence]
    bench.open("matches", {each.matches.partition for each in evidence})
    bench.open("touches", {each.touches.partition for each in evidence})
    bench.open("signals", {each.signals.partition for each in evidence if each.signals})
    bench.open("volumes", {decision.evidence[0].volumes.partition for decision in decisions})

    windows, providers, dimensions, cutoffs = set(), set(), set(), set()
    for decision in decisions:
        day, own = decision.unit.day, decision.evidence[0]
        windows |= {(day, each.matches.day) for each in decision.evidence}
        providers |= {(day, name) for name in own.providers}
        shared = set(own.dimensions).intersection(*(each.dimensions for each in decision.evidence))
        dimensions |= {(day, name) for name in (ALL, *shared)}
        if decision.unit.is_base:
            cutoffs |= {(day, "lookback", days) for days in range(len(own.touches.digests))}
            cutoffs |= {(day, "rank", rank) for rank in own.rank_cutoffs}
    for table, kind in (("wanted", batch.direction), ("wanted_funnel", Kind.FUNNEL)):
        units = [(each.unit.day, each.unit.stage, each.unit.signal) for each in batch.of_kind(kind)]
        duck.values(table, {"day": "date", "stage": "varchar", "signal": "varchar"}, units)
    duck.values("positions", {"position": "integer", "stage": "varchar"}, list(enumerate(bench.settings.stage_logs)))
    duck.values("age_bands", {"last_age": "integer", "band": "varchar"}, AGE_BANDS)
    duck.values("windows", {"day": "date", "match_day": "date"}, list(windows))
    duck.values("day_providers", {"day": "date", "provider": "varchar"}, list(providers))
    duck.values("day_dimensions", {"day": "date", "dimension": "varchar"}, list(dimensions))
    duck.values("day_cutoffs", {"day": "date", "curve": "varchar", "cutoff": "integer"}, list(cutoffs))


def _stage_recall(bench: Bench, batch: Batch) -> None:
    rows = bench.duck.frame(query("metrics/recall"), direction=batch.direction.value)
    rows["recall"] = rows["covered"] / rows["matches"]
    size = effective_size(rows["covered"], rows["matches"], rows.pop("users"), rows.pop("spread"))
    rows["ci_low"], rows["ci_high"] = wilson_interval(rows["recall"], size)
    with bench.duck.naming(computed=rows):
        bench.save(batch.staged("recall_metrics"), query("metrics/typed_recall"))


def _stage_dataset(bench: Bench, batch: Batch) -> None:
    decisions = batch.of_kind(Kind.DATASET)
    evidence = [each for decision in decisions for each in decision.evidence]
    bench.open("matches", [decision.evidence[0].matches.partition for decision in decisions])
    bench.open("touches", [each.touches.partition for each in evidence if not each.signals])
    bench.open("signals", [each.signals.partition for each in evidence if each.signals])
    bench.save(batch.staged("recall_dataset"), query("metrics/dataset"), names=sorted(bench.settings.signals))


def _stage_volumes(bench: Bench, batch: Batch) -> None:
    decisions = batch.of_kind(Kind.VOLUME)
    bench.open("volumes", [decision.volumes.partition for decision in decisions if decision.volumes])
    providers = [
        (decision.unit.day, name)
        for decision in decisions
        if decision.unit.stage == RETRIEVED
        for name in decision.evidence[0].providers
    ]
    bench.duck.values("day_providers", {"day": "date", "provider": "varchar"}, providers)
    bench.save(batch.staged("recall_volumes"), query("metrics/volumes"))
