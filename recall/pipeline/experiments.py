"""Refresh the experiments whose days or assignments have changed. Trouble with one never holds up recall."""

import logging
from datetime import datetime

from recall.core.errors import NoResult, RecallError
from recall.core.rows import Row
from recall.core.units import Ledger, Unit
from recall.metrics.tables import method_version
from recall.pipeline.aliases import aliases_around, captured_links
from recall.pipeline.context import StepContext
from recall.planning.arrival import Arrivals
from recall.planning.experiments import ExperimentInputs, experiment_inputs
from recall.settings import Role
from recall.sources.catalog import Catalog
from recall.warehouse import tables
from recall.warehouse.database import Warehouse

logger = logging.getLogger(__name__)


Rows = tuple[list[Row], list[Row]]
"""For each of the tables of results."""
_NO_RESULT: Row = dict.fromkeys(
    (
        "first_day",
        "last_day",
        "arms",
        "users_in_two_variants",
        "split_p_value",
        "users_with_pre_period",
        "any_difference_p_value",
    )
)
_RESULTS = (tables.experiments, tables.experiment_segments)


def refresh_experiments(
    context: StepContext, warehouse: Warehouse, ledger: Ledger, catalog: Catalog, now: datetime
) -> None:
    settings, connection = context.settings, warehouse.connection
    status = tables.experiment_status
    with connection.begin():
        known = {row["experiment"]: dict(row) for row in connection.execute(warehouse.select(status)).mappings()}
        for table in (status, *_RESULTS):
            warehouse.delete(table, [{"experiment": name} for name in known if name not in settings.experiments])
    if not settings.experiments:
        return
    stored = context.workspace.partitions()
    arrivals = Arrivals(settings, catalog, stored, now)
    for name in settings.experiments:
        wanted = experiment_inputs(settings, name, ledger, arrivals, stored, method_version())
        previous = known.get(name, {})
        if previous.get("fingerprint") == wanted.fingerprint:
            continue
        rows: Rows | None = None
        state: Row = {"experiment": name, "fingerprint": wanted.fingerprint, "question": wanted.question}
        state |= {"notes": wanted.problem, "updated_at": now}
        if not wanted.problem:
            try:
                with context.db.scope():
                    rows, summary = analyse_experiment(context, name, wanted, arrivals)
            except NoResult as error:
                rows, summary = ([], []), _NO_RESULT | {"notes": str(error)}
            except RecallError as error:
                summary = {"notes": str(error), "fingerprint": "", "question": previous.get("question", "")}
            state |= summary
        elif not wanted.published or previous.get("question") != wanted.question:
            # An earlier result is kept through trouble, but not if it answers another question.
            rows, state = ([], []), state | _NO_RESULT
        with connection.begin():
            for table, own in zip(_RESULTS, rows, strict=True) if rows else ():
                warehouse.delete(table, [{"experiment": name}])
                warehouse.add(table, [row | {"experiment": name} for row in own])
            warehouse.put(status, [_NO_RESULT | previous | state])
        logger.info(
            "%s",
            f"Analysed the experiment {name}."
            if rows and rows[0]
            else f"No new result for the experiment {name}. {state['notes']}",
        )


def analyse_experiment(
    context: StepContext, name: str, wanted: ExperimentInputs, arrivals: Arrivals, against: str | None = None
) -> tuple[Rows, Row]:
    from recall.metrics.experiments.results import analyse
    from recall.pipeline.user_metrics import UserMetrics  # These import NumPy and SciPy.
    from recall.pipeline.user_segments import segments_at_entry

    experiment, days = context.settings.experiments[name], {unit.day for unit in wanted.published}
    last_log, last = list(context.settings.stage_logs.values())[-1], wanted.published[Unit(max(days))]
    links = captured_links(context.settings, last.matches.captured)
    of_users = [each for each in links if each.source.role is Role.USER_LINKS]
    with aliases_around(context, of_users, context.events(wanted.assignments)) as aliases:
        user_metrics = UserMetrics(context, name, wanted, aliases)
        arms, in_two = user_metrics.arms()
        seen = user_metrics.observe(arms, {day: arrivals.on(last_log, day) for day in days})
        segments, segment_notes = segments_at_entry(context, user_metrics.assigned, wanted.attributes, aliases)
    results = analyse(seen, segments, experiment, against)
    return (results.rows, results.segment_rows), {
        "first_day": min(days),
        "last_day": max(days),
        "arms": results.arms,
        "users_in_two_variants": in_two,
        "split_p_value": results.split_p_value,
        "any_difference_p_value": results.any_difference_p_value,
        "users_with_pre_period": results.users_with_pre_period,
        "notes": "\n".join([*wanted.notes, *user_metrics.notes, *results.notes, *segment_notes]),
    }
