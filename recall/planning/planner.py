"""The one function that knows about arrival, maturity and expiry. It drives runs, dry runs and `status` alike."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime
from itertools import product
from typing import NamedTuple

from recall.core.days import between, shift
from recall.core.fingerprint import fingerprint
from recall.core.names import ALL, RETRIEVED
from recall.core.units import Hold, Kind, Ledger, State, Unit, worst
from recall.planning.arrival import Arrivals
from recall.planning.backfill import within_range
from recall.planning.entries import has_settings
from recall.planning.partitions import Evidence, Volumes
from recall.planning.plan import Decision, Plan
from recall.planning.scope import Scope
from recall.planning.unit_inputs import InputFinder, UnitInputs
from recall.settings import Log, Settings
from recall.sources.catalog import Catalog
from recall.sources.log_day import LogDay


class Facts(NamedTuple):
    """All that is known of the world."""

    now: datetime
    catalog: Catalog
    stored: set[str]
    """The workspace's partitions."""
    ledger: Ledger
    checks_key: str
    """Of the user's expectations."""
    failures: Mapping[Unit, str]
    """Units that failed a check in this run."""
    method: int
    """The version of the method that computes the tables. A backfill restates the units of another; a run does not."""


def make_plan(settings: Settings, scope: Scope, facts: Facts) -> Plan:
    return _Planner(settings, scope, facts).plan()


class _Cell(NamedTuple):
    """The standing of one backward unit."""

    hold: Hold | None
    evidence: Evidence | None
    """What other units may build on. A frozen unit offers what it was published from."""
    needs: Sequence[LogDay] = ()
    difference: Hold | None = None

    @property
    def passes_on(self) -> Hold | None:
        return None if self.evidence else self.hold


_NO_MIXING = Hold(State.FROZEN, "It would need a frozen day that was published from other matches or settings.")

_STAYS = "Its logs have expired, so its rows stay until recall backfill --force removes them."
_NO_LONGER_REPORTED = Hold(State.FROZEN, f"The settings no longer call for it. {_STAYS}")


