"""A range's matches with the rank at which each provider retrieved them, under any lookback. From the workspace."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date

import numpy as np

from recall.analysis.dataset import matches_of, read_selected, with_bands_at_hand
from recall.analysis.matches import Matches, weighed
from recall.analysis.quotas import NOT_COVERED, UNRANKED, Ranks
from recall.analysis.selection import OTHER_RULES, PublishedDay, Question, Selection, asked_days, past_retention
from recall.core.days import between, shift
from recall.core.errors import NoResult, UsageError
from recall.core.limits import MAX_LOOKBACK_DAYS
from recall.core.names import RETRIEVED
from recall.core.progress import Track
from recall.core.queries import query, subquery
from recall.core.statistics import Flags
from recall.core.wording import counted
from recall.engines.base import Scan
from recall.pipeline.context import StepContext, read_only_context
from recall.pipeline.population import counted_matches
from recall.pipeline.retrievals import is_at_hand, join_days, last_arrivals
from recall.planning.unit_inputs import InputFinder
from recall.settings import Settings
from recall.sources.log_day import LogDay
from recall.warehouse.database import Warehouse, reading


@contextmanager
def replaying(
    settings: Settings, question: Question, track: Track, lookback: int | None, *, joins_anew: bool = False
) -> Iterator["Replay"]:
    """`joins_anew` says that the caller will join other rows to the matches, by the rules of today's settings."""
    if lookback is not None and not 0 <= lookback <= MAX_LOOKBACK_DAYS:
        raise UsageError(f"A lookback must be from 0 to {MAX_LOOKBACK_DAYS} days.")
    with reading(settings) as warehouse:
        selection = asked_days(settings, warehouse, question)
    with read_only_context(settings, track) as context:
        yield Replay(context, selection, lookback, question.dimensions, joins_anew)


def read_counted(
    settings: Settings, warehouse: Warehouse, selections: Sequence[Selection], dimensions: Sequence[str]
) -> tuple[Matches, list[Selection]]:
    """As `read_selected`. For each request, there is one value for each opportunity in place of each match."""
    if not selections[0].per_request:
        return read_selected(settings, warehouse, selections, dimensions)
    horizon = selections[-1].days[-1].evidence.retrievals.horizon_minutes
    with read_only_context(settings) as context:
        stored = context.workspace.partitions()
        kept = [_at_hand(context, stored, each, horizon) for each in selections]
        kept = [with_bands_at_hand(settings, each, dimensions) for each in kept]
        days = sorted((day for each in kept for day in each.days), key=lambda each: each.day)
        replay = Replay(context, replace(kept[-1], days=days), None, dimensions, joins_anew=False)
        covers = dict(zip(replay.providers, replay.ranks(replay.lookback) < NOT_COVERED, strict=True))
    matches = replace(replay.matches, covers=covers)
    return matches, [weighed(each.noting_forgotten(), matches.weight[matches.on(each.dates)]) for each in kept]


def _at_hand(context: StepContext, stored: set[str], days: Selection, horizon: float | None) -> Selection:
    """The days whose partitions the workspace still has. Their volumes are not needed."""
    if days.per_request:
        lacking = "recall for each request is published only with the setting requests"
        days = days.only(lambda each: bool(each.evidence.retrievals.opportunities), lacking)
        days = days.only(lambda each: each.evidence.retrievals.horizon_minutes == horizon, "their horizon differs")
    gone = f"the workspace {context.workspace.root} does not have their matches and retrievals"
    return days.only(
        lambda each: stored.issuperset({*each.evidence.partitions} - {each.evidence.volumes.partition}),
        past_retention(context.settings) or gone,
    )


