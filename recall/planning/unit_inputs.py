"""Names the partitions that the settings and the logs call for. It says what a unit needs, not if it may run."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from recall.core.days import shift
from recall.core.fingerprint import fingerprint
from recall.core.limits import MAX_PROVIDERS
from recall.core.names import ALL, RETRIEVED, unmarked
from recall.core.units import Hold, State, worst
from recall.planning.arrival import Arrivals
from recall.planning.partitions import (
    VALUED,
    WITH_ITEMS,
    DayMatches,
    Evidence,
    Population,
    Retrievals,
    Signals,
    Volumes,
    digests,
    pairs_digests,
)
from recall.planning.source_days import Snapshot
from recall.settings import Log, Settings
from recall.sources.log_day import LogDay


class UnitInputs(NamedTuple):
    evidence: Evidence
    needs: Sequence[LogDay]
    hold: Hold | None
    lacks: str | None
    """An expired path that the evidence cannot be made without."""
    difference: Hold | None
    """Why the evidence is not what the logs would give now."""


class InputFinder:
    def __init__(
        self, settings: Settings, arrivals: Arrivals, stored: set[str], backfilled: Collection[date] = ()
    ) -> None:
        self._settings, self._arrivals, self._stored, self._backfilled = settings, arrivals, stored, backfilled
        rules = [settings.timezone, settings.lookback_days, settings.repeat_days, settings.lead_microseconds]
        if sample := settings.population:
            rules.append(sample if isinstance(sample, str) else sample.where)
        self.rules = fingerprint(*rules, *(log.name for log in settings.link_logs))

    def base(self, day: date, published: Evidence | None, recapture: bool) -> UnitInputs:
        settings = self._settings
        relevant = self._relevant(shift(day, -settings.repeat_days), day)
        captured = published.matches.captured if published and not recapture else {}
        links = self.links(day, captured)
        snapshots = [*self._snapshots(settings.attribute_logs, day, captured), *links]
        pairs = sorted((d.day, d.pairs_digest) for d in relevant if d.pairs_digest != "0:0")
        pairs_key = fingerprint(day, pairs, *_contents(links))
        used = {snapshot.key: snapshot.partitions for snapshot in snapshots}
        today = sorted((d.log.name, d.digest) for d in relevant if d.day == day)
        activity = self._relevant(shift(day, -settings.activity_days), shift(day, -1))
        bands = [settings.activity_dimensions, sorted(pairs_digests(activity))] if settings.activity_dimensions else []
        key = fingerprint(pairs_key, today, sorted(used.items()), settings.attribute_names, *bands)
        key += VALUED * (ALL in settings.valued_signals)
        spellings = f"spellings/{pairs_key}" if links else None
        matches = DayMatches(day, f"matches/{key}", pairs_key, used, relevant, snapshots, activity, spellings)

        retrievals, volumes = self._stage(RETRIEVED, matches, published)
        slices = [piece.slice for d in retrievals.window for piece in d.pieces]
        providers = {name for piece in slices for name in piece.providers}
        counted_from = [*retrievals.window, *relevant]
        needs = [*counted_from, *(each for each in activity if (day - each.day).days > settings.repeat_days)]
        evidence = Evidence(
            matches,
            retrievals,
            volumes,
            None,
            sorted(providers | {unmarked(name) for name in settings.providers}),
            sorted(settings.segments),
            sorted(set(settings.rank_cutoffs)) if any(piece.ranked for piece in slices) else [],
            self.rules,
            _by_log(counted_from) | {each.source.log: fingerprint(*_contents(links)) for each in links},
            _events_by_log([each for each in (*relevant, *activity) if each.day < settings.first_reported_day]),
            self._population(retrievals),
        )
        hold = worst([*(d.hold for d in needs), *(snapshot.hold for snapshot in snapshots)])
        if len(providers) > MAX_PROVIDERS:
            reason = f"Its lookback has over {MAX_PROVIDERS} providers. Check columns: {{provider: ...}}."
            hold = worst([hold, Hold(State.BLOCKED, reason)])
        lacks = matches.lacks(self._stored) or retrievals.lacks(self._stored) or volumes.lacks(self._stored)
        difference = worst([_difference(day, needs), *(snapshot.difference for snapshot in snapshots)])
        return UnitInputs(evidence, needs, hold, lacks, difference)

    def with_stage(self, base: Evidence, stage: str, published: Evidence | None) -> UnitInputs:
        retrievals, volumes = self._stage(stage, base.matches, published)
        evidence = replace(base, retrievals=retrievals, volumes=volumes, providers=[], rank_cutoffs=[], logs={})
        lacks = retrievals.lacks(self._stored) or volumes.lacks(self._stored)
        window = retrievals.window
        return UnitInputs(evidence, window, worst(d.hold for d in window), lacks, _difference(base.matches.day, window))

    def with_signal(self, base: Evidence, signal: str, published: Evidence | None, recapture: bool) -> UnitInputs:
        day, repeat = base.matches.day, self._settings.repeat_days
        maturity = self._settings.signals[signal].maturity_days
        events = self._arrivals.window(self._settings.signal_logs[signal], day, shift(day, maturity))
        # A pair's matches are more than `repeat` days apart, so a shorter window never holds two of them.
        earlier = self._relevant(shift(day, -maturity - repeat), shift(day, -repeat - 1)) if maturity > repeat else []
        captured = published.signals.captured if published and published.signals and not recapture else {}
        if links := self.links(shift(day, maturity), captured):
            # Later links can join two matches of any days.
            earlier = self._relevant(shift(day, -maturity - repeat), shift(day, -1))
        pairs_key, used = base.matches.pairs_key, {each.key: each.partitions for each in links}
        key = fingerprint(signal, pairs_key, digests(events), pairs_digests(earlier), repeat, *_contents(links))
        key += VALUED * (signal in self._settings.valued_signals)
        signals = Signals(signal, day, f"signals/{key}", pairs_key, events, earlier, links, used)
        evidence = replace(base, signals=signals, logs=base.logs | _by_log([*events, *earlier, *base.matches.relevant]))
        hold = worst([*(d.hold for d in events), *(each.hold for each in links)])
        return UnitInputs(evidence, events, hold, signals.lacks(self._stored), _difference(day, events))

    def volumes(self, log: Log, day: date, maturity_days: int | None = None, links: Sequence[Snapshot] = ()) -> Volumes:
        events = self._arrivals.on(log, day)
        repeat = self._settings.repeat_days
        relevant = [] if maturity_days is None else self._relevant(shift(day, -maturity_days - repeat), day)
        window = [pairs_digests(relevant), maturity_days, repeat] if relevant else None
        older = f"volumes/{fingerprint(log.name, day, events.digest, window, *_contents(links))}"
        volumes = Volumes(older + WITH_ITEMS, events, relevant, maturity_days, links)
        # Counts without items will do, unless a backfill asks for the day and its log can still be read.
        is_better = volumes.partition in self._stored or (day in self._backfilled and not volumes.lacks(self._stored))
        return replace(volumes, partition=older) if older in self._stored and not is_better else volumes

    def links(self, day: date, captured: dict[str, list[str]]) -> list[Snapshot]:
        return self._snapshots(self._settings.link_logs, day, captured)

    def _relevant(self, first: date, last: date) -> list[LogDay]:
        return [day for log in self._settings.relevant_logs for day in self._arrivals.window(log, first, last)]

    def _population(self, retrievals: Retrievals) -> Population | None:
        if (sample := self._settings.population) == "served":
            return Population(served_in=retrievals.partition)
        return Population(sample.where, self._settings.user_attribute_names) if sample else None

    def _snapshots(self, logs: Sequence[Log], day: date, captured: dict[str, list[str]]) -> list[Snapshot]:
        return [self._captured_or(each, captured) for log in logs for each in self._arrivals.snapshots(log, day)]

    def _captured_or(self, current: Snapshot, captured: dict[str, list[str]]) -> Snapshot:
        """Undated attributes and links stay as they were when the day was first published."""
        source = current.source
        partitions = None if source.spec.dated else captured.get(current.key)
        if partitions is not None and self._stored.issuperset(partitions):
            return Snapshot(source, None, partitions, None)
        if partitions in (None, current.partitions) or self._settings.dataset_retention_days is None:
            return current
        # What retention has removed must not be replaced by today's attributes.
        return Snapshot(source, None, partitions or [], source.spec.path)

    def _stage(self, stage: str, matches: DayMatches, published: Evidence | None) -> tuple[Retrievals, Volumes]:
        settings, day = self._settings, matches.day
        log = settings.wide_logs[stage]
        window = self._arrivals.window(log, shift(day, -settings.lookback_days), day)
        horizon = [settings.requests.horizon_minutes] if settings.requests and stage == RETRIEVED else []
        join_key = fingerprint(stage, matches.pairs_key, settings.lead_microseconds, *horizon)
        earlier = published.retrievals if published else None
        if earlier and (earlier.join_key != join_key or not self._stored.issuperset(earlier.partitions)):
            earlier = None
        by_day = {log_day.day.isoformat(): log_day.digest for log_day in window}
        key = fingerprint(join_key, digests(window))
        opportunities = f"opportunities/{key}" if horizon else None
        retrievals = Retrievals(
            stage, day, f"touches/{key}", join_key, by_day, window, earlier, opportunities, *horizon
        )
        return retrievals, self.volumes(log, day)


def _contents(links: Sequence[Snapshot]) -> list[tuple[str, list[str]]]:
    return sorted((each.source.log, each.partitions) for each in links)


def _difference(day: date, needs: Sequence[LogDay]) -> Hold | None:
    """A log that has wholly lost a day of a window gives no other number for it, so only its own day is named."""
    if not (differing := [each for each in needs if each.difference]):
        return None
    gone = {each.log for each in needs if each.is_kept and not each.difference}
    own_first = sorted(differing, key=lambda each: each.day != day)
    return worst(each.difference for each in own_first if each.day == day or each.log not in gone)


def _events_by_log(days: Sequence[LogDay]) -> dict[str, dict[str, int]]:
    events: dict[str, dict[str, int]] = {}
    for day in days:
        events.setdefault(day.log.name, {})[day.day.isoformat()] = day.events
    return events


def _by_log(days: Sequence[LogDay]) -> dict[str, str]:
    grouped: dict[str, list[str]] = {}
    for day in days:
        grouped.setdefault(day.log.name, []).append(day.digest)
    return {name: fingerprint(values) for name, values in grouped.items()}
