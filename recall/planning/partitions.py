"""Specs of the workspace's partitions: what each is made from, and the fingerprint that names it.

A spec that is restored from the ledger has no inputs. It stands for a partition whose logs may be gone.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Any

from recall.core.fingerprint import fingerprint
from recall.planning.source_days import Snapshot
from recall.sources.log_day import LogDay

WITH_ITEMS = "_items"
"""Ends the name of a volumes partition that has `items` and `deepest_rank`, which those of workspace 1 lack."""


def digests(days: Sequence[LogDay]) -> list[str]:
    return [day.digest for day in days]


def pairs_digests(days: Sequence[LogDay]) -> list[str]:
    return [day.pairs_digest for day in days]


def deliveries_beside(volumes: str) -> str:
    """The partition with each user's deliveries on the log day that a volumes partition counts."""
    return volumes.removesuffix(WITH_ITEMS).replace("volumes/", "deliveries/")


def _first_expired(days: Sequence[LogDay]) -> str | None:
    return next((day.expired for day in days if day.expired), None)


def _first_gone(days: Sequence[LogDay], stored: set[str]) -> str | None:
    """For days that are only consulted: an old copy will do, but retention may have removed that too."""
    return _first_expired([day for day in days if day.expired and not stored.issuperset(day.partitions)])


@dataclass(frozen=True)
class Matches:
    """A day's matches with their attributes."""

    day: date
    partition: str
    pairs_key: str
    """Of users, items and times alone, so that a new attribute costs no join."""
    own_key: str
    """The same, of this day's events without those of the days before."""
    captured: dict[str, list[str]]
    """The attribute partitions used, by `SourceConfig.events_hash`."""
    relevant: Sequence[LogDay] = ()
    snapshots: Sequence[Snapshot] = ()
    activity: Sequence[LogDay] = ()
    """The earlier days of the relevant logs that its bands count."""

    @cached_property
    def events(self) -> int:
        """At least the number of matches."""
        return sum(log_day.events for log_day in self.relevant if log_day.day == self.day)

    def lacks(self, stored: set[str]) -> str | None:
        """The expired path without which this cannot be made."""
        if self.partition in stored:
            return None
        expired = _first_expired([*self.relevant, *self.activity])
        return expired or next((s.expired for s in self.snapshots if s.expired), None)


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

    def can_reuse(self, log_day: LogDay) -> bool:
        earlier = self.earlier
        return bool(earlier and earlier.digests.get(log_day.day.isoformat()) == log_day.digest)

    def lacks(self, stored: set[str]) -> str | None:
        if self.partition in stored:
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

    def lacks(self, stored: set[str]) -> str | None:
        if self.partition in stored:
            return None
        return _first_expired(self.events) or _first_gone(self.earlier_relevant, stored)


@dataclass(frozen=True)
class Volumes:
    """How much one log holds on one day."""

    partition: str
    events: LogDay | None = None
    relevant: Sequence[LogDay] = ()
    """For a signal's log, where its open matches are."""
    maturity_days: int | None = None

    def lacks(self, stored: set[str]) -> str | None:
        if self.partition in stored or not self.events:
            return None
        return self.events.expired or _first_gone(self.relevant, stored)


@dataclass(frozen=True)
class Evidence:
    """All that backward recall on one day, at one stage and for one signal, is computed from."""

    matches: Matches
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

    @cached_property
    def partitions(self) -> list[str]:
        signals = [self.signals.partition] if self.signals else []
        return [self.matches.partition, self.retrievals.partition, self.volumes.partition, *signals]

    @cached_property
    def key(self) -> str:
        """The columns that only some volumes have change no recall."""
        partitions = [name.removesuffix(WITH_ITEMS) for name in self.partitions]
        return fingerprint(partitions, self.providers, self.dimensions, self.rank_cutoffs)

    def to_json(self) -> str:
        matches, retrievals, signals = self.matches, self.retrievals, self.signals
        return json.dumps(
            {
                "matches": [matches.partition, matches.pairs_key, matches.own_key, matches.captured],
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
        )

    @classmethod
    def from_json(cls, text: str, day: date, stage: str, signal: str) -> "Evidence":
        saved: dict[str, Any] = json.loads(text)
        return cls(
            Matches(day, *saved["matches"]),
            Retrievals(stage, day, *saved["touches"]),
            Volumes(saved["volumes"]),
            saved["signals"] and Signals(signal, day, *saved["signals"]),
            saved["providers"],
            saved["dimensions"],
            saved["rank_cutoffs"],
            saved["rules"],
            saved["logs"],
            saved.get("warm_up", {}),
        )
