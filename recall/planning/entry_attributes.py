"""Where the attributes are that users had on each day when some entered an experiment. Pure."""

import bisect
from collections.abc import Container, Sequence
from datetime import date
from typing import NamedTuple, Self

from recall.core.days import shift
from recall.core.fingerprint import fingerprint
from recall.core.names import ALL, RETRIEVED
from recall.core.units import Ledger, State
from recall.planning.arrival import Arrivals
from recall.planning.partitions import Evidence, pairs_digests
from recall.planning.source_days import Snapshot, capture_key
from recall.settings import Role, Settings, SourceConfig
from recall.sources.log_day import LogDay

USER_ACTIVITY = "user_activity"
_Captures = list[tuple[date, list[str]]]


class EntryAttributes(NamedTuple):
    dimensions: list[str]
    snapshots: dict[date, list[Snapshot]]
    """By day of entry. A day whose snapshots are not to be had is left out."""
    activity: dict[date, list[LogDay]]
    """By day of entry, the relevant logs on the lookback's earlier days, if they are all to be had."""
    key: str
    """A fingerprint that stays the same when any of this expires."""

    def on(self, days: Container[date]) -> Self:
        return self._replace(
            snapshots={day: own for day, own in self.snapshots.items() if day in days},
            activity={day: own for day, own in self.activity.items() if day in days},
        )


def user_dimensions(settings: Settings) -> list[str]:
    """Those of `segments` that describe a user. The others describe a match, which a treatment can change."""
    sources = (source for log in settings.attribute_logs if log.role is Role.USERS for source in log.sources)
    of_users = {name for source in sources for name in source.keep} | (
        {USER_ACTIVITY} & {*settings.activity_dimensions}
    )
    return sorted(of_users.intersection(settings.segments))


def entry_attributes(
    settings: Settings, entry_days: Sequence[date], last: date, ledger: Ledger, arrivals: Arrivals, stored: set[str]
) -> EntryAttributes:
    """`last` is the experiment's last published day."""
    dimensions = user_dimensions(settings)
    parts: list[object] = [dimensions]
    snapshots: dict[date, list[Snapshot]] = {}
    for log in (each for each in settings.attribute_logs if each.role is Role.USERS):
        sources = [source for source in log.sources if set(source.keep) & set(dimensions)]
        captures = {source: _captures(source, ledger, last) for source in sources if not source.spec.dated}
        kept = {source: [each for each in own if stored.issuperset(each[1])] for source, own in captures.items()}
        parts += [[partitions for _, partitions in own] for own in captures.values()]
        for day in entry_days:
            own = [each for each in arrivals.snapshots(log, day) if each.source in sources]
            parts += [each.partitions for each in own if each.source.spec.dated]
            own = [each if each.source.spec.dated else _captured(each.source, kept[each.source], day) for each in own]
            if usable := [each for each in own if each.partitions and not each.expired]:
                snapshots[day] = usable

    activity: dict[date, list[LogDay]] = {}
    if USER_ACTIVITY in dimensions and USER_ACTIVITY in settings.activity_dimensions:
        for day in (each for each in entry_days if each >= settings.first_reported_day):
            first = shift(day, -settings.lookback_days)
            window = [each for log in settings.relevant_logs for each in arrivals.window(log, first, shift(day, -1))]
            is_whole = all(not each.hold or each.hold.state is State.FROZEN for each in window)
            parts.append([is_whole, pairs_digests(window)])
            if is_whole and not any(each.expired for each in window):
                activity[day] = window
    return EntryAttributes(dimensions, snapshots, activity, fingerprint(parts))


def _captures(source: SourceConfig, ledger: Ledger, last: date) -> _Captures:
    """An undated file as it was when each day was first published."""
    days = sorted(
        (unit.day, entry.sources)
        for unit, entry in ledger.items()
        if unit.is_base and entry.sources and unit.day <= last
    )
    captured = ((day, Evidence.from_json(sources, day, RETRIEVED, ALL).matches.captured) for day, sources in days)
    key = capture_key(source)
    return [(day, own[key]) for day, own in captured if key in own]


def _captured(source: SourceConfig, captures: _Captures, day: date) -> Snapshot:
    """The latest capture on or before the day, or else the first."""
    position = max(1, bisect.bisect_right(captures, day, key=lambda capture: capture[0]))
    return Snapshot(source, None, captures[position - 1][1] if captures else [], None)
