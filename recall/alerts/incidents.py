"""Keeps incidents in step with what is found, and groups them by cause. Pure."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import NamedTuple

from recall.analysis.releases import RELEASED, naming_releases
from recall.core.names import ALL, RETRIEVED
from recall.settings.sections import Release

RECALL_DROP, VOLUME_DROP, DATA_LATE, DATA_BLOCKED = "recall_drop", "volume_drop", "data_late", "data_blocked"
DROPS, DATA_TROUBLE = (RECALL_DROP, VOLUME_DROP), (DATA_LATE, DATA_BLOCKED)
RUN_FAILED, ALERTS_FAILED, SETTINGS_BROKEN = "run_failed", "alerts_failed", "settings_broken"
CHANNEL_BROKEN = "channel_broken"
FAILURES = RUN_FAILED, ALERTS_FAILED, SETTINGS_BROKEN, CHANNEL_BROKEN
_WHAT_FAILED = {
    RUN_FAILED: "the daily run",
    ALERTS_FAILED: "looking for drops",
    SETTINGS_BROKEN: "loading the settings",
    CHANNEL_BROKEN: "setting up a channel",
}
RECOVERED, RESTATED, ACCEPTED = "recovered", "restated", "accepted"
REQUESTS, POPULATION = "requests", "population"
STOPPED_BELOW = 0.2
"""With under this share of its expected volume, a provider or a log has all but stopped."""


class Series(NamedTuple):
    kind: str
    log: str | None = None
    signal: str = ALL
    stage: str = RETRIEVED
    provider: str = ALL
    dimension: str = ALL
    segment: str = ALL
    measure: str | None = None
    lookback_days: int | None = None

    @property
    def whole(self) -> "Series":
        """A series and its short lookbacks are one incident."""
        return self._replace(lookback_days=None)

    @property
    def label(self) -> str:
        if self.kind in FAILURES:
            return _WHAT_FAILED[self.kind]
        if self.kind in DATA_TROUBLE:
            return f"the log {self.log}" if self.log else "the pipeline"
        if self.kind == VOLUME_DROP:
            return f"the volume of {f'the log {self.log}' if self.provider == ALL else self.provider}"
        if self.measure == POPULATION:
            return "the share of matches inside the population"
        lookback = {None: "", 0: "same-day "}.get(self.lookback_days, f"{self.lookback_days}-day ")
        parts = [f"overall {lookback}recall" if self.provider == ALL else f"the {lookback}recall of {self.provider}"]
        parts += ["for each request"] if self.measure == REQUESTS else []
        parts += [f"at stage {self.stage}"] if self.stage != RETRIEVED else []
        parts += [f"for the signal {self.signal}"] if self.signal != ALL else []
        parts += [f"where {self.dimension} is {self.segment}"] if self.dimension != ALL else []
        return " ".join(parts)


@dataclass(frozen=True)
class Incident:
    series: Series
    since: date
    opened_on: date
    seen_through: date
    explanation: str
    expected: float | None = None
    observed: float | None = None
    resolved_on: date | None = None
    resolution: str | None = None
    id: int = 0
    cause_id: int = 0
    notified_at: datetime | None = None

    @property
    def key(self) -> object:
        """Tells its cause from all others, in a warehouse that is made anew too. A failure's needs no warehouse."""
        return self.series.kind if self.series.kind in FAILURES else (self.id, self.opened_on)

    @property
    def is_stop(self) -> bool:
        """Whether a provider or a log has all but stopped."""
        return self.series.kind == VOLUME_DROP and (self.observed or 0) < STOPPED_BELOW * (self.expected or 0)

    @property
    def is_provider_volume(self) -> bool:
        return self.series.kind == VOLUME_DROP and self.series.provider != ALL

    def explains(self, failure: "Incident") -> bool:
        """Whether this late or blocked data is the reason that a run gave for failing."""
        reason = self.explanation.partition(f" {RELEASED}")[0].partition(". ")[2]
        is_pair = self.series.kind in DATA_TROUBLE and failure.series.kind == RUN_FAILED
        return is_pair and bool(reason) and reason in failure.explanation


class Found(NamedTuple):
    incident: Incident
    begins_here: bool = False
    """A later stage fell by much more than retrieval did, so trouble with a provider is not its cause."""