class Replay:
    def __init__(
        self, context: StepContext, asked: Selection, lookback: int | None, dimensions: Sequence[str], joins_anew: bool
    ) -> None:
        self.context, self._stored = context, context.workspace.partitions()
        self.lookback = asked.lookback_days if lookback is None else lookback
        self._earlier: dict[date, LogDay] = {}
        usable = with_bands_at_hand(context.settings, self._usable(asked, joins_anew), dimensions)
        selection = usable.with_matches().noting_forgotten()
        evidence = [each.evidence for each in selection.days]
        inputs = {
            "matches": counted_matches(context, evidence),
            "signals": context.partitions("signals", [each.signals.partition for each in evidence if each.signals]),
        }
        counted_ones = subquery("questions/published_matches", **inputs)
        self._retrievals = context.partitions("retrievals", [each.retrievals.partition for each in evidence])
        if selection.per_request:
            own = context.partitions("opportunities", [str(each.retrievals.opportunities) for each in evidence])
            counted_ones = subquery("requests/of_matches", matches=counted_ones, opportunities=own)
            self._retrievals = f"(select *, 'pair' as found, provider is not null as covers from {own})"
        sql = query("inputs/numbered", matches=counted_ones)
        self.numbered = context.db.temporary(sql, signal=selection.signal, with_attributes=bool(dimensions))
        ids = context.db.arrow(f"select user_id, day from {self.numbered} order by match_no")
        if not len(ids):
            raise NoResult(f"There are {selection.counted(0)} on {selection.span}.")
        valued = [name for own in evidence for name in own.values]
        values = context.partitions("values", valued) if selection.by_value else None
        self.matches = matches_of(context.settings, context.db, self.numbered, ids, dimensions, values)
        self.selection = weighed(selection, self.matches.weight)
        self.as_logged = self.numbered
        """The same, once for each spelling of a match's ids."""
        if spellings := [each.matches.spellings for each in evidence if each.matches.spellings]:
            own = context.partitions("spellings", spellings)
            self.as_logged = context.db.temporary(query("aliases/respelt", numbered=self.numbered, spellings=own))
        scans = self._scans()
        logged = {name for scan in scans for piece in scan.log_day.pieces for name in piece.slice.providers}
        self.providers = sorted({*selection.providers, *logged})
        if scans:
            self._retrievals = f"(from {self._retrievals} union all by name from {join_days(context, scans)})"

    def ranks(self, lookback: int) -> Ranks:
        return self.ranks_in(self._retrievals, self.providers, lookback)

    def unserved(self, lookback: int) -> Flags:
        """For each match, whether nothing was retrieved for its user in time."""
        sql = query("questions/served", numbered=self.as_logged, retrievals=self._retrievals)
        found = self.context.db.run(sql, lookback=lookback, lead=self.context.settings.lead_microseconds).fetchnumpy()
        return np.isin(np.arange(len(self.matches)), found["match"], invert=True)

    def ranks_in(self, retrievals: str, providers: Sequence[str], lookback: int) -> Ranks:
        """`retrievals` holds rows of `sql/dataset/retrievals.sql`."""
        of_request = ", retrieved_on, request_no" if self.selection.per_request else ""
        sql = query("questions/best_ranks", numbered=self.as_logged, retrievals=retrievals, of_request=of_request)
        found = self.context.db.run(sql, providers=providers, lookback=lookback, unranked=UNRANKED).fetchnumpy()
        ranks = np.full((len(providers), len(self.matches)), NOT_COVERED, np.int32)
        ranks[found["provider"], found["match"]] = found["rank"]
        return ranks

    def _usable(self, selection: Selection, joins_anew: bool) -> Selection:
        settings, horizon = self.context.settings, selection.days[-1].evidence.retrievals.horizon_minutes
        selection = _at_hand(self.context, self._stored, selection, horizon)
        if not joins_anew and self.lookback <= selection.lookback_days:
            return selection
        arrivals = last_arrivals(self.context, self._stored)
        if selection.days[-1].evidence.rules != InputFinder(settings, arrivals, self._stored).rules:
            raise NoResult(
                f"{selection.span} was published with {OTHER_RULES} "
                "than the settings have now. `recall run` restates the days whose logs still exist."
            )
        log, needed = settings.stage_logs[RETRIEVED], {day for each in selection.days for day in self._beyond(each)}
        log_days = (arrivals.on(log, day) for day in needed if day >= settings.start)
        self._earlier = {
            each.day: each for each in log_days if not (each.hold or each.expired) and is_at_hand(each, self._stored)
        }
        longer = f"a lookback of {counted(self.lookback, 'day')}"
        copies = ", or whose copies have passed dataset_retention_days" if settings.dataset_retention_days else ""
        return selection.only(
            lambda each: all(day >= settings.start for day in self._beyond(each)),
            f"{longer} reaches before the logs' start, {settings.start}",
        ).only(
            lambda each: self._earlier.keys() >= {*self._beyond(each)},
            f"{longer} needs retrieved logs that have expired, have changed or are not whole{copies}",
        )

    def _beyond(self, day: PublishedDay) -> list[date]:
        """The days of the lookback that a day's published retrievals do not cover."""
        return between(shift(day.day, -self.lookback), shift(day.day, -len(day.evidence.retrievals.digests)))

    def _scans(self) -> list[Scan]:
        matches = defaultdict(list)
        for each in self.selection.days:
            for day in self._beyond(each):
                matches[day].append(each.evidence.matches.as_logged)
        return [
            Scan(self._earlier[day], own, False, self.lookback)
            for day, own in sorted(matches.items())
            if self._earlier[day].pieces
        ]
