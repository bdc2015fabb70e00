"""Refresh the experiments whose days or assignments have changed. Trouble with one never holds up recall."""

import logging
from collections.abc import Callable
from datetime import datetime
from typing import TYPE_CHECKING, Any

from recall.errors import NoResult, RecallError
from recall.planning.arrival import Arrivals
from recall.planning.experiments import Ingredients, ingredients
from recall.planning.units import Ledger
from recall.settings import Settings
from recall.warehouse import tables
from recall.warehouse.database import Warehouse

if TYPE_CHECKING:
    from recall.steps.bench import Bench

logger = logging.getLogger(__name__)

Row = dict[str, Any]
_NO_RESULT: Row = dict.fromkeys(("first_day", "last_day", "arms", "users_in_two_variants", "split_p_value"))


def forget_removed_experiments(settings: Settings, warehouse: Warehouse) -> None:
    with warehouse.connection.begin():
        known = warehouse.connection.scalars(warehouse.select(tables.experiment_status, "experiment")).all()
        for table in (tables.experiment_status, tables.experiments):
            warehouse.delete(table, [{"experiment": name} for name in known if name not in settings.experiments])


def refresh_experiments(
    settings: Settings,
    warehouse: Warehouse,
    ledger: Ledger,
    arrivals: Arrivals,
    stored: set[str],
    bench: Callable[[], "Bench"],
    now: datetime,
) -> None:
    status, results, connection = tables.experiment_status, tables.experiments, warehouse.connection
    with connection.begin():
        known = {row["experiment"]: dict(row) for row in connection.execute(warehouse.select(status)).mappings()}
    for name in settings.experiments:
        wanted = ingredients(settings, name, ledger, arrivals, stored)
        previous = known.get(name, {})
        if previous.get("fingerprint") == wanted.fingerprint:
            continue
        rows: list[Row] | None = None
        state: Row = {"experiment": name, "fingerprint": wanted.fingerprint, "question": wanted.question}
        state |= {"notes": wanted.problem, "updated_at": now}
        if not wanted.problem:
            try:
                rows, summary = _analyse(bench(), name, wanted, arrivals)
            except NoResult as error:
                rows, summary = [], _NO_RESULT | {"notes": str(error)}
            except RecallError as error:
                summary = {"notes": str(error), "fingerprint": "", "question": previous.get("question", "")}
            state |= summary
        elif not wanted.published or previous.get("question") != wanted.question:
            # An earlier result is kept through trouble, but not if it answers another question.
            rows, state = [], state | _NO_RESULT
        with connection.begin():
            if rows is not None:
                warehouse.delete(results, [{"experiment": name}])
                warehouse.add(results, [row | {"experiment": name} for row in rows])
            warehouse.put(status, [_NO_RESULT | previous | state])
        logger.info(
            "%s",
            f"Analysed the experiment {name}."
            if rows
            else f"No new result for the experiment {name}. {state['notes']}",
        )


def _analyse(bench: "Bench", name: str, wanted: Ingredients, arrivals: Arrivals) -> tuple[list[Row], Row]:
    from recall.experiments.observing import Observer
    from recall.experiments.results import analyse

    experiment, days = bench.settings.experiments[name], {unit.day for unit in wanted.published}
    observer = Observer(bench, name, experiment, wanted.published)
    arms, in_two = observer.assign(wanted.assignments)
    last_log = list(bench.settings.stage_logs.values())[-1]
    results = analyse(observer.observe(arms, {day: arrivals.on(last_log, day) for day in days}), experiment)
    return results.rows, {
        "first_day": min(days),
        "last_day": max(days),
        "arms": results.arms,
        "users_in_two_variants": in_two,
        "split_p_value": results.split_p_value,
        "notes": "\n".join([*wanted.notes, *results.notes]),
    }