def reconcile(
    stored: Sequence[Incident], found: Sequence[Found], kinds: Collection[str], today: date, lookback_days: int
) -> list[Incident]:
    """All incidents after a fresh look at these kinds. An open one that is no longer found has ended."""
    incidents = {incident.id: incident for incident in stored}
    unseen = [incident for incident in stored if incident.series.kind in kinds]
    known_causes = {incident.cause_id for incident in stored}
    ended = {incident.id for incident in stored if incident.resolved_on}
    for new, begins_here in sorted(
        found, key=lambda each: (each.incident.opened_on, _precedence(each.incident.series))
    ):
        known = next((old for old in reversed(unseen) if _is_same(old, new)), None)
        if known:
            unseen.remove(known)
            if not known.resolved_on:
                # What a log waits for changes as files come in. What a drop was like when it opened does not.
                told = new if new.series.kind in DATA_TROUBLE else known
                incidents[known.id] = replace(
                    known,
                    explanation=told.explanation,
                    seen_through=new.seen_through,
                    resolved_on=new.resolved_on,
                    resolution=new.resolution,
                )
            continue
        number = max(incidents, default=0) + 1
        # A drop that a restatement brings back after it was resolved is announced again.
        others = (other for other in incidents.values() if not (other.id in ended and _revives(other, new)))
        if new.is_stop:
            # Each stop is announced by name, so it joins no cause that may have been announced without it.
            others = (
                other for other in others if other.opened_on == new.opened_on and other.cause_id not in known_causes
            )
        nearest = sorted(others, key=lambda other: other.series.provider != new.series.provider)
        kin = [other for other in nearest if _shares_cause(other, new, lookback_days, begins_here)]
        if new.series.kind in DATA_TROUBLE and new.seen_through < today:
            # The gaps of a history that are found together are announced together.
            kin += [other for other in nearest if other.series == new.series and other.cause_id not in known_causes]
        incidents[number] = replace(new, id=number, cause_id=kin[0].cause_id if kin else number)
    for old in unseen:
        if (
            not old.resolved_on
            and (old.series.kind in DROPS or old.opened_on <= today)
            and not any(_hides(each.incident, old) for each in found)
        ):
            how = RECOVERED if old.series.kind in DATA_TROUBLE else RESTATED
            incidents[old.id] = replace(old, resolved_on=max(today, old.opened_on), resolution=how)
    return list(incidents.values())


def with_releases(incidents: Sequence[Incident], releases: Sequence[Release]) -> list[Incident]:
    """A release is often listed only after its incident has opened, so every look names them anew."""
    return [
        each
        if each.series.kind in FAILURES
        else replace(each, explanation=naming_releases(each.explanation, releases, each.since))
        for each in incidents
    ]


def by_cause(incidents: Sequence[Incident]) -> dict[int, list[Incident]]:
    causes: dict[int, list[Incident]] = {}
    for incident in sorted(incidents, key=lambda incident: incident.id):
        causes.setdefault(incident.cause_id, []).append(incident)
    return causes


def is_resolved(cause: Sequence[Incident], maturity: Mapping[str, int]) -> bool:
    """Judged by the freshest series: a delayed signal shows the same recovery weeks later."""
    freshest = min(maturity.get(each.series.signal, 0) for each in cause)
    return all(each.resolved_on for each in cause if maturity.get(each.series.signal, 0) == freshest)


def _precedence(series: Series) -> tuple[bool, ...]:
    """Causes before their effects, so that the first incident of a cause is the one to read."""
    return (
        series.signal != ALL,
        series.stage != RETRIEVED,
        series.dimension != ALL,
        series.measure == REQUESTS,
        series.provider == ALL,
        series.kind != VOLUME_DROP,
    )


def _is_same(old: Incident, new: Incident) -> bool:
    if old.resolution == RESTATED or (old.resolved_on and not new.resolved_on and old.resolution != ACCEPTED):
        return False
    return (
        old.series.whole == new.series.whole
        and old.opened_on <= new.seen_through
        and new.opened_on <= max(old.seen_through, old.resolved_on or date.min) + _slack(old)
    )


def _revives(old: Incident, new: Incident) -> bool:
    return not new.resolved_on and new.series.signal == old.series.signal and new.opened_on <= old.opened_on


def _hides(new: Incident, old: Incident) -> bool:
    """A unit shows only its worst hold, so a log may still be late behind another that is blocked."""
    outranks = (new.series.kind, old.series.kind) == (DATA_BLOCKED, DATA_LATE) and new.series.log != old.series.log
    return outranks and new.opened_on <= old.seen_through and old.opened_on <= new.seen_through


def _slack(old: Incident) -> timedelta:
    """A restatement can move the day on which a drop that is still going on was first beyond noise."""
    return timedelta(days=7 if old.series.kind in DROPS and not old.resolved_on else 0)


def _shares_cause(other: Incident, new: Incident, lookback_days: int, begins_here: bool) -> bool:
    """Recall over the whole lookback goes on falling for that many days after its cause began."""
    a, b = other.series, new.series
    if not other.resolved_on and new.explains(other):
        return True
    if a.kind not in DROPS or b.kind not in DROPS or other.resolution == RESTATED:
        return False
    days_apart = (new.opened_on - other.opened_on).days
    if days_apart == 0:
        return True
    if new.since > (other.resolved_on or date.max) or days_apart < -lookback_days - 1:
        return False
    if other.resolved_on and (new.opened_on - other.resolved_on).days > lookback_days + 1:
        return False
    if a.kind == VOLUME_DROP and a.log != a.stage:
        return abs(days_apart) <= 1  # Fewer clicks or signals do not lower recall on the days after.
    if a.provider == b.provider != ALL and b.signal == a.signal == ALL and a.dimension == b.dimension:
        return True
    if (new.since - other.opened_on).days > lookback_days + 1:
        return False
    if b.provider != ALL:
        # A smaller provider takes longer to show the same fall, but then its drop reaches back as far.
        slack = 0 if a.provider != ALL or b.kind == VOLUME_DROP else 1
        return a.provider == b.provider or (new.since - other.opened_on).days <= slack
    if b.kind == VOLUME_DROP:
        return days_apart <= 1 or (a.stage == b.stage != RETRIEVED)
    return (
        a.stage == b.stage
        or (a.stage == RETRIEVED and not begins_here)
        or (a.stage != RETRIEVED and b.stage != RETRIEVED)
    )
