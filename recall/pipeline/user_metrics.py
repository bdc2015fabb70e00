"""Joins an experiment's assignments to the published matches."""

import logging
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

import numpy as np

from recall.core.errors import NoResult, QueryChanged
from recall.core.names import ALL, RETRIEVED
from recall.core.queries import query, subquery
from recall.core.statistics import Flags
from recall.core.wording import counted, listed, sentence
from recall.metrics.experiments.left_out import unequal_shares
from recall.metrics.experiments.measures import Deliveries, Observations, PrePeriod
from recall.metrics.experiments.phases import Switches, opening_phase
from recall.pipeline.aliases import Aliases
from recall.pipeline.context import StepContext
from recall.pipeline.population import counted_matches
from recall.pipeline.retrievals import select_from_day
from recall.planning.experiments import ExperimentInputs
from recall.planning.partitions import Evidence, deliveries_beside
from recall.sources.log_day import LogDay

logger = logging.getLogger(__name__)

_MAX_VARIANTS = 20


class UserMetrics:
    def __init__(self, context: StepContext, name: str, wanted: ExperimentInputs, aliases: Aliases) -> None:
        self._context, self._name, self._wanted, self._aliases = context, name, wanted, aliases
        self._experiment = context.settings.experiments[name]
        self._length = (max(wanted.published).day - self._experiment.start).days + 1
        own = subquery("experiments/assignments", assignments=aliases.folded(context.events(wanted.assignments)))
        chosen = {"experiment": name, "planned": self._experiment.planned_variants}
        variants = context.db.rows(query("experiments/variants", assignments=own), limit=_MAX_VARIANTS + 1, **chosen)

        def switches(day: date, at: int) -> Switches | None:
            found = context.db.rows(
                query("experiments/switches", assignments=own), first_day=day, first_at=at, **chosen
            )
            return Switches(*found[0]) if found else None

        days = {row[0]: row[1] for row in variants if row[0]}
        first_day, first_at, self.notes = opening_phase(days, self._experiment.start, switches)
        for _, _, users, count, names in (row for row in variants if not row[0]):
            names = listed([*names, *([f"{count - len(names):,} more"] if count > len(names) else [])])
            self.notes.append(
                f"Variants outside split are no assignments: {names}, logged for {counted(users, 'user')}."
            )
        sql = query("experiments/users", assignments=own)
        self.assigned = context.db.temporary(sql, first_day=first_day, first_at=first_at, **chosen)

    def arms(self) -> tuple[dict[str, int], int]:
        """The users of each variant, and how many were seen in two."""
        arms = dict(self._context.db.rows(query("experiments/arms", assigned=self.assigned), limit=_MAX_VARIANTS + 2))
        in_two, control = arms.pop(None, 0), self._experiment.control
        if not arms:
            problem = f"The assignments have no user with one variant of the experiment {self._name!r}."
        elif len(arms) > _MAX_VARIANTS:
            problem = f"It has over {_MAX_VARIANTS} variants. Check the assignments' columns: {{variant: ...}}."
        elif control not in arms:
            problem = f"The control {control!r} has no users. The assignments have: {', '.join(arms)}."
        elif len(arms) == 1:
            problem = f"Only the control {control!r} has users, so there is nothing to compare it with."
        else:
            return arms, in_two
        raise NoResult("\n".join([problem, *self.notes]))

    def observe(self, arms: dict[str, int], last_stage: Mapping[date, LogDay]) -> Observations:
        context, settings, start = self._context, self._context.settings, self._experiment.start
        days = [*self._earlier(RETRIEVED), *self._evidence(RETRIEVED, ALL)]
        entered = self._entered(counted_matches(context, days))
        if any(each.population for each in days):
            self.notes += self._unequal_populations(arms, entered, days)
        in_order = f"select user_no, day - $start::date as day_no, is_before_entry from {entered} order by match_no"
        matches = self._arrays(in_order, start=start)
        before = matches["is_before_entry"]
        size, since = len(before), ~before

        signalled = {ALL: np.ones(size, dtype=bool)}
        for name in settings.signals:
            own = context.partitions(
                "signals", [each.signals.partition for each in self._evidence(RETRIEVED, name) if each.signals]
            )
            signalled[name] = _flags(
                size, self._arrays(query("experiments/signalled", entered=entered, signals=own))["match_no"]
            )
        covered: dict[tuple[str, str], Flags] = {}
        for stage in settings.stage_logs:
            evidence = self._evidence(stage, ALL)
            providers = sorted({name for each in evidence for name in each.providers})
            own = context.partitions(
                "retrievals", [each.retrievals.partition for each in (*self._earlier(stage), *evidence)]
            )
            sql = query("experiments/covers", entered=entered, retrievals=own)
            covers = self._arrays(sql, providers=providers, start=start)
            covered[stage, ALL] = _flags(size, covers["match_no"])
            covered |= {
                (stage, name): _flags(size, covers["match_no"][covers["provider_no"] == i])
                for i, name in enumerate(providers, 1)
            }
        led_to = _flags(size, covers["match_no"][covers["delivered"]])[since]

        users = self._arrays(query("experiments/user_arms", assigned=self.assigned), arms=list(arms), start=start)
        return Observations(
            arms,
            users["arm"],
            users["entry_day_no"],
            matches["user_no"][since],
            matches["day_no"][since],
            {name: flags[since] for name, flags in signalled.items()},
            {key: flags[since] for key, flags in covered.items()},
            {
                (stage, signal): self._days([each.matches.day for each in self._evidence(stage, signal)])
                for stage in settings.stage_logs
                for signal in signalled
            },
            self._wanted.days_to_come,
            self._deliveries(stage, last_stage, led_to) if stage != RETRIEVED else None,
            PrePeriod(matches["user_no"][before], {key: flags[before] for key, flags in covered.items()}),
        )

    def _entered(self, matches: str) -> str:
        own = self._aliases.folded(f"(select *, user_id as own_user_id from {matches})")
        sql = query("experiments/matches", matches=own, assigned=self.assigned)
        return self._context.db.temporary(sql, start=self._experiment.start)

    def _unequal_populations(self, arms: dict[str, int], inside: str, days: Sequence[Evidence]) -> list[str]:
        entered = self._entered(self._context.partitions("matches", [each.matches.partition for each in days]))
        sql = query("experiments/left_out", assigned=self.assigned, entered=entered, inside=inside)
        return unequal_shares(arms, self._experiment.control, **self._arrays(sql, arms=list(arms)))

    def _deliveries(self, stage: str, log_days: Mapping[date, LogDay], led_to: Flags) -> Deliveries | None:
        """Counted once for each day and kept, so that click-through outlives the log."""
        context, kept = self._context, {}
        for evidence in self._evidence(stage, ALL):
            day, partition = evidence.matches.day, deliveries_beside(evidence.volumes.partition)
            log_day = log_days[day]
            as_published = not log_day.expired and log_day.digest == evidence.retrievals.digests[day.isoformat()]
            if context.persist and as_published and not context.workspace.has(partition):
                try:
                    counted = select_from_day(context, "experiments/day_deliveries", log_day, day=day)
                    context.save(partition, f"from {context.db.register(counted)}")
                except QueryChanged as change:
                    logger.warning("Click-through leaves out %s. %s", day, sentence(str(change)))
            if context.workspace.has(partition):
                kept[day] = partition
        if not kept:
            return None
        counts = context.partitions("deliveries", kept.values())
        sql = query(
            "experiments/deliveries",
            assigned=self.assigned,
            deliveries=self._aliases.folded(f"(select *, null::varchar as item_id from {counts})"),
        )
        found = self._arrays(sql, start=self._experiment.start)
        return Deliveries(stage, self._days(list(kept)), found["user_no"], found["day_no"], found["pairs"], led_to)

    def _evidence(self, stage: str, signal: str) -> list[Evidence]:
        return [each for unit, each in self._wanted.published.items() if (unit.stage, unit.signal) == (stage, signal)]

    def _earlier(self, stage: str) -> list[Evidence]:
        return [each for unit, each in self._wanted.earlier.items() if unit.stage == stage]

    def _days(self, days: Sequence[date]) -> Flags:
        return _flags(self._length, [(day - self._experiment.start).days for day in days])

    def _arrays(self, sql: str, **parameters: Any) -> dict[str, Any]:
        return self._context.db.run(sql, **parameters).fetchnumpy()


def _flags(size: int, chosen: Any) -> Flags:
    flags = np.zeros(size, dtype=bool)
    flags[chosen] = True
    return flags