class _Planner:
    def __init__(self, settings: Settings, scope: Scope, facts: Facts) -> None:
        self._settings, self._scope, self._facts = settings, scope, facts
        self._first, self._last = scope.days(settings, facts.now)
        self._over = min(scope.last_day_over(settings, facts.now), settings.end or date.max)
        # An earlier as-of date takes nothing back: days that a published unit has needed stay over for it.
        needed = (entry.needs_through for entry in facts.ledger.values() if entry.needs_through and entry.fingerprint)
        self._once_over = min(max(needed, default=date.min), settings.end or date.max)
        self._newest = max(scope.last_day_over(settings, facts.now), self._once_over)
        retention = settings.dataset_retention_days
        self._kept_from = shift(self._newest, 1 - retention) if retention else date.min
        self._arrivals = Arrivals(settings, facts.catalog, facts.stored, facts.now)
        self._backfilled = set(between(self._first, self._last) if scope.start else ())
        self._finder = InputFinder(settings, self._arrivals, facts.stored, self._backfilled)
        self._maturity = settings.maturity_days
        self._series = {
            (stage, signal): self._settings_key(stage, signal)
            for stage in settings.stage_logs
            for signal in self._maturity
        }
        self._drop_keys = {stage: self._settings_key(log.name, ALL) for stage, log in settings.drop_logs.items()}
        self._cells: dict[Unit, _Cell] = {}
        self._decisions: dict[Unit, Decision] = {}
        self._at_risk: dict[date, bool] = {}
        """The days that the settings would take rows from, and whether their logs have expired."""

    def plan(self) -> Plan:
        settings, ledger, last = self._settings, self._facts.ledger, self._over
        if self._scope.start:
            last = min(max([last, *(unit.day for unit in ledger if unit.is_base)]), settings.end or date.max)
        for day in (days := between(settings.first_reported_day, last)):
            for stage, signal in self._series:
                self._decide_backward(Unit(day, Kind.BACKWARD, stage, signal))
            for signal in self._maturity:
                self._decide_funnel(day, signal)
            if day >= self._kept_from:
                self._decide_dataset(day)
            self._decide_volumes(day)
        for day, (stage, signal) in product(days, self._series):
            self._decide_forward(Unit(day, Kind.FORWARD, stage, signal))
        obsolete = [unit for unit in self._facts.ledger if unit not in self._decisions and self._is_obsolete(unit)]
        if self._scope.start:
            self._decisions = within_range(self._decisions, ledger, self._first, self._last, settings.lookback_days)
        retained = set(filter(self._must_stay, obsolete))
        for unit in sorted(retained):
            self._decisions[unit] = Decision(unit, State.FROZEN, _NO_LONGER_REPORTED, unit.day)
        withdrawn = [unit for unit in obsolete if unit not in retained]
        to_confirm = [need for day in self._at_risk for need in self._published_from(day)]
        return Plan(
            self._first,
            self._last,
            self._decisions,
            withdrawn,
            self._kept_from,
            shift(self._newest, 2),
            retained,
            to_confirm,
            self._facts.method,
        )

    def _must_stay(self, unit: Unit) -> bool:
        """For a unit that the settings would remove: whether it has rows that no run could rebuild."""
        if not self._is_published(unit) or self._is_forced(unit.day):
            return False
        if unit.kind is Kind.DATASET and unit.day < self._kept_from:
            return False
        if unit.day not in self._at_risk:
            self._at_risk[unit.day] = not all(need.is_intact for need in self._published_from(unit.day))
        return self._at_risk[unit.day]

    def _published_from(self, day: date) -> list[LogDay]:
        """The days of the logs that a day's rows came from, whatever `start` and the lookback are now."""
        settings, needs = self._settings, []
        for stage, log in settings.stage_logs.items():
            if evidence := self._published(Unit(day, stage=stage)):
                needs += [self._arrivals.on(log, date.fromisoformat(each)) for each in evidence.retrievals.digests]
        signals = (log for name, log in settings.signal_logs.items() if self._is_published(Unit(day, signal=name)))
        return needs + [self._arrivals.on(log, day) for log in (*settings.relevant_logs, *signals)]

    def _is_forced(self, day: date) -> bool:
        scope = self._scope
        return scope.force and (scope.start or day) <= day <= (scope.end or day)

    def _unless_lasting(self, unit: Unit, hold: Hold | None) -> Hold | None:
        """A unit that is skipped loses its rows, so one that could not be rebuilt is frozen instead."""
        if hold and hold.state is State.SKIPPED and self._must_stay(unit):
            return Hold(State.FROZEN, f"{hold.reason} {_STAYS}")
        return hold

    def _is_obsolete(self, unit: Unit) -> bool:
        """For a unit of the ledger that is not due: whether the settings took it away, and not an earlier as-of."""
        settings, scope, day = self._settings, self._scope, unit.day
        if unit.kind is Kind.DATASET and day < self._kept_from:
            return True
        if not (scope.start or day) <= day <= (scope.end or day):
            return False
        if not settings.first_reported_day <= day <= (settings.end or day):
            return True
        if day > self._last:
            return False
        if not unit.kind.is_recall or (unit.stage, unit.signal) not in self._series:
            return True
        needs_through = self._needs_through(unit)
        return needs_through != self._facts.ledger[unit].needs_through or needs_through > (settings.end or date.max)

    def _needs_through(self, unit: Unit) -> date:
        ahead = self._settings.lookback_days if unit.kind is Kind.FORWARD else 0
        return shift(unit.day, ahead + self._maturity[unit.signal])

    def _settings_key(self, stage: str, signal: str) -> str:
        """Fingerprints, joined by colons: of the settings that decide the counts, of the rest, and of the paths."""
        settings = self._settings
        logs = [*settings.relevant_logs, *settings.link_logs, settings.wide_logs[stage]]
        logs += [settings.signal_logs[signal]] if signal != ALL else []
        sources = [source for log in logs for source in log.sources]
        counting = sorted(fingerprint(each.reader_hash, each.spec.start, each.spec.end) for each in sources)
        finding = sorted(fingerprint(each.id, sorted(each.spec.empty_days)) for each in sources)
        return ":".join(
            [
                fingerprint(self._finder.rules, self._maturity[signal], counting),
                fingerprint(settings.start, finding, sorted(settings.providers)),
                fingerprint(sorted(each.id for each in sources)),
            ]
        )

    def _is_published(self, unit: Unit) -> bool:
        entry = self._facts.ledger.get(unit)
        return bool(entry and entry.fingerprint)

    def _is_due(self, unit: Unit, needs_through: date) -> bool:
        return needs_through <= self._over or (needs_through <= self._once_over and self._is_published(unit))

    def _published(self, unit: Unit) -> Evidence | None:
        entry = self._facts.ledger.get(unit)
        return Evidence.from_json(entry.sources, unit.day, unit.stage, unit.signal) if entry and entry.sources else None

    def _kept(self, unit: Unit) -> Evidence | None:
        """What a unit was published from, if the workspace still has it."""
        evidence = self._published(unit)
        return evidence if evidence and self._facts.stored.issuperset(evidence.partitions) else None

    def _failure(self, unit: Unit) -> Hold | None:
        reason = self._facts.failures.get(unit)
        return Hold(State.BLOCKED, reason) if reason else None

    def _cell(self, unit: Unit) -> _Cell:
        if unit not in self._cells:
            self._cells[unit] = self._evaluate(unit)
        return self._cells[unit]

    def _evaluate(self, unit: Unit) -> _Cell:
        day = unit.day
        if unit.is_base:
            return self._weigh(unit, self._finder.base(day, self._published(unit), self._is_forced(day)), None)
        if unit.stage != RETRIEVED and unit.signal != ALL:
            return self._combine(
                unit, self._cell(unit._replace(signal=ALL)), self._cell(unit._replace(stage=RETRIEVED))
            )
        base = self._cell(Unit(day))
        # A held day still has inputs, because a skipped or refused log of its own outranks the day's waiting.
        footing = base.evidence or self._finder.base(day, None, False).evidence
        if unit.signal != ALL:
            inputs = self._finder.with_signal(footing, unit.signal, self._published(unit), self._is_forced(day))
            return self._weigh(unit, inputs, base.passes_on)
        log = self._settings.drop_logs[unit.stage].name if unit.kind is Kind.DROPS else unit.stage
        inputs = self._finder.with_stage(footing, log, self._published(unit))
        return self._weigh(
            unit, inputs, base.passes_on or (_NO_MIXING if footing.rules != self._finder.rules else None)
        )

    def _weigh(self, unit: Unit, inputs: UnitInputs, inherited: Hold | None) -> _Cell:
        own = inputs.hold
        if own and own.state is State.FROZEN and not self._is_published(unit):
            own = own._replace(state=State.WAITING)
        hold = self._unless_lasting(unit, worst([own, inherited, self._failure(unit)]))
        entry = self._facts.ledger.get(unit)
        key = self._drop_keys[unit.stage] if unit.kind is Kind.DROPS else self._series[unit.stage, unit.signal]
        if hold and hold.never_seen and entry and has_settings(entry, key):
            hold = Hold(State.FROZEN, f"{hold.reason} What was published for the day stays.")
        if not hold and inputs.lacks:
            hold = self._lacking(unit, inputs)
        if not hold:
            return _Cell(None, inputs.evidence, inputs.needs, inputs.difference)
        kept = self._kept(unit) if hold.state is State.FROZEN else None
        if kept and not unit.is_base:
            same_matches = kept.matches.pairs_key == inputs.evidence.matches.pairs_key
            kept = (
                replace(
                    inputs.evidence,
                    retrievals=kept.retrievals,
                    volumes=kept.volumes,
                    signals=kept.signals,
                    rules=kept.rules,
                )
                if same_matches
                else None
            )
        return _Cell(hold, kept, inputs.needs)

    def _lacking(self, unit: Unit, inputs: UnitInputs) -> Hold:
        is_published = self._is_published(unit)
        if inputs.difference and any(each.expired and each.difference for each in inputs.needs):
            return inputs.difference._replace(state=State.FROZEN if is_published else State.WAITING)
        way_out = "Restore it, or list its day in lost_days"
        if is_published:
            return Hold(
                State.FROZEN, f"Restating it needs {inputs.lacks}, which has expired. {way_out} and force the day."
            )
        reason = f"{inputs.lacks} expired before the day was published. {way_out}."
        needed = self._settings.repeat_days + 2 * max(self._maturity.values()) + 1
        if (self._settings.dataset_retention_days or needed) < needed:
            reason += f" With dataset_retention_days of {needed}, copies of relevant events last long enough."
        return Hold(State.WAITING, reason)

    def _combine(self, unit: Unit, stage: _Cell, signal: _Cell) -> _Cell:
        hold = worst([stage.passes_on, signal.passes_on, self._failure(unit)])
        if hold or not stage.evidence or not signal.evidence:
            return _Cell(hold, None)
        return _Cell(
            None, replace(stage.evidence, signals=signal.evidence.signals), (), stage.difference or signal.difference
        )

    def _decide(self, decision: Decision, hold: Hold | None, *parts: object, difference: Hold | None = None) -> None:
        """Record a unit as held, or else as due or published by the fingerprint of its parts."""
        unit, entry = decision.unit, self._facts.ledger.get(decision.unit)
        if hold := self._unless_lasting(unit, worst([hold, self._failure(unit)])):
            decision.state, decision.hold = hold.state, hold
        else:
            decision.fingerprint = fingerprint(self._facts.checks_key, *parts)
            decision.hold = difference
            ahead = self._settings.lookback_days * (unit.kind is Kind.FORWARD)
            is_backfilled = self._backfilled and unit.day <= self._last and shift(unit.day, ahead) >= self._first
            if (
                entry
                and entry.fingerprint == decision.fingerprint
                and not (is_backfilled and entry.method != self._facts.method)
            ):
                decision.state = State.FROZEN if difference else State.PUBLISHED
        self._decisions[unit] = decision

    def _decide_backward(self, unit: Unit) -> None:
        needs_through = self._needs_through(unit)
        if self._is_due(unit, needs_through):
            (hold, evidence, needs, difference), base = self._cell(unit), self._cell(Unit(unit.day))
            key = self._series[unit.stage, unit.signal]
            decision = Decision(
                unit, State.DUE, None, needs_through, key, evidence=[evidence] if evidence else [], needs=needs
            )
            # A stage or a signal is still attached to a frozen day, and is then as out of date as that day.
            self._decide(
                decision, hold, evidence and evidence.key, difference=base.hold or base.difference or difference
            )

    def _decide_forward(self, unit: Unit) -> None:
        last = shift(unit.day, self._settings.lookback_days)
        needs_through = self._needs_through(unit)
        if not self._is_due(unit, needs_through):
            return
        cells = [self._cell(Unit(day, Kind.BACKWARD, unit.stage, unit.signal)) for day in between(unit.day, last)]
        evidence = [cell.evidence for cell in cells if cell.evidence]
        # A frozen day pooled with current ones would give a value that was never right.
        hold = worst(cell.hold for cell in cells)
        if not hold and any(each.rules != self._finder.rules for each in evidence):
            hold = _NO_MIXING
        decision = Decision(
            unit, State.DUE, None, needs_through, self._series[unit.stage, unit.signal], evidence=evidence
        )
        self._decide(decision, hold, [each.key for each in evidence], difference=worst(c.difference for c in cells))

    def _decide_funnel(self, day: date, signal: str) -> None:
        """A stage's funnel rows need every earlier stage too."""
        hold, evidence = None, list[Evidence]()
        for stage in self._settings.stage_logs:
            if not (recall := self._decisions.get(Unit(day, Kind.BACKWARD, stage, signal))):
                return
            cell = self._cell(recall.unit)
            evidence = [*evidence, cell.evidence] if cell.evidence else evidence
            mixed = cell.evidence and cell.evidence.rules != evidence[0].rules
            hold = worst([hold, cell.passes_on, _NO_MIXING if mixed else None])
            decision = Decision(
                Unit(day, Kind.FUNNEL, stage, signal), State.DUE, None, recall.needs_through, evidence=evidence
            )
            self._decide(decision, hold, [each.key for each in evidence])
            if stage in self._drop_keys:
                self._decide_drops(decision, hold)

    def _decide_drops(self, funnel: Decision, hold: Hold | None) -> None:
        """They need the stage's funnel rows, and their own log, which nothing else needs."""
        unit = funnel.unit._replace(kind=Kind.DROPS)
        own, key = self._cell(unit._replace(signal=ALL)), self._drop_keys[unit.stage]
        evidence = [own.evidence, *funnel.evidence] if own.evidence else []
        mixed = _NO_MIXING if len({each.rules for each in evidence}) > 1 else None
        decision = Decision(unit, State.DUE, None, funnel.needs_through, key, evidence=evidence, needs=own.needs)
        hold = worst([hold, own.passes_on, mixed])
        self._decide(decision, hold, [each.key for each in evidence], difference=own.hold or own.difference)

    def _decide_dataset(self, day: date) -> None:
        """The day's rows, with each stage and signal as it is published: new if it is due, as before if it is held."""
        evidence = []
        for stage, signal in self._series:
            unit = Unit(day, Kind.BACKWARD, stage, signal)
            decided = self._decisions.get(unit)
            if decided and (stage == RETRIEVED or signal == ALL) and decided.state is not State.SKIPPED:
                found = decided.evidence[0] if decided.evidence else self._kept(unit)
                evidence += [found] if found else []
        parts = [each.signals.partition if each.signals else each.retrievals.partition for each in evidence]
        parts += [evidence[0].key] if evidence and evidence[0].population else []
        matches = evidence and evidence[0].matches.partition
        decision = Decision(Unit(day, Kind.DATASET), State.DUE, None, day, evidence=evidence)
        self._decide(decision, self._cell(Unit(day)).passes_on, matches, parts, sorted(self._settings.signals))

    def _decide_volumes(self, day: date) -> None:
        settings, base = self._settings, self._cell(Unit(day))
        for kind, logs in ((Kind.BACKWARD, settings.stage_logs), (Kind.DROPS, settings.drop_logs)):
            for stage, log in logs.items():
                hold, own, *_ = self._cell(Unit(day, kind, stage))
                self._decide_volume(log, day, hold, own.volumes if own else None, [own] if own else [])
        for log in settings.relevant_logs:
            self._decide_volume(log, day, base.hold, self._finder.volumes(log, day))
        for name, log in settings.signal_logs.items():
            hold = worst([base.passes_on, self._arrivals.on(log, day).hold])
            links = self._finder.links(day, base.evidence.matches.captured if base.evidence else {})
            self._decide_volume(log, day, hold, self._finder.volumes(log, day, self._maturity[name], links))

    def _decide_volume(
        self, log: Log, day: date, hold: Hold | None, volumes: Volumes | None, evidence: Sequence[Evidence] = ()
    ) -> None:
        if not hold and volumes and (path := volumes.lacks(self._facts.stored)):
            hold = Hold(State.FROZEN, f"{path} has expired.")
        decision = Decision(Unit(day, Kind.VOLUME, log.name), State.DUE, None, day, evidence=evidence, volumes=volumes)
        self._decide(decision, hold, volumes and volumes.partition, [each.providers for each in evidence])
