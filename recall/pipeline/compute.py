"""Compute metrics: a batch's rows of each reporting table, staged in the workspace."""

import logging
from collections.abc import Sequence

from recall.core.days import describe
from recall.core.queries import query
from recall.core.units import DIRECTIONS
from recall.metrics.spec import TableSpec
from recall.metrics.tables import tables_of
from recall.pipeline.context import StepContext
from recall.pipeline.inputs import batch_inputs
from recall.planning.batches import Batch

logger = logging.getLogger(__name__)


def compute_metrics(context: StepContext, batches: Sequence[Batch]) -> None:
    stored = context.workspace.partitions(["staged"])
    wanted = [
        (each, [spec for spec in tables_of(each.direction) if each.staged(spec.name) not in stored]) for each in batches
    ]
    missing = [(batch, specs) for batch, specs in wanted if specs]
    if missing:
        context.each("Computing metrics", _stage, missing, [batch.size for batch, _ in missing])
    for direction in DIRECTIONS:
        if days := [day for batch, _ in missing if batch.direction is direction for day in batch.days]:
            logger.info("Computed %s recall for %s.", direction, describe(days))


def _stage(context: StepContext, wanted: tuple[Batch, list[TableSpec]]) -> None:
    batch, specs = wanted
    with batch_inputs(context, batch) as inputs:
        for spec in specs:
            sql = query(spec.query, inputs)
            context.save(batch.staged(spec.name), spec.finish(context.db, sql) if spec.finish else sql)
