"""The definitions as brute force over lists of events. It shares no code with the product."""

import math
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from fractions import Fraction
from itertools import compress, permutations, product
from typing import NamedTuple
from zoneinfo import ZoneInfo

from scipy import stats

ALL = "(all)"


class Event(NamedTuple):
    user: str
    item: str
    time: datetime
    provider: str | None = None
    rank: int | None = None
    device: str | None = None
    request: str | None = None
    value: str | None = None


class Match(NamedTuple):
    day: date
    user: str
    item: str
    time: datetime
    attributed_to: str | None
    device: str | None
    event_types: tuple


@dataclass
class World:
    start: date
    end: date
    zone: ZoneInfo
    lookback: int
    repeat: int
    lead: int | None
    relevant: dict = field(default_factory=dict)
    stages: dict = field(default_factory=dict)
    """`retrieved` first."""
    signals: dict = field(default_factory=dict)
    """Name to (maturity, events)."""
    locales: dict = field(default_factory=dict)
    banded: tuple = ()
    """Which of user_activity and item_popularity are among the segments."""
    links: dict = field(default_factory=dict)
    """By the date of each snapshot, the users' and the items' links, as pairs of an alias and an id."""
    population: object = None
    """`served`, or a function of a user and their locale."""
    horizon: float | None = None
    """In minutes."""
    valued: tuple = ()
    """The relevant logs and the signals that have values."""
    drops: dict = field(default_factory=dict)
    """By stage, events whose provider is the reason."""
    _folded: dict = field(default_factory=dict)

    def fold(self, day, event):
        users, items = self.links.get(max((each for each in self.links if each <= day), default=None), ((), ()))
        return event._replace(user=leads_to(event.user, users), item=leads_to(event.item, items))

    def as_of(self, day):
        """The same world, with every log rewritten by that day's links."""
        if self.links and day not in self._folded:
            logs = (
                {name: [self.fold(day, e) for e in own[name]] for name in own} for own in (self.relevant, self.stages)
            )
            locales = sorted(((self.fold(day, Event(u, "", None)).user, each) for u, each in self.locales.items()))
            self._folded[day] = replace(
                self, relevant=next(logs), stages=next(logs), locales=dict(reversed(locales)), links={}, _folded={}
            )
        return self._folded.get(day, self)

    def day_of(self, event):
        return event.time.astimezone(self.zone).date()

    def within(self, events, first, last):
        return [event for event in events if max(first, self.start) <= self.day_of(event) <= min(last, self.end)]

    def before(self, event, match):
        gap = (match.time - event.time).total_seconds()
        return gap > 0 if self.lead is None else gap >= self.lead


def leads_to(alias, links):
    def ends(own, path):
        targets = {to for each, to in links if each == own != to}
        return {None} if own in path else set().union(*(ends(to, [*path, own]) for to in targets)) or {own}

    found = ends(alias, [])
    return found.pop() if len(found) == 1 and None not in found else alias


def days(first, last):
    return [first + timedelta(offset) for offset in range((last - first).days + 1)]


def matches_on(world, day):
    world = world.as_of(day)
    earlier = {
        (event.user, event.item)
        for events in world.relevant.values()
        for event in world.within(events, day - timedelta(world.repeat), day - timedelta(1))
    }
    by_pair = defaultdict(list)
    for log, events in world.relevant.items():
        for event in world.within(events, day, day):
            by_pair[event.user, event.item].append((log, event))
    found = []
    for (user, item), events in by_pair.items():
        if (user, item) not in earlier:
            _, first = min(events, key=lambda e: (e[1].time, e[1].provider or "~", e[0], e[1].device or "~"))
            found.append(
                Match(day, user, item, first.time, first.provider, first.device, tuple(sorted({e[0] for e in events})))
            )
    return found


def covering(world, stage, match, first=None, last=None):
    """The rows of a stage's log that cover a match, from the whole lookback or part of it."""
    world = world.as_of(match.day)
    rows = world.within(world.stages[stage], first or match.day - timedelta(world.lookback), last or match.day)
    return [row for row in rows if (row.user, row.item) == (match.user, match.item) and world.before(row, match)]


