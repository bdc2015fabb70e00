"""Specs of the workspace's partitions: what each is made from, and the fingerprint that names it.

A spec that is restored from the ledger has no inputs. It stands for a partition whose logs may be gone.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from recall.core.fingerprint import fingerprint
from recall.planning.source_days import Snapshot
from recall.sources.log_day import LogDay

WITH_ITEMS = "_items"
"""Ends the name of a volumes partition that has `items` and `deepest_rank`, which those of workspace 1 lack."""
VALUED = "_valued"
"""Ends the name of a partition of matches or signals that has one of values beside it."""


def digests(days: Sequence[LogDay]) -> list[str]:
    return [day.digest for day in days]


def pairs_digests(days: Sequence[LogDay]) -> list[str]:
    return [day.pairs_digest for day in days]


def deliveries_beside(volumes: str) -> str:
    """The partition with each user's deliveries on the log day that a volumes partition counts."""
    return volumes.removesuffix(WITH_ITEMS).replace("volumes/", "deliveries/")


def values_beside(partition: str) -> list[str]:
    """One, or none."""
    return [f"values/{partition.partition('/')[2].removesuffix(VALUED)}"] if partition.endswith(VALUED) else []


def _first_expired(days: Sequence[LogDay]) -> str | None:
    return next((day.expired for day in days if day.expired), None)


def _first_gone(days: Sequence[LogDay], stored: set[str]) -> str | None:
    """For days that are only consulted: an old copy will do, but retention may have removed that too."""
    return _first_expired([day for day in days if day.expired and not stored.issuperset(day.partitions)])


def _first_expired_snapshot(snapshots: Sequence[Snapshot]) -> str | None:
    return next((each.expired for each in snapshots if each.expired), None)


class Population(NamedTuple):
    """Which of a day's matches count. The partitions hold them all, so a change needs no log."""

    where: str | None = None
    attributes: Sequence[str] = ()
    """Those that `where` may name."""
    served_in: str | None = None
    """The partition of retrievals that says which users were served."""


@dataclass(frozen=True)
class DayMatches:
    """A day's matches with their attributes."""

    day: date
    partition: str
    pairs_key: str
    """Of users, items and times alone, so that a new attribute costs no join."""
    captured: dict[str, list[str]]
    """The partitions of attributes and links that were used, by `Snapshot.key`."""
    relevant: Sequence[LogDay] = ()
    snapshots: Sequence[Snapshot] = ()
    activity: Sequence[LogDay] = ()
    """The earlier days of the relevant logs that its bands count."""
    spellings: str | None = None
    """With aliases, the partition that has each match under every pair of ids that leads to it."""

    @property
    def as_logged(self) -> str:
        """The partition that the big logs are joined to."""
        return self.spellings or self.partition

    @property
    def partitions(self) -> list[str]:
        return [self.partition, self.as_logged, *values_beside(self.partition)]

    @property
    def links(self) -> list[Snapshot]:
        return [each for each in self.snapshots if each.source.role.is_links]

    @cached_property
    def events(self) -> int:
        """At least the number of matches."""
        return sum(log_day.events for log_day in self.relevant if log_day.day == self.day)

    def lacks(self, stored: set[str]) -> str | None:
        """The expired path without which this cannot be made."""
        if stored.issuperset(self.partitions):
            return None
        return _first_expired([*self.relevant, *self.activity]) or _first_expired_snapshot(self.snapshots)


@dataclass(frozen=True)
class Retrievals:
    """What one stage's log says of a day's matches, for each day of the lookback."""

    stage: str
    day: date
    partition: str
    join_key: str
    """Of the matches and the rule for "before". While it is the same, unchanged days need no second join."""
    digests: dict[str, str]
    """By day of the log."""
    window: Sequence[LogDay] = ()
    earlier: "Retrievals | None" = None
    opportunities: str | None = None
    """With `requests`, the partition of the requests that came within `horizon_minutes` before each match."""
    horizon_minutes: float | None = None

    @property
    def partitions(self) -> list[str]:
        return [self.partition, *filter(None, [self.opportunities])]

    def can_reuse(self, log_day: LogDay) -> bool:
        earlier = self.earlier
        return bool(earlier and earlier.digests.get(log_day.day.isoformat()) == log_day.digest)

    def lacks(self, stored: set[str]) -> str | None:
        if stored.issuperset(self.partitions):
            return None
        return _first_expired([log_day for log_day in self.window if not self.can_reuse(log_day)])


