"""What an experiment measures, as sums for each user. Pure."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from recall.core.names import ALL, RETRIEVED
from recall.core.statistics import Flags, Floats, Numbers

RECALL, PER_USER, CLICK_THROUGH, CONVERSION = "recall", "per_user", "click_through", "conversion"


class Metric(NamedTuple):
    metric: str = RECALL
    signal: str = ALL
    stage: str = RETRIEVED
    provider: str = ALL

    @property
    def label(self) -> str:
        if self.metric == PER_USER:
            return f"{'matches' if self.signal == ALL else self.signal} per user"
        if self.metric != RECALL:
            return "click-through" if self.metric == CLICK_THROUGH else f"conversion to {self.signal}"
        retrieved = "overall recall" if self.provider == ALL else f"recall of {self.provider}"
        what = retrieved if self.stage == RETRIEVED else f"recall at {self.stage}"
        return what if self.signal == ALL else f"{what} for {self.signal}"


class Deliveries(NamedTuple):
    """What the last stage delivered to users once they had entered."""

    stage: str
    on_days: Flags
    user: Numbers
    day: Numbers
    pairs: Floats
    led_to: Flags
    """For each match, whether one of these deliveries covers it."""


class PrePeriod(NamedTuple):
    """The matches from before their user entered. It has no signals, which may have come after the entry."""

    user: Numbers
    covered: dict[tuple[str, str], Flags]


@dataclass(frozen=True)
class Observations:
    """An experiment's matches. Its users are numbered, and so are its days, from 0 at its start."""

    arms: dict[str, int]
    """All assigned users, by variant."""
    arm_of_user: Numbers
    entry_day_of_user: Numbers
    user: Numbers
    day: Numbers
    signalled: dict[str, Flags]
    """For each match; `(all)` is true throughout."""
    covered: dict[tuple[str, str], Flags]
    """For each match, by stage and provider."""
    published: dict[tuple[str, str], Flags]
    """For each day, by stage and signal."""
    days_to_come: dict[tuple[str, str], int] | None
    """By stage and signal, the days that may yet be published. None without a planned end."""
    deliveries: Deliveries | None
    pre_period: PrePeriod


class Sums(NamedTuple):
    """For each user. A metric is the sum of `top` over the sum of `bottom`."""

    metric: Metric
    on_days: Flags
    top: Floats
    bottom: Floats

    @property
    def days(self) -> int:
        return int(self.on_days.sum())


def user_sums(seen: Observations, first_days: int | None = None) -> Iterator[Sums]:
    """Each metric over the days on which its stage and signal are published, or over the first few of those."""

    def by_user(chosen: Flags) -> Floats:
        return _count(seen, seen.user[chosen])

    for (stage, signal), all_days in seen.published.items():
        days = all_days & (np.cumsum(all_days) <= (first_days or len(all_days)))
        if not days.any():
            continue
        counted = days[seen.day] & seen.signalled[signal]
        matches = by_user(counted)
        for (covering, provider), covered in seen.covered.items():
            if covering == stage:
                yield Sums(Metric(RECALL, signal, stage, provider), days, by_user(counted & covered), matches)
        if stage == RETRIEVED:
            yield Sums(Metric(PER_USER, signal), days, matches, np.ones_like(matches))
        if (sent := seen.deliveries) and sent.stage == stage and (days := days & sent.on_days).any():
            delivered = np.bincount(sent.user, sent.pairs * days[sent.day], len(seen.arm_of_user)).astype(float)
            metric = Metric(CLICK_THROUGH if signal == ALL else CONVERSION, signal, stage)
            yield Sums(metric, days, by_user(counted & days[seen.day] & sent.led_to), delivered)


def pre_period_values(seen: Observations, metric: Metric) -> Floats | None:
    """For each user, what is likeliest to predict the metric. It is 0 for a user with no matches before entry."""
    earlier = seen.pre_period
    if not len(earlier.user):
        return None
    matches = _count(seen, earlier.user)
    if metric.metric == PER_USER:
        return matches
    covered = _count(seen, earlier.user[earlier.covered[metric.stage, metric.provider]])
    # For recall, how many more were covered than is usual: so no matches is no news, and not a recall of zero.
    return covered - matches * (covered.sum() / matches.sum()) if metric.metric == RECALL else covered


def _count(seen: Observations, users: Numbers) -> Floats:
    return np.bincount(users, minlength=len(seen.arm_of_user)).astype(float)
