"""Finds the providers, stages, signals and relevant logs whose ids have nothing in common with the matches'."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import cached_property, lru_cache
from typing import NamedTuple

from recall.core.days import shift
from recall.core.names import ALL, RETRIEVED
from recall.core.queries import query
from recall.core.wording import counted, sentence
from recall.engines.duckdb.proposals import for_respelling
from recall.pipeline.context import StepContext
from recall.pipeline.inputs import BatchInputs
from recall.pipeline.validate.id_samples import IdSamples, event_count, providers_of
from recall.pipeline.validate.spelling import Difference, find_difference
from recall.planning.plan import Decision
from recall.sources.log_day import LogDay

FEWEST_EVENTS = 100
"""Fewer can all be strangers to the matches by chance."""
_ROLES = ("user", "item")

Ids = dict[str, set[str]]
"""By role."""


class Mismatch(NamedTuple):
    is_misspelt: bool
    """Whether the ids would be shared if they were spelt alike."""
    advice: str


class IdComparison:
    """Only a day of a log that holds no match's pair is read again."""

    def __init__(self, context: StepContext, inputs: BatchInputs) -> None:
        self._context, self._settings, self._inputs = context, context.settings, inputs
        self._paired = set(context.db.rows(query("validate/paired", inputs)))
        self._samples = IdSamples(context)
        self._ids_of_matches = lru_cache(maxsize=1)(self._read_ids_of_matches)

    @cached_property
    def _unseen(self) -> set[tuple[date, str, str]]:
        return set(self._context.db.rows(query("validate/unseen_roles", self._inputs)))

    def mismatches(self, decision: Decision) -> Iterator[Mismatch]:
        """For a unit of backward recall."""
        (day, _, stage, signal), evidence = decision.unit, decision.evidence[0]
        relevant = [each for each in evidence.matches.relevant if each.day == day and each.events]
        if signal != ALL:
            if stage == RETRIEVED and evidence.signals:
                yield from self._compare(day, f"the log {signal}", evidence.signals.events, "", relevant)
            return
        window = evidence.retrievals.window
        self._samples.forget_before(shift(day, -self._settings.lookback_days))
        if stage == RETRIEVED and window:
            yield from self._of_relevant_logs(day, evidence.matches.relevant, window)
        for provider in sorted({name for each in window for name in providers_of(each)}):
            subject = f"the provider {provider}" if provider else f"the log {stage}"
            unpaired = [each for each in window if (day, stage, each.day, provider) not in self._paired]
            yield from self._compare(day, subject, unpaired, provider, relevant, len(unpaired) == len(window))

    def _compare(
        self,
        day: date,
        subject: str,
        days: Sequence[LogDay],
        provider: str,
        relevant: Sequence[LogDay],
        is_all: bool = True,
    ) -> Iterator[Mismatch]:
        """Each day by itself, since a spelling can change overnight, and then all of them together."""
        readable = [each for each in days if not each.expired and event_count(each, provider)]
        groups = [[each] for each in readable] + [readable] * is_all
        groups = [group for group in groups if sum(event_count(each, provider) for each in group) >= FEWEST_EVENTS]
        matches = self._ids_of_matches(day) if groups else {}
        for group in groups if matches else ():
            for role in _ROLES:
                own = self._sample(group, [provider], role, matches[role])
                if not own.isdisjoint(matches[role]):
                    continue
                other = _ROLES[role == "user"]
                secret = matches[other] | self._sample(group, [provider], other, matches[other])
                if difference := find_difference(own, matches[role], secret):
                    yield self._misspelt(subject, "the matches", role, difference, [group[0], *relevant])
                    return
                is_whole = group is readable and len(readable) == sum(
                    bool(event_count(each, provider)) for each in days
                )
                # The few users of a quiet day can share nothing with a provider by chance.
                if is_whole and len(matches["user"]) >= FEWEST_EVENTS:
                    yield Mismatch(False, _unshared(subject, "a match's", role))

    def _of_relevant_logs(self, day: date, relevant: Sequence[LogDay], window: Sequence[LogDay]) -> Iterator[Mismatch]:
        """Their events make the matches, so they are compared with the retrieved log."""
        for own in (each for each in relevant if each.day == day and each.events >= FEWEST_EVENTS):
            for role in (each for each in _ROLES if (day, own.log.name, each) in self._unseen):
                subject, latest = f"the log {own.log.name}", window[-1]
                providers = [] if latest.expired else providers_of(latest)
                known = self._sample([latest], providers, role, set())
                ids = self._ids_of_matches(day, own.log.name)
                if difference := find_difference(ids[role], known, ids[_ROLES[role == "user"]]):
                    yield self._misspelt(subject, "the retrieved log", role, difference, [own, latest])
                else:
                    yield Mismatch(False, _unshared(subject, "in the retrieved log", role))

    def _misspelt(self, subject: str, other: str, role: str, difference: Difference, days: list[LogDay]) -> Mismatch:
        """`days` has a day of the subject's log, and then those of the other side."""
        fixes = []
        for own in days[:1] if difference.is_first_alone else days:
            piece = own.pieces[0]
            tried = for_respelling(self._context.db, piece.source, piece.part, role, difference.mended)
            fix = f"set {tried}" if tried else f"respell them with an expression for its {role}"
            fixes.append(f"in the log {own.log.name}, {fix}")
        ours, theirs = difference.shapes
        return Mismatch(
            True,
            f"{sentence(subject)} shares no {role} with {other}, but would if both spelt ids alike: it has {ours} for "
            f"{theirs}, where # is a digit and a is a letter. To mend that, {' and '.join(fixes)}.",
        )

    def _sample(self, days: Sequence[LogDay], providers: Iterable[str], role: str, sought: set[str]) -> set[str]:
        return set().union(*(self._samples.of(day, provider, role, sought) for provider in providers for day in days))

    def _read_ids_of_matches(self, day: date, log: str | None = None) -> Ids:
        ids: Ids = defaultdict(set)
        for role, id_ in self._context.db.rows(query("validate/match_ids", self._inputs), day=day, log=log):
            ids[role].add(id_)
        return ids


def _unshared(subject: str, other: str, role: str) -> str:
    return (
        f"{sentence(subject)} has {counted(FEWEST_EVENTS, 'event')} or more, but no {role} in a sample of them is "
        f"{other}. If that is unexpected, check its columns: {{{role}: ...}}, and how each log spells its ids."
    )