def bands(world, match):
    world = world.as_of(match.day)
    earlier = {
        (log, *event[:3])
        for log, events in world.relevant.items()
        for event in world.within(events, match.day - timedelta(world.lookback), match.day - timedelta(1))
    }
    counts = {
        "user_activity": sum(user == match.user for _, user, _, _ in earlier),
        "item_popularity": sum(item == match.item for _, _, item, _ in earlier),
    }
    least = {"1000+": 1000, "100-999": 100, "30-99": 30, "10-29": 10, "3-9": 3, "1-2": 1, "0": 0}
    return {name: next(band for band in least if counts[name] >= least[band]) for name in world.banded}


def ratio(part, whole):
    return part / whole if whole else None


def amount(text):
    return Fraction(text) if re.fullmatch(r"-?\d+(\.\d+)?(e\d+)?", text or "") else 0


def interval(flags_by_user, weights_by_user=None):
    """Recall, its ends and its effective size, by leaving out each user in turn."""
    weights = weights_by_user or {user: [1] * len(flags) for user, flags in flags_by_user.items()}
    sums = [(sum(compress(weights[user], flags)), sum(weights[user])) for user, flags in flags_by_user.items()]
    sums = [(float(hits), float(size)) for hits, size in sums if size]
    covered, total, users = sum(hits for hits, _ in sums), sum(size for _, size in sums), len(sums)
    if not total:
        return None, None, None, None
    most = total**2 / sum(float(each) ** 2 for own in weights.values() for each in own)
    p, n, z = covered / total, min(users, most), 1.959963984540054
    squares = [(p - (covered - hits) / (total - size)) ** 2 for hits, size in sums if users > 1]
    if sum(squares) > 1e-20:
        n = min(most, p * (1 - p) / (sum(squares) * (users - 1) / users))
        z = stats.t.ppf(0.975, min(users - 1, 2 * sum(squares) ** 2 / sum(each**2 for each in squares)))
    centre, half = p + z * z / (2 * n), z * math.sqrt(p * (1 - p) / n + z * z / (4 * n * n))
    return p, (centre - half) / (1 + z * z / n), (centre + half) / (1 + z * z / n), n


