"""One pair's timeline, and why each provider and stage was or was not credited.

The verdicts come from the partitions that the rows were published from, so they hold after the logs have expired.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import Any, NamedTuple
from uuid import UUID

import sqlalchemy as sa

from recall.analysis.answer import Answer, Listing
from recall.core.days import instant_at, shift
from recall.core.errors import QueryChanged, RecallError
from recall.core.names import MISS_REASONS, RETRIEVED
from recall.core.queries import query
from recall.core.units import Ledger, Unit
from recall.core.wording import counted
from recall.metrics import tables
from recall.pipeline.context import StepContext, read_only_context
from recall.pipeline.retrievals import is_at_hand, last_arrivals
from recall.planning.partitions import Evidence
from recall.settings import Log, Settings
from recall.sources.log_day import LogDay
from recall.warehouse.database import reading
from recall.warehouse.ledger import read_ledger, why_unpublished

# Rows outside the lookback are only context, and not worth a long scan.
_MAX_CONTEXT_ROWS = 30_000_000


@dataclass(frozen=True, order=True)
class Event:
    time: datetime
    log: str
    provider: str
    rank: int


class Credit(NamedTuple):
    day: date
    subject: str
    """`match`, `provider`, `stage` or `signal`."""
    name: str | None
    credited: bool | None
    why: str


def explain(settings: Settings, user: str, item: str) -> Answer:
    timeline, verdicts = _explanation(settings, user, item)
    events = [
        {"time": each.time, "log": each.log, "provider": each.provider or None, "rank": each.rank or None}
        for each in timeline
    ]
    judged = [verdict._asdict() for verdict in verdicts]
    blank = dict.fromkeys([*Credit._fields, "time", "log", "provider", "rank"])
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
        dataset = tables.dataset.table
        with reading(settings) as warehouse:
            own = warehouse.select(dataset).where(
                dataset.c.user_id.in_(_spellings(typed[0], user)), dataset.c.item_id.in_(_spellings(typed[1], item))
            )
            matches = warehouse.connection.execute(own.order_by(dataset.c.day)).all()
            ledger = read_ledger(warehouse, [match.day for match in matches])
        return _Explainer(context, ledger, {"user": user, "item": item}).explain(matches)


def _spellings(typed: str, id_: str | None) -> set[str | None]:
    """Rows that were published in format 0001 have UUIDs in capitals, and bytes in hexadecimal."""
    with suppress(ValueError):
        if id_ == str(uuid := UUID(id_ or "")):
            return {typed, id_, id_.upper(), uuid.hex, uuid.hex.upper()}
    return {typed, id_}


class _Explainer:
    def __init__(self, context: StepContext, ledger: Ledger, pair: dict[str, str]) -> None:
        self._context, self._settings, self._ledger, self._pair = context, context.settings, ledger, pair
        self._stored = context.workspace.partitions()
        self._today = datetime.now(context.settings.zone).date()
        self._arrivals = last_arrivals(context, self._stored)
        self._events: set[Event] = set()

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
        for log in self._settings.stage_logs.values():
            log_days = [self._arrivals.on(log, day) for day in nearby if day >= self._settings.start]
            budget -= sum(log_day.events for log_day in log_days)
            is_queried = any(source.spec.query for source in log.sources)
            for own in ([[each] for each in log_days] if is_queried else [log_days]) if budget >= 0 else ():
                with suppress(QueryChanged):  # Like a file that has changed, it is no longer what was published.
                    self._read(log, own)

    def _read(self, log: Log, days: list[LogDay]) -> None:
        if days := [day for day in days if day.pieces and is_at_hand(day, self._stored)]:
            for row in (
                self._context.engine_for(log.role).select("analysis/pair_events", days, **self._pair).to_pylist()
            ):
                self._events.add(
                    Event(self._local(row["happened_at"]), log.name, row["provider"] or "", row["rank"] or 0)
                )

    def _local(self, instant: int) -> datetime:
        return instant_at(instant, self._settings.zone)

    def _no_match(self, day: date, active_days: list[date]) -> Credit:
        settings = self._settings
        if earlier := [other for other in active_days if 0 < (day - other).days <= settings.repeat_days]:
            why = f"No new match: it repeats the event of {earlier[-1]}, within repeat_days ({settings.repeat_days})."
        elif day < settings.first_reported_day:
            why = f"Not reported: days before {settings.first_reported_day} only supply the lookback."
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
                yield Credit(day, "provider" if name else "stage", name or stage, credited, why)
        for name, flag in sorted(match.signals.items()):
            closes = shift(day, self._settings.signals[name].maturity_days) if name in self._settings.signals else day
            state = (
                "Pending: its window runs to" if flag is None else "Arrived by" if flag else "No event of its own by"
            )
            yield Credit(day, "signal", name, flag, f"{state} the end of {closes}.")

    def _earliest_rows(self, evidence: Evidence) -> dict[str, Event]:
        """Each provider's earliest row within the lookback, which is the one that decides."""
        partition, stage = evidence.retrievals.partition, evidence.retrievals.stage
        own = self._context.partitions("retrievals", [partition] if partition in self._stored else [])
        earliest: dict[str, Event] = {}
        for provider, first_at, rank in self._context.db.rows(
            query("analysis/pair_retrievals", retrievals=own), **self._pair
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
            return counted(round(seconds / size), unit)
    return f"{seconds:g} s"
