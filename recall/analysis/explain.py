"""One pair's timeline, and why each provider and stage was or was not credited.

The verdicts come from the partitions that the rows were published from, so they hold after the logs have expired.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import Any, NamedTuple

import sqlalchemy as sa

from recall.analysis.answer import Answer, Listing
from recall.core.days import instant_at, shift
from recall.core.errors import QueryChanged, RecallError
from recall.core.names import ALL, MISS_REASONS, RETRIEVED
from recall.core.queries import query
from recall.core.units import Kind, Ledger, Unit
from recall.core.wording import counted, listed
from recall.metrics import tables
from recall.pipeline.context import StepContext, read_only_context
from recall.pipeline.erasure_requests import spellings_of
from recall.pipeline.retrievals import is_at_hand, last_arrivals
from recall.planning.partitions import Evidence
from recall.settings import Log, Settings
from recall.sources.log_day import LogDay
from recall.warehouse.database import reading
from recall.warehouse.ledger import read_ledger, why_unpublished

# Rows outside the lookback are only context, and not worth a long scan.
_MAX_CONTEXT_ROWS = 30_000_000
_MOST_SPELLINGS = _MOST_REQUESTS = 20
_PAST_RETENTION = "The rows of that day's single matches are no longer kept."


@dataclass(frozen=True, order=True)
class Event:
    time: datetime
    log: str
    provider: str
    rank: int
    logged_as: str = ""
    """Its user and item, if the pair has several spellings."""


class Credit(NamedTuple):
    day: date
    subject: str
    """`match`, `aliases`, `provider`, `stage`, `request` or `signal`."""
    name: str | None
    credited: bool | None
    why: str


def explain(settings: Settings, user: str, item: str) -> Answer:
    timeline, verdicts = _explanation(settings, user, item)
    events = [
        {"time": each.time, "log": each.log, "provider": each.provider or None, "rank": each.rank or None}
        | ({"logged_as": each.logged_as or None} if settings.link_logs else {})
        for each in timeline
    ]
    judged = [verdict._asdict() for verdict in verdicts]
    blank = dict.fromkeys(
        [*Credit._fields, "time", "log", "provider", "rank", *["logged_as"] * bool(settings.link_logs)]
    )
    local = [event | {"time": _clock(each.time)} for event, each in zip(events, timeline, strict=True)]
    return Answer(
        [blank | {"subject": "event"} | event for event in events] + [blank | row for row in judged],
        tables=[Listing(f"Timeline, in {settings.timezone}", local), Listing("Credit", judged)],
    )


def _explanation(settings: Settings, user: str, item: str) -> tuple[list[Event], list[Credit]]:
    with read_only_context(settings) as context:
        typed = user.strip(), item.strip()
        [(user, item)] = context.db.rows(
            "select text_id(clean_text($user)), text_id(clean_text($item))", user=user, item=item
        )
        if context.workspace.forgotten.among([user]):
            raise RecallError("That user was erased by `recall forget`.")
        dataset, pair = tables.dataset.table, {"user": user, "item": item}
        with reading(settings) as warehouse:
            ledger = read_ledger(warehouse)
            explainer = _Explainer(context, ledger, pair)
            own = dataset.c.user_id.in_(spellings_of(typed[0], user)) & dataset.c.item_id.in_(
                spellings_of(typed[1], item)
            )
            led_to = sa.tuple_(dataset.c.day, dataset.c.user_id, dataset.c.item_id).in_(list(explainer.aliases))
            found = warehouse.select(dataset).where(own | led_to if explainer.aliases else own)
            matches = warehouse.connection.execute(found.order_by(dataset.c.day)).all()
        return explainer.explain(matches)


class _Explainer:
    def __init__(self, context: StepContext, ledger: Ledger, pair: dict[str, str]) -> None:
        self._context, self._settings, self._ledger, self._pair = context, context.settings, ledger, pair
        self._stored = context.workspace.partitions()
        self._today = datetime.now(context.settings.zone).date()
        self._arrivals = last_arrivals(context, self._stored)
        self._events: set[Event] = set()
        self._days = {
            unit.day: Evidence.from_json(entry.sources, unit.day, RETRIEVED, ALL)
            for unit, entry in ledger.items()
            if unit.is_base and entry.sources
        }
        spellings = self._at_hand("spellings", *(each.matches.spellings for each in self._days.values()))
        self.aliases = defaultdict[tuple[date, str, str], list[tuple[str, str]]](list)
        """The spellings of each match that the pair led to, by the match's day, user and item."""
        for user, item, *match in context.db.rows(query("aliases/of_pair", spellings=spellings), **pair):
            self.aliases[tuple(match)].append((user, item))
        spelt = [(pair["user"], pair["item"]), *(each for own in self.aliases.values() for each in own)]
        self._spelt = list(dict.fromkeys(spelt))[:_MOST_SPELLINGS]

    def explain(self, matches: Sequence[sa.Row[Any]]) -> tuple[list[Event], list[Credit]]:
        settings = self._settings
        for log in (*settings.relevant_logs, *settings.signal_logs.values()):
            self._read(log, self._arrivals.window(log, settings.start, settings.end or self._today))
        relevant = {log.name for log in settings.relevant_logs}
        active_days = sorted({event.time.date() for event in self._events if event.log in relevant})
        if not active_days and not matches and (kept := settings.dataset_retention_days):
            raise RecallError(
                f"The pair has no relevant event in the last {kept} days, which are all that dataset_retention_days "
                "keeps. Ids are compared exactly."
            )
        if not active_days and not matches:
            raise RecallError(
                f"No relevant event of the user {self._pair['user']!r} and the item {self._pair['item']!r} has been "
                "read, so the pair is no match. Ids are compared exactly."
            )
        self._read_context([match.day for match in matches] or active_days[-1:])
        verdicts = [verdict for match in matches for verdict in self._verdicts(match)]
        verdicts += [
            self._no_match(day, active_days) for day in active_days if day not in {match.day for match in matches}
        ]
        return sorted(self._events), sorted(verdicts, key=lambda verdict: verdict.day)

    def _read_context(self, days: list[date]) -> None:
        """The big logs around each match, as far back as a second lookback."""
        budget = _MAX_CONTEXT_ROWS
        offsets = range(-2 * self._settings.lookback_days - 1, 2)
        nearby = sorted({shift(day, offset) for day in days for offset in offsets}, reverse=True)
        for log in self._settings.wide_logs.values():
            log_days = [self._arrivals.on(log, day) for day in nearby if day >= self._settings.start]
            budget -= len(self._spelt) * sum(log_day.events for log_day in log_days)
            is_queried = any(source.spec.query for source in log.sources)
            for own in ([[each] for each in log_days] if is_queried else [log_days]) if budget >= 0 else ():
                with suppress(QueryChanged):  # Like a file that has changed, it is no longer what was published.
                    self._read(log, own)

    def _read(self, log: Log, days: list[LogDay]) -> None:
        days = [day for day in days if day.pieces and is_at_hand(day, self._stored)]
        for user, item in self._spelt if days else ():
            rows = self._context.engine_for(log.role).select("analysis/pair_events", days, user=user, item=item)
            ids = f"{user}, {item}" if self._spelt[1:] else ""
            for row in rows.to_pylist():
                time = self._local(row["happened_at"])
                self._events.add(Event(time, log.name, row["provider"] or "", row["rank"] or 0, ids))

    def _at_hand(self, kind: str, *partitions: str | None) -> str:
        return self._context.partitions(kind, (each for each in partitions if each and each in self._stored))

    def _ids_on(self, day: date) -> dict[str, str]:
        """Those that the pair led to."""
        return next(({"user": user, "item": item} for own, user, item in self.aliases if own == day), self._pair)

    def _local(self, instant: int) -> datetime:
        return instant_at(instant, self._settings.zone)

    def _no_match(self, day: date, active_days: list[date]) -> Credit:
        settings = self._settings
        if earlier := [other for other in active_days if 0 < (day - other).days <= settings.repeat_days]:
            why = f"No new match: it repeats the event of {earlier[-1]}, within repeat_days ({settings.repeat_days})."
        elif day < settings.first_reported_day:
            why = f"Not reported: days before {settings.first_reported_day} only supply the lookback."
        elif (published := self._days.get(day)) and (rule := published.population):
            outside = "nothing was retrieved for its user in time" if rule.served_in else f"it fails {rule.where}"
            is_kept = published.matches.partition in self._stored
            why = f"It counts nowhere, since it is outside the population: {outside}." if is_kept else _PAST_RETENTION
        else:
            with reading(settings) as warehouse:
                why = f"Not published yet. {why_unpublished(warehouse, day=day)}"
        return Credit(day, "match", None, None, why)

    def _verdicts(self, match: sa.Row[Any]) -> Iterator[Credit]:
        day, reason = match.day, match.miss_reason
        matched_at = match.matched_at if match.matched_at.tzinfo else match.matched_at.replace(tzinfo=UTC)
        why = f"Missed ({reason}): {MISS_REASONS[reason]}." if reason else f"Covered by {', '.join(match.providers)}."
        origin = f"attributed to {match.attributed_to}" if match.attributed_to else "not attributed"
        yield Credit(
            day, "match", None, not reason, f"{_clock(matched_at.astimezone(self._settings.zone))}, {origin}. {why}"
        )
        if (spelt := self.aliases.get((day, match.user_id, match.item_id), []))[1:]:
            users, items = (listed(sorted(set(ids))) for ids in zip(*spelt, strict=True))
            why = f"The user {match.user_id} stands for {users}, and the item {match.item_id} for {items}."
            yield Credit(day, "aliases", None, None, why)
        passed = [RETRIEVED] * bool(match.providers) + list(match.stages)
        lost_at = next((stage for stage in self._settings.stage_logs if stage not in passed), None)
        for stage in self._settings.stage_logs:
            entry = self._ledger.get(Unit(day, stage=stage))
            if not entry or not entry.sources:
                yield Credit(day, "stage", stage, None, f"Not published. {(entry and entry.reason) or ''}".strip())
                continue
            evidence = Evidence.from_json(entry.sources, day, stage, "")
            earliest = self._earliest_rows(evidence)
            for name in evidence.providers if stage == RETRIEVED else [""]:
                credited = name in match.providers if name else stage in match.stages
                why = self._why(day, matched_at, stage, name, earliest.get(name), credited)
                why += self._dropped_by(day, matched_at, stage) if stage == lost_at else ""
                yield Credit(day, "provider" if name else "stage", name or stage, credited, why)
        yield from self._requests(day, matched_at)
        for name, flag in sorted(match.signals.items()):
            closes = shift(day, self._settings.signals[name].maturity_days) if name in self._settings.signals else day
            state = (
                "Pending: its window runs to" if flag is None else "Arrived by" if flag else "No event of its own by"
            )
            yield Credit(day, "signal", name, flag, f"{state} the end of {closes}.")

    def _dropped_by(self, day: date, matched_at: datetime, stage: str) -> str:
        if not (log := self._settings.drop_logs.get(stage)):
            return ""
        entry = self._ledger.get(Unit(day, Kind.DROPS, stage))
        evidence = Evidence.from_json(entry.sources, day, log.name, ALL) if entry and entry.sources else None
        if not evidence or evidence.retrievals.partition not in self._stored:
            return " It was lost here, and its drops are not published."
        latest = matched_at - timedelta(microseconds=self._settings.lead_microseconds)
        reasons = sorted(name for name, first in self._earliest_rows(evidence).items() if first.time <= latest)
        return f" It was lost here, {f'dropped by {listed(reasons)}' if reasons else 'for no reason that was logged'}."

    def _requests(self, day: date, matched_at: datetime) -> Iterator[Credit]:
        own = self._days[day].retrievals if day in self._days else None
        if not own or own.opportunities not in self._stored:
            return
        sql = query("requests/of_pair", opportunities=self._at_hand("opportunities", own.opportunities))
        rows = self._context.db.rows(sql, limit=_MOST_REQUESTS, **self._ids_on(day))
        total, within = rows[0][2] if rows else 0, f"in the {own.horizon_minutes:g} minutes before the match"
        last = f" These are the last {len(rows)}." if total > len(rows) else ""
        yield Credit(day, "request", None, None, f"Its user made {counted(total, 'request')} {within}.{last}")
        for instant, providers, _ in reversed(rows):
            time, had = self._local(instant), f"had the item from {providers}" if providers else "lacked the item"
            yield Credit(day, "request", _clock(time), bool(providers), f"{_span(matched_at - time)} before, it {had}.")

    def _earliest_rows(self, evidence: Evidence) -> dict[str, Event]:
        """Each provider's earliest row within the lookback, which is the one that decides."""
        own, stage = self._at_hand("retrievals", evidence.retrievals.partition), evidence.retrievals.stage
        earliest: dict[str, Event] = {}
        for provider, first_at, rank in self._context.db.rows(
            query("analysis/pair_retrievals", retrievals=own), **self._ids_on(evidence.matches.day)
        ):
            event = Event(self._local(first_at), stage, provider or "", rank or 0)
            earliest.setdefault(event.provider, event)
            if not any(
                (known.time, known.log, known.provider) == (event.time, stage, event.provider) for known in self._events
            ):
                self._events.add(event)
        return earliest

    def _why(self, day: date, matched_at: datetime, stage: str, name: str, first: Event | None, credited: bool) -> str:
        if first:
            lead, logged = matched_at - first.time, f"Logged the pair at {_clock(first.time)}"
            if credited:
                return f"{logged}, {_span(lead)} before the match."
            if lead > timedelta(0):
                return f"{logged}, only {_span(lead)} before the match, which is under min_lead_seconds."
            return (
                f"{logged}, {_span(-lead)} after the match: too late."
                if lead
                else f"{logged}, a tie with the match. min_lead_seconds: 0 admits ties."
            )
        if credited:
            return "Logged the pair before the match. The workspace no longer has the details."
        opens = shift(day, -self._settings.lookback_days)
        others = sorted(event.time for event in self._events if (event.log, event.provider) == (stage, name))
        if too_old := [time for time in others if time.date() < opens]:
            return f"Last logged the pair at {_clock(too_old[-1])}, before the lookback began on {opens}."
        later = f" It did at {_clock(others[0])}, too late." if others else ""
        return f"Did not log the pair on {opens}..{day}.{later}"


def _clock(time: datetime) -> str:
    return f"{time:%Y-%m-%d %H:%M:%S}"


def _span(length: timedelta) -> str:
    seconds = length.total_seconds()
    for unit, size in (("day", 86_400), ("hour", 3600), ("minute", 60)):
        if seconds >= 2 * size:
            return counted(int(seconds // size), unit)
    return f"{seconds:g} s"
