"""The simulated recommender: providers that retrieve, and stages that narrow their candidates down to an email."""

from dataclasses import dataclass

import numpy as np

from recall.simulate.world import Flags, Floats, Ints, Jobs, Market, Scenario

PROVIDERS = ("embedding", "keyword", "similar_seekers", "sponsored", "sequence")
STAGES = ("filtered", "scored", "ordered", "sent")
UNRANKED = 99
_SLATE = 10
_SERVED_A_DAY = 0.55
_INDEX_DELAY_DAYS = 3
_SCORE_THRESHOLD = 3.75
_EMAIL_CHANCE, _JOBS_IN_EMAIL = 0.075, 3


@dataclass(frozen=True)
class Recommendations:
    ranks: Ints
    """By provider, seeker and job; `UNRANKED` where the job was not retrieved."""
    passed: list[Flags]
    """For each stage, by seeker and job."""


def recommend(
    scenario: Scenario, number: int, market: Market, jobs: Jobs, random: np.random.Generator
) -> Recommendations:
    ranks = _retrieve(scenario, number, market, jobs, random)
    retrieved = (ranks < UNRANKED).any(axis=0)
    dropped = jobs.well_paid[market.jobs] if scenario.stories.harmful_filter else market.jobs % 13 < 5
    filtered = retrieved & ~dropped
    score = market.fit + 2 * (_quirk(market, 1) - 0.5)
    scored = filtered & (score > _SCORE_THRESHOLD)
    ordered = scored & (_quirk(market, 2) > 0.1)
    gets_email = random.random(len(market.seekers)) < _EMAIL_CHANCE
    sent = (_top(np.where(ordered, score, -np.inf), _JOBS_IN_EMAIL) < UNRANKED) & gets_email[:, None]
    return Recommendations(ranks, [filtered, scored, ordered, sent])


def _retrieve(scenario: Scenario, number: int, market: Market, jobs: Jobs, random: np.random.Generator) -> Ints:
    stories = scenario.stories
    progress = number / scenario.days if stories.improving_provider else 0.5
    served = np.flatnonzero(random.random(len(market.seekers)) < _SERVED_A_DAY)
    known = ~jobs.unparsed[market.jobs]
    indexed = known & (market.age >= _INDEX_DELAY_DAYS * stories.slow_index)

    def slate(signal: Floats, noise: float | Floats, pool: Flags) -> Ints:
        guess = signal[served] + noise * random.standard_normal((len(served), len(market.jobs)), dtype=np.float32)
        return _top(np.where(pool, guess, -np.inf), _SLATE)

    # Without the planted delay, providers favour no age, since a new job has had few days in which to be retrieved.
    timeless = market.taste_fit + market.title_fit
    keyword = slate(market.title_fit + 0 * market.taste_fit, 0.5, known)
    is_sponsored = market.jobs % 3 == 0
    slates = [
        slate(market.fit, 5.0 - 4.2 * progress, indexed),
        keyword,
        slate(market.taste_fit, 1.8, indexed),
        np.where(is_sponsored, keyword, UNRANKED)
        if stories.redundant_provider
        else slate(timeless, 6, known & is_sponsored),
        slate(timeless, 9.0 - 9.5 * min(progress, 0.85), indexed & (stories.improving_provider and progress >= 0.3)),
    ]
    ranks = np.full((len(PROVIDERS), len(market.seekers), len(market.jobs)), UNRANKED, dtype=np.int8)
    ranks[:, served] = slates
    return ranks  # type: ignore[return-value]


def _top(scores: Floats, count: int) -> Ints:
    """The rank of each row's best few finite scores."""
    best = np.argpartition(-scores, count, axis=1)[:, :count]
    best = np.take_along_axis(best, np.argsort(-np.take_along_axis(scores, best, axis=1), axis=1), axis=1)
    ranks = np.full(scores.shape, UNRANKED)
    np.put_along_axis(ranks, best, np.arange(1, count + 1), axis=1)
    return np.where(np.isfinite(scores), ranks, UNRANKED)


def _quirk(market: Market, salt: int) -> Floats:
    """A number in [0, 1) for each pair that stays the same from day to day, as a model's errors do."""
    mixed = (market.seekers[:, None] * 7919 + salt * 104_729) * (market.jobs * 6007 + 15_485_863) % 1_000_003
    return mixed / 1_000_003
