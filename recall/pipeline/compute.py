"""Compute metrics: a batch's rows of each reporting table, staged in the workspace."""

import logging
from collections import defaultdict
from collections.abc import Generator, Sequence
from datetime import date
from functools import partial

from recall.core.days import describe
from recall.core.queries import query
from recall.core.units import DIRECTIONS, Kind
from recall.metrics.tables import tables_of
from recall.pipeline.context import StepContext
from recall.pipeline.inputs import batch_inputs
from recall.planning.batches import Batch

logger = logging.getLogger(__name__)


def compute_metrics(context: StepContext, batches: Sequence[Batch]) -> Generator[Batch]:
    """Yields each batch once it is staged, so that it can be validated while the next are computed."""
    stored, days = context.workspace.partitions(["staged"]), defaultdict[Kind, list[date]](list)
    with context.map(partial(_stage, stored), batches, [batch.size for batch in batches]) as computed:
        for batch in context.track(batches, "Computing metrics"):
            days[batch.direction] += batch.days if next(computed) else []
            yield batch
    for direction in (each for each in DIRECTIONS if days[each]):
        logger.info("Computed %s recall for %s.", direction, describe(days[direction]))


def _stage(stored: set[str], context: StepContext, batch: Batch) -> bool:
    """Returns whether any table was still missing."""
    missing = [spec for spec in tables_of(batch.direction, context.settings) if batch.staged(spec.name) not in stored]
    with batch_inputs(context, batch) as inputs:
        for spec in missing:
            sql = query(spec.query, inputs)
            context.save(batch.staged(spec.name), spec.finish(context.db, sql) if spec.finish else sql)
    return bool(missing)