class Reference:
    def __init__(self, world):
        self.world = world
        self.all_matches = {day: matches_on(world, day) for day in days(world.start, world.end)}
        self.matches = {day: list(filter(self.is_inside, own)) for day, own in self.all_matches.items()}
        self.reported = days(world.start + timedelta(world.lookback), world.end)
        self.bands = {match: bands(world, match) for matches in self.matches.values() for match in matches}
        self._matches_by_links = {}
        self.owned = {
            name: {match: self._own_events(match, *signal) for day in self.reported for match in self.matches[day]}
            for name, signal in world.signals.items()
        }

    def locale(self, match):
        return self.world.as_of(match.day).locales.get(match.user)

    def is_inside(self, match):
        if self.world.population == "served":
            return self.miss_reason(match) != "user_not_served"
        return not self.world.population or self.world.population(match.user, self.locale(match))

    def _open_matches(self, event, maturity, links_day):
        """Those that the links of one day give, earliest first."""
        world = self.world.as_of(links_day)
        if id(world) not in self._matches_by_links:
            self._matches_by_links[id(world)] = [
                m for day in days(world.start, world.end) for m in matches_on(world, day)
            ]
        matches = self._matches_by_links[id(world)]
        return [match for match in matches if self._is_open(match, event, maturity, links_day)]

    def _is_open(self, match, event, maturity, links_day):
        match, event = (self.world.fold(links_day, each) for each in (match, event))
        is_in_time = match.time <= event.time and self.world.day_of(event) <= match.day + timedelta(maturity)
        return (match.user, match.item) == (event.user, event.item) and is_in_time

    def _own_events(self, match, maturity, events):
        matures = match.day + timedelta(maturity)

        def is_first(event):
            rivals = [each for each in self.all_matches[match.day] if self._is_open(each, event, maturity, matures)]
            earlier = [each for each in self._open_matches(event, maturity, matures) if each.day < match.day]
            return not earlier and match == min(rivals, key=lambda each: (each.time, each.user, each.item))

        return [event for event in events if self._is_open(match, event, maturity, matures) and is_first(event)]

    def mature(self, signal, day):
        return day + timedelta(0 if signal == ALL else self.world.signals[signal][0]) <= self.world.end

    def providers(self, day):
        rows = self.world.within(self.world.stages["retrieved"], day - timedelta(self.world.lookback), day)
        return sorted({row.provider for row in rows})

    def populations(self, direction):
        """Each published day and signal, with the matches that count for it."""
        for day in self.reported:
            last = day + timedelta(self.world.lookback if direction == "forward" else 0)
            for signal in (ALL, *self.world.signals):
                if self.mature(signal, last):
                    matches = [match for each in days(day, last) for match in self.matches[each]]
                    yield day, signal, [match for match in matches if signal == ALL or self.owned[signal][match]]

    def segments(self, matches):
        groups = {(ALL, ALL): list(matches)}
        for match in matches:
            values = {
                "device": match.device,
                "locale": self.locale(match),
                "origin": "recommended" if match.attributed_to else "organic",
                **self.bands[match],
            }
            for dimension, value in values.items():
                groups.setdefault((dimension, value or "(unknown)"), []).append(match)
        return groups

    def series(self, day):
        return [(stage, ALL) for stage in self.world.stages] + [("retrieved", name) for name in self.providers(day)]

    def is_covered(self, match, stage, provider, only_on=None):
        return any(provider in (ALL, row.provider) for row in covering(self.world, stage, match, only_on, only_on))

    def recall_metrics(self):
        for direction in ("backward", "forward"):
            for day, signal, matches in self.populations(direction):
                for (dimension, segment), group in self.segments(matches).items():
                    for stage, provider in self.series(day):
                        flags = defaultdict(list)
                        for match in group:
                            flags[match.user].append(
                                self.is_covered(match, stage, provider, day if direction == "forward" else None)
                            )
                        covered = sum(map(sum, flags.values()))
                        yield (
                            day,
                            direction,
                            signal,
                            stage,
                            provider,
                            dimension,
                            segment,
                            covered,
                            len(group),
                            *interval(flags),
                        )

    def recall_dataset(self):
        for day in self.reported:
            for match in self.matches[day]:
                yield (
                    day,
                    match.user,
                    match.item,
                    match.time.isoformat(),
                    list(match.event_types),
                    sorted({row.provider for row in covering(self.world, "retrieved", match)}),
                    sorted(stage for stage in list(self.world.stages)[1:] if covering(self.world, stage, match)),
                    {
                        name: bool(self.owned[name][match]) if self.mature(name, day) else None
                        for name in sorted(self.owned)
                    },
                    {"device": match.device, "locale": self.locale(match), **self.bands[match]},
                    match.attributed_to,
                    self.miss_reason(match),
                    None,
                    None,
                )

    def recall_volumes(self):
        world = self.world
        logs = world.relevant | world.stages | {name: events for name, (_, events) in world.signals.items()}
        logs |= {f"drops.{stage}": events for stage, events in world.drops.items()}
        for day in self.reported:
            for log, events in logs.items():
                unmatched = None
                if log in world.signals:
                    own = world.within(events, day, day)
                    unmatched = sum(not self._open_matches(event, world.signals[log][0], day) for event in own)
                reasons = {event.provider for event in world.within(events, day, day) if log.startswith("drops.")}
                for provider in [ALL, *(self.providers(day) if log == "retrieved" else reasons)]:
                    own = [event for event in world.within(events, day, day) if provider in (ALL, event.provider)]
                    counts = len(own), len({event[:2] for event in own}), len({event.user for event in own})
                    reach = len({event.item for event in own}), max(filter(None, (e.rank for e in own)), default=None)
                    yield day, log, provider, *counts, unmatched, *reach

    def miss_reason(self, match):
        world = self.world.as_of(match.day)
        window = world.within(world.stages["retrieved"], match.day - timedelta(world.lookback), match.day)
        earlier = [row for row in window if world.before(row, match)]
        if covering(world, "retrieved", match):
            return None
        if match.user not in {row.user for row in earlier}:
            return "user_not_served"
        if match.item not in {row.item for row in earlier}:
            return "item_not_in_pool"
        same_day = {row[:2] for row in world.within(window, match.day, match.day)}
        return "retrieved_too_late" if (match.user, match.item) in same_day else "not_matched"

    def covering_providers(self, match):
        return {row.provider for row in covering(self.world, "retrieved", match)}

    def recall_funnel(self):
        for day, signal, matches in self.populations("backward"):
            for provider in (ALL, *self.providers(day)):
                own = [match for match in matches if provider == ALL or provider in self.covering_providers(match)]
                alive, counts = own, []
                for position, stage in enumerate(self.world.stages):
                    seen = [match for match in own if covering(self.world, stage, match)]
                    alive = [match for match in alive if match in seen]
                    counts.append(len(alive))
                    ratios = [
                        ratio(len(alive), base) for base in (len(matches), counts[0], counts[-2] if position else 0)
                    ]
                    yield day, signal, provider, stage, position, len(matches), len(seen), len(alive), *ratios

    def recall_precision(self):
        for day, signal, matches in self.populations("forward"):
            for stage, provider in self.series(day):
                rows = self.world.within(self.world.stages[stage], day, day)
                candidates = len({row[:2] for row in rows if provider in (ALL, row.provider)})
                hits = len(
                    {(match.user, match.item) for match in matches if self.is_covered(match, stage, provider, day)}
                )
                yield day, signal, stage, provider, candidates, hits, ratio(hits, candidates)

    def recall_providers(self):
        for day, signal, matches in self.populations("backward"):
            attributed = Counter(match.attributed_to for match in matches if match.attributed_to)
            for provider in {*self.providers(day), *attributed}:
                sharers = [len(names) for names in map(self.covering_providers, matches) if provider in names]
                credit = len(sharers), sharers.count(1), float(sum(1 / m for m in sharers))
                yield (
                    day,
                    signal,
                    provider,
                    len(matches),
                    *credit,
                    attributed[provider],
                    ratio(attributed[provider], attributed.total()),
                    sum(provider in self.covering_providers(match) and not match.attributed_to for match in matches),
                )

    def recall_overlap(self):
        for day in self.reported:
            for pair in permutations(self.providers(day), 2):
                yield day, *pair, sum(set(pair) <= self.covering_providers(match) for match in self.matches[day])

    def recall_curves(self):
        world = self.world
        for day in self.reported:
            window = world.within(world.stages["retrieved"], day - timedelta(world.lookback), day)
            cutoffs = [("lookback", n) for n in range(world.lookback + 1)]
            cutoffs += [("rank", k) for k in (1, 5, 10, 20, 50, 100) if any(row.rank for row in window)]
            for (curve, cutoff), provider in product(cutoffs, (ALL, *self.providers(day))):
                covered = 0
                for match in self.matches[day]:
                    rows = [row for row in covering(world, "retrieved", match) if provider in (ALL, row.provider)]
                    reach = [row.rank if curve == "rank" else (day - world.day_of(row)).days for row in rows]
                    covered += any(value is not None and value <= cutoff for value in reach)
                yield (
                    day,
                    curve,
                    provider,
                    cutoff,
                    covered,
                    len(self.matches[day]),
                    ratio(covered, len(self.matches[day])),
                )

    def recall_misses(self):
        for day, signal, matches in self.populations("backward"):
            for segment, group in self.segments(matches).items():
                for reason, missed in Counter(filter(None, map(self.miss_reason, group))).items():
                    yield day, signal, reason, *segment, missed, len(group)

    def recall_delays(self):
        for day, signal, matches in self.populations("backward"):
            if signal != ALL:
                owned = self.owned[signal]
                waits = Counter(min((self.world.day_of(e) - day).days for e in owned[match]) for match in matches)
                yield from ((day, signal, *wait) for wait in waits.items())

    def recall_population(self):
        for day in self.reported if self.world.population else ():
            inside, total = len(self.matches[day]), len(self.all_matches[day])
            squares = sum(own**2 for own in Counter(match.user for match in self.all_matches[day]).values())
            yield day, inside, total - inside, ratio(total - inside, total), ratio(total**2, squares)

    def opportunities(self, match):
        """For each, the rows that its request has for the match's item."""
        world, requests = self.world.as_of(match.day), defaultdict(list)
        for row in world.within(world.stages["retrieved"], match.day - timedelta(world.lookback), match.day):
            if row.user == match.user:
                requests[world.day_of(row), row.request or row.time].append(row)
        for rows in requests.values():
            first = min(rows, key=lambda row: row.time)
            if world.before(first, match) and match.time - first.time <= timedelta(minutes=world.horizon):
                yield [row for row in rows if row.item == match.item]

    def recall_requests(self):
        for day, signal, matches in self.populations("backward") if self.world.horizon else ():
            own = [(match.user, rows) for match in matches for rows in self.opportunities(match)]
            for provider in (ALL, *self.providers(day)):
                flags = defaultdict(list)
                for user, rows in own:
                    flags[user].append(any(provider in (ALL, row.provider) for row in rows))
                yield day, signal, provider, sum(map(sum, flags.values())), len(own), *interval(flags)

    def recall_request_curves(self):
        world = self.world
        for day in self.reported if world.horizon else ():
            window = world.within(world.stages["retrieved"], day - timedelta(world.lookback), day)
            own = [rows for match in self.matches[day] for rows in self.opportunities(match)]
            cutoffs = (1, 5, 10, 20, 50, 100) if any(row.rank for row in window) else ()
            for cutoff, provider in product(cutoffs, (ALL, *self.providers(day))):
                covered = sum(
                    any(provider in (ALL, row.provider) and (row.rank or math.inf) <= cutoff for row in rows)
                    for rows in own
                )
                yield day, provider, cutoff, covered, len(own), ratio(covered, len(own))

    def has_values(self, signal):
        return bool({*self.world.valued} & ({*self.world.relevant} if signal == ALL else {signal}))

    def value(self, match, signal):
        world = self.world.as_of(match.day)
        if signal == ALL:
            logs = (events for name, events in world.relevant.items() if name in world.valued)
            today = (event for events in logs for event in world.within(events, match.day, match.day))
            events = [event for event in today if event[:2] == (match.user, match.item)]
        else:
            events = self.owned[signal][match]
        return max(sum(own for _, own in {(event.time, amount(event.value)) for event in events}), 0)

    def recall_values(self):
        for day, signal, matches in self.populations("backward"):
            values = {match: self.value(match, signal) for match in matches}
            for segment, group in self.segments(matches).items() if self.has_values(signal) else ():
                for series in self.series(day):
                    flags, weights, covered = defaultdict(list), defaultdict(list), 0
                    for match in group:
                        flags[match.user].append(self.is_covered(match, *series))
                        weights[match.user].append(values[match])
                        covered += values[match] * flags[match.user][-1]
                    total = sum(values[match] for match in group)
                    yield day, signal, *series, *segment, float(covered), float(total), *interval(flags, weights)[:3]

    def recall_match_values(self):
        for day, signal, matches in self.populations("backward"):
            for match in matches if self.has_values(signal) else ():
                if value := self.value(match, signal):
                    yield day, match.user, match.item, signal, float(value)

    def drop_reasons(self, stage, match):
        """None unless the match is lost at the stage."""
        world = self.world
        if stage != next((each for each in world.stages if not covering(world, each, match)), None):
            return None
        rows = world.within(world.drops[stage], match.day - timedelta(world.lookback), match.day)
        rows = [world.fold(match.day, row) for row in rows if world.before(row, match)]
        return {row.provider for row in rows if row[:2] == (match.user, match.item)} or {"(unknown)"}

    def recall_drops(self):
        for (day, signal, matches), stage in product(self.populations("backward"), self.world.drops):
            lost = [reasons for match in matches if (reasons := self.drop_reasons(stage, match))]
            rows = self.world.within(self.world.drops[stage], day, day)
            for reason in {row.provider for row in rows}.union(*lost):
                dropped = None if reason == "(unknown)" else len({row[:2] for row in rows if row.provider == reason})
                yield day, signal, stage, reason, sum(reason in own for own in lost), lost.count({reason}), dropped
