"""Joins an experiment's assignments to the published matches."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

import numpy as np

from recall.errors import NoResult
from recall.experiments.measures import Deliveries, Flags, Observations
from recall.markers import ALL, RETRIEVED
from recall.planning.arrival import LogDay
from recall.planning.recipes import Evidence, deliveries_beside
from recall.planning.units import Unit
from recall.queries import query
from recall.settings.experiment import Experiment
from recall.steps.bench import Bench
from recall.steps.touches import select_from_day

_MAX_VARIANTS = 20


class Observer:
    def __init__(self, bench: Bench, name: str, experiment: Experiment, published: Mapping[Unit, Evidence]) -> None:
        """`published` holds the experiment's published units of backward recall."""
        self._bench, self._name, self._experiment, self._published = bench, name, experiment, published
        self._length = (max(published).day - experiment.start).days + 1

    def assign(self, assignments: Sequence[LogDay]) -> tuple[dict[str, int], int]:
        """The users of each variant, and how many were seen in two."""
        self._bench.open_events("assignments", assignments)
        self._bench.duck.table("assigned", query("experiments/users"), experiment=self._name)
        arms = dict(self._bench.duck.rows(query("experiments/arms"), limit=_MAX_VARIANTS + 2))
        in_two, control = arms.pop(None, 0), self._experiment.control
        if not arms:
            raise NoResult(f"The assignments have no user with one variant of the experiment {self._name!r}.")
        if len(arms) > _MAX_VARIANTS:
            raise NoResult(f"It has over {_MAX_VARIANTS} variants. Check the assignments' columns: {{variant: ...}}.")
        if control not in arms:
            raise NoResult(f"The control {control!r} has no users. The assignments have: {', '.join(arms)}.")
        if len(arms) == 1:
            raise NoResult(f"Only the control {control!r} has users, so there is nothing to compare it with.")
        return arms, in_two

    def observe(self, arms: dict[str, int], last_stage: Mapping[date, LogDay]) -> Observations:
        bench, settings = self._bench, self._bench.settings
        bench.open("matches", [each.matches.partition for each in self._evidence(RETRIEVED, ALL)])
        bench.duck.table("entered", query("experiments/matches"))
        matches = self._arrays(
            "select user_no, day - $start::date as day_no from entered order by match_no", start=self._experiment.start
        )
        size = len(matches["user_no"])

        signalled = {ALL: np.ones(size, dtype=bool)}
        for name in settings.signals:
            bench.open("signals", [each.signals.partition for each in self._evidence(RETRIEVED, name) if each.signals])
            signalled[name] = _flags(size, self._arrays(query("experiments/signalled"))["match_no"])
        covered: dict[tuple[str, str], Flags] = {}
        for stage in settings.stage_logs:
            evidence = self._evidence(stage, ALL)
            providers = sorted({name for each in evidence for name in each.providers})
            bench.open("touches", [each.touches.partition for each in evidence])
            covers = self._arrays(query("experiments/covers"), providers=providers, start=self._experiment.start)
            covered[stage, ALL] = _flags(size, covers["match_no"])
            covered |= {
                (stage, name): _flags(size, covers["match_no"][covers["provider_no"] == i])
                for i, name in enumerate(providers, 1)
            }
        led_to = _flags(size, covers["match_no"][covers["delivered"]])

        arm_sql = (
            "select coalesce(list_position($arms::varchar[], variant), 0) - 1 as arm from assigned order by user_no"
        )
        return Observations(
            arms,
            self._arrays(arm_sql, arms=list(arms))["arm"],
            matches["user_no"],
            matches["day_no"],
            signalled,
            covered,
            {
                (stage, signal): self._days([each.matches.day for each in self._evidence(stage, signal)])
                for stage in settings.stage_logs
                for signal in signalled
            },
            self._deliveries(stage, last_stage, led_to) if stage != RETRIEVED else None,
        )

    def _deliveries(self, stage: str, log_days: Mapping[date, LogDay], led_to: Flags) -> Deliveries | None:
        """Counted once for each day and kept, so that click-through outlives the log."""
        bench, kept = self._bench, {}
        for evidence in self._evidence(stage, ALL):
            day, partition = evidence.matches.day, deliveries_beside(evidence.volumes.partition)
            log_day = log_days[day]
            as_published = not log_day.expired and log_day.digest == evidence.touches.digests[day.isoformat()]
            if as_published and not bench.workspace.has(partition):
                with bench.duck.naming(
                    counted=select_from_day(bench, "experiments/day_deliveries", log_day, day=log_day.day)
                ):
                    bench.save(partition, "from counted")
            if bench.workspace.has(partition):
                kept[day] = partition
        if not kept:
            return None
        bench.open("deliveries", kept.values())
        found = self._arrays(query("experiments/deliveries"), start=self._experiment.start)
        return Deliveries(stage, self._days(list(kept)), found["user_no"], found["day_no"], found["pairs"], led_to)

    def _evidence(self, stage: str, signal: str) -> list[Evidence]:
        return [each for unit, each in self._published.items() if (unit.stage, unit.signal) == (stage, signal)]

    def _days(self, days: Sequence[date]) -> Flags:
        return _flags(self._length, [(day - self._experiment.start).days for day in days])

    def _arrays(self, sql: str, **parameters: Any) -> dict[str, Any]:
        return self._bench.duck.run(sql, **parameters).fetchnumpy()


def _flags(size: int, chosen: Any) -> Flags:
    flags = np.zeros(size, dtype=bool)
    flags[chosen] = True
    return flags