@dataclass(frozen=True)
class Signals:
    """Whether each of a day's matches got one signal."""

    signal: str
    day: date
    partition: str
    pairs_key: str
    events: Sequence[LogDay] = ()
    earlier_relevant: Sequence[LogDay] = ()
    """Where the earlier matches are that could have a better claim to an event."""
    links: Sequence[Snapshot] = ()
    """Those of the day on which it matures."""
    captured: dict[str, list[str]] = field(default_factory=dict)

    @property
    def partitions(self) -> list[str]:
        return [self.partition, *values_beside(self.partition)]

    def lacks(self, stored: set[str]) -> str | None:
        if stored.issuperset(self.partitions):
            return None
        gone = _first_expired(self.events) or _first_gone(self.earlier_relevant, stored)
        return gone or _first_expired_snapshot(self.links)


@dataclass(frozen=True)
class Volumes:
    """How much one log holds on one day."""

    partition: str
    events: LogDay | None = None
    relevant: Sequence[LogDay] = ()
    """For a signal's log, where its open matches are."""
    maturity_days: int | None = None
    links: Sequence[Snapshot] = ()

    def lacks(self, stored: set[str]) -> str | None:
        if self.partition in stored or not self.events:
            return None
        return self.events.expired or _first_gone(self.relevant, stored) or _first_expired_snapshot(self.links)


@dataclass(frozen=True)
class Evidence:
    """All that backward recall on one day, at one stage and for one signal, is computed from."""

    matches: DayMatches
    retrievals: Retrievals
    volumes: Volumes
    signals: Signals | None
    providers: list[str]
    dimensions: list[str]
    rank_cutoffs: list[int]
    """Empty where the retrieved log has no ranks."""
    rules: str
    """Of the settings that define a match and its coverage. Rows under different rules are never pooled."""
    logs: dict[str, str] = field(default_factory=dict)
    """A digest of what each log supplied, to name the cause of a restatement."""
    warm_up: dict[str, dict[str, int]] = field(default_factory=dict)
    """The events of each relevant log on the days before the first reported one, which have no rows of volumes."""
    population: Population | None = None

    @cached_property
    def partitions(self) -> list[str]:
        own = [self.matches.partition, *self.retrievals.partitions, self.volumes.partition]
        own += [*values_beside(self.matches.partition), *(self.signals.partitions if self.signals else ())]
        return [*own, *filter(None, [self.matches.spellings, self.population.served_in if self.population else None])]

    @property
    def values(self) -> list[str]:
        """The partition with the values of its signal, if that has any."""
        return values_beside((self.signals or self.matches).partition)

    @cached_property
    def key(self) -> str:
        """The columns that only some volumes have change no recall."""
        partitions = [name.removesuffix(WITH_ITEMS) for name in self.partitions]
        population = [self.population] if self.population else []
        return fingerprint(partitions, self.providers, self.dimensions, self.rank_cutoffs, *population)

    def to_json(self) -> str:
        matches, retrievals, signals = self.matches, self.retrievals, self.signals
        optional = {
            "spellings": matches.spellings,
            "requests": retrievals.opportunities and [retrievals.opportunities, retrievals.horizon_minutes],
            "population": self.population,
            "signal_links": signals and signals.captured,
        }
        return json.dumps(
            {
                "matches": [matches.partition, matches.pairs_key, matches.captured],
                "touches": [retrievals.partition, retrievals.join_key, retrievals.digests],
                "volumes": self.volumes.partition,
                "signals": signals and [signals.partition, signals.pairs_key],
                "providers": self.providers,
                "dimensions": self.dimensions,
                "rank_cutoffs": self.rank_cutoffs,
                "rules": self.rules,
                "logs": self.logs,
                "warm_up": self.warm_up,
            }
            | {name: value for name, value in optional.items() if value}
        )

    @classmethod
    def from_json(cls, text: str, day: date, stage: str, signal: str) -> "Evidence":
        saved: dict[str, Any] = json.loads(text)
        partition, pairs_key, *_, captured = saved["matches"]
        opportunities, horizon = saved.get("requests", (None, None))
        return cls(
            DayMatches(day, partition, pairs_key, captured, spellings=saved.get("spellings")),
            replace(Retrievals(stage, day, *saved["touches"]), opportunities=opportunities, horizon_minutes=horizon),
            Volumes(saved["volumes"]),
            saved["signals"]
            and replace(Signals(signal, day, *saved["signals"]), captured=saved.get("signal_links", {})),
            saved["providers"],
            saved["dimensions"],
            saved["rank_cutoffs"],
            saved["rules"],
            saved["logs"],
            saved.get("warm_up", {}),
            Population(*saved["population"]) if "population" in saved else None,
        )
