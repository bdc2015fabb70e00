"""What would a change to retrieval have done to the same matches?"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise

import numpy as np

from recall.analysis import charts
from recall.analysis.answer import Answer, Row, Table
from recall.analysis.candidates import CandidateLog, Candidates, read_candidates
from recall.analysis.intervals import Estimate, Users
from recall.analysis.matches import Flags, Matches, Numbers, check_dimension
from recall.analysis.periods import Period, Selection
from recall.analysis.quotas import Ranks
from recall.analysis.replay import NOT_COVERED, UNRANKED, replaying
from recall.analysis.spelling import listed, points_interval
from recall.core.days import between, shift
from recall.core.errors import NoResult, UsageError
from recall.core.names import ALL, unmarked
from recall.core.progress import Track, track_in_log
from recall.core.wording import counted, percent, points, sentence
from recall.settings import Settings
from recall.settings.fields import suggestion


@dataclass(frozen=True)
class Change:
    candidates: CandidateLog | None = None
    without: Sequence[str] = ()
    depth: int | None = None
    """For every provider, and for the candidates."""
    lookback: int | None = None

    def __post_init__(self) -> None:
        if isinstance(self.candidates, list | tuple) and not self.candidates:
            raise UsageError("The list of the candidates' paths is empty.")
        if self.candidates is None and not self.without and self.depth is None and self.lookback is None:
            raise UsageError("Name a change to evaluate: a path of candidates, --without, --depth or --lookback.")
        if self.depth is not None and self.depth < 1:
            raise UsageError("A depth must be at least 1.")

    @property
    def label(self) -> str:
        parts = [] if self.candidates is None else ["adding the candidates"]
        parts += [f"switching off {listed(self.without)}"] if self.without else []
        parts += [] if self.depth is None else [f"keeping only the rows with a rank of at most {self.depth:,}"]
        parts += [] if self.lookback is None else [f"a lookback of {counted(self.lookback, 'day')}"]
        return listed(parts)


def evaluate(
    settings: Settings,
    change: Change,
    period: Period,
    signal: str = ALL,
    by: str | None = None,
    track: Track = track_in_log,
) -> Answer:
    check_dimension(settings, by)
    adds, dimensions = change.candidates is not None, [by] if by else []
    with replaying(
        settings, period, signal, track, lookback=change.lookback, dimensions=dimensions, joins_anew=adds
    ) as replay:
        selection, providers = replay.selection, replay.providers
        if unknown := [name for name in change.without if unmarked(name) not in providers]:
            advice = suggestion(unknown[0], providers)
            raise UsageError(f"There is no provider {unknown[0]!r} on {selection.span}. {advice}")
        candidates = None if change.candidates is None else read_candidates(replay, change.candidates)
        published = replay.ranks(selection.lookback_days)
        ranks = published if replay.lookback == selection.lookback_days else replay.ranks(replay.lookback)
    kept = {name: own for name, own in zip(providers, ranks, strict=True) if name not in map(unmarked, change.without)}
    before = np.asarray((published < NOT_COVERED).any(axis=0))
    return _Evaluation(change, selection, replay.lookback, replay.matches, before, kept, candidates).answer(by)


def spanned_days(days: Sequence[date], lookback: int) -> list[date]:
    """The days that batches of candidates serve: each for the longest gap between two, or else for the lookback."""
    lasts = max(((later - day).days - 1 for day, later in pairwise(days)), default=lookback)
    return sorted({each for day in days for each in between(day, shift(day, min(lasts, lookback)))})


class _Evaluation:
    """Pure."""

    def __init__(
        self,
        change: Change,
        selection: Selection,
        lookback: int,
        matches: Matches,
        before: Flags,
        kept: dict[str, Ranks],
        candidates: Candidates | None,
    ) -> None:
        self._change, self._selection, self._lookback, self._matches = change, selection, lookback, matches
        self._before, self._candidates = before, candidates
        self._lists = kept | ({"the candidates": candidates.ranks[0]} if candidates else {})
        limit = UNRANKED if change.depth is None else min(change.depth, UNRANKED - 1)
        self._after = np.zeros(len(matches), bool)
        for own in self._lists.values():
            self._after |= own <= limit
        self._alone = candidates.ranks[0] <= limit if candidates else None
        self._in_days = matches.on(spanned_days(candidates.days, lookback) if candidates else selection.dates)
        self._spanned = self._in_days & (candidates.is_served if candidates else True)
        own = self._lists.values()
        if (
            change.depth
            and not any((each < UNRANKED).any() for each in own)
            and any((each == UNRANKED).any() for each in own)
        ):
            raise NoResult(f"The retrievals of {selection.span} have no ranks, so a depth cannot be tried.")

    def answer(self, by: str | None) -> Answer:
        overall = self._row(np.arange(len(self._matches)))
        groups = self._matches.groups(by).items() if by else ()
        rows: list[Row] = [{"dimension": by, "segment": name} | self._row(own) for name, own in groups] or [overall]
        title = f"{sentence(self._change.label)}, on {self._selection.span}; gains are in points"
        days = {"first_day": self._selection.dates[0], "last_day": self._selection.dates[-1]}
        return Answer(
            [row | days for row in rows],
            self._sentence(overall),
            [*self._selection.notes, *self._on_ranks(), *self._on_span(overall)],
            [Table(title, list(map(_shown, rows)))],
            charts.intervals([(row.get("segment", ALL), *_gain(row)) for row in rows], "gain in recall"),
        )

    def _row(self, members: Numbers) -> Row:
        row = self._counts(members)
        spanned = self._counts(members[self._spanned[members]]) if self._candidates else dict.fromkeys(row)
        return row | {f"spanned_{name}": value for name, value in spanned.items()}

    def _counts(self, members: Numbers) -> Row:
        before, after, change, published = (
            self._before[members],
            self._after[members],
            self._change,
            self._selection.lookback_days,
        )
        gain = Users(self._matches.user[members]).gain(
            before,
            after,
            may_gain=bool(self._candidates) or self._lookback > published,
            may_lose=bool(change.without or change.depth) or self._lookback < published,
        )
        return {
            "matches": len(members),
            "alone": None if self._alone is None else int(self._alone[members].sum()),
            "covered_before": int(before.sum()),
            "covered_after": int(after.sum()),
            **dict(zip(("gain", "ci_low", "ci_high"), gain, strict=True)),
            "gained": int((after & ~before).sum()),
            "lost": int((before & ~after).sum()),
        }

    def _sentence(self, row: Row) -> str:
        before, after = (percent(row[f"covered_{when}"] / row["matches"]) for when in ("before", "after"))
        gain, subject = _gain(row), sentence(self._change.label)
        size = f"{points(gain.value)} points (95% interval {points_interval(gain)})"
        over = f"over {self._selection.counted(row['matches'])} on {self._selection.span}"
        if not row["gained"] and not row["lost"]:
            text = f"{subject} would have left recall at {before}: {size}, {over}."
        else:
            doubt = "" if gain.sign else " That is too noisy to be sure of a gain or a loss."
            text = f"{subject} would have taken recall from {before} to {after}: {size}, {over}.{doubt}"
        alone = (
            row["alone"] is not None
            and f" By themselves, the candidates cover {percent(row['alone'] / row['matches'])}."
        )
        return text + (alone or "")

    def _on_ranks(self) -> Iterator[str]:
        yield from self._candidates.notes if self._candidates else ()
        if not self._change.depth:
            return
        deepest = max((int(own.max(where=own < UNRANKED, initial=0)) for own in self._lists.values()), default=0)
        if 0 < deepest < self._change.depth:
            yield f"No match is covered from below rank {deepest:,}. Ranks that were not logged are untested."
        if names := [name for name, own in self._lists.items() if (own == UNRANKED).any()]:
            yield f"Rows with no ranks count at no depth, so what they cover is not counted for {listed(names)}."

    def _on_span(self, row: Row) -> Iterator[str]:
        if not (candidates := self._candidates):
            return
        user, dates = self._matches.user, self._selection.dates
        users, all_users = len(np.unique(user[candidates.has_user])), len(np.unique(user))
        days = len({*dates} & {*spanned_days(candidates.days, self._lookback)})
        parts = [f"{users:,} of the {all_users:,} users with matches"] if users < all_users else []
        parts += [f"{days} of the {len(dates)} days"] if days < len(dates) else []
        if not parts and not self._spanned.all():
            parts = ["some of the days on which their users have matches"]
        if parts and row["spanned_matches"]:
            gain = Estimate(*(row[f"spanned_{name}"] for name in ("gain", "ci_low", "ci_high")))
            before, after = (
                percent(row[f"spanned_covered_{when}"] / row["spanned_matches"]) for when in ("before", "after")
            )
            yield (
                f"The candidates span only {' and '.join(parts)}. "
                f"Among those, with {self._selection.counted(row['spanned_matches'])}, "
                f"recall goes from {before} to {after}: {points(gain.value)} points ({points_interval(gain)})."
            )
        elif parts:
            yield f"The candidates span only {' and '.join(parts)}, and no match is among those."
        if self._lookback and candidates.days[0] > shift(dates[0], -self._lookback) and candidates.days[1:]:
            yield (
                f"The candidates begin on {candidates.days[0]}, so they have less than a whole lookback for matches "
                f"before {shift(candidates.days[0], self._lookback)}."
            )


def _gain(row: Row) -> Estimate:
    return Estimate(row["gain"], row["ci_low"], row["ci_high"])


def _shown(row: Row) -> Row:
    counts = ("segment", "matches", "alone", "covered_before", "covered_after")
    shown = {name.replace("_", " "): row[name] for name in counts if row.get(name) is not None}
    return shown | {"gain": points(row["gain"]), "95% interval": points_interval(_gain(row))}
