"""The simulated recommender: providers that retrieve, and stages that narrow their candidates down to an email."""

from dataclasses import dataclass

import numpy as np

from recall.simulate.world import Flags, Floats, Ints, Jobs, Market, Scenario

PROVIDERS = ("embedding", "keyword", "similar_seekers", "sponsored", "sequence")
STAGES = ("filtered", "scored", "ordered", "sent")
RULES = ("enough_applicants", "pay_above_profile")
OFFLINE_PROVIDER = "fresh_jobs"
UNRANKED = 99
_SLATE = 6
_SERVED_A_DAY = 0.55
_INDEX_DELAY_DAYS = 3
_NEWCOMER_FROM = 0.2
_OFFLINE_SLATE, _FRESH_DAYS = 3, 14
# Set so that the stages keep about 31%, 10%, 9% and 3% of the retrieved positive outcomes.
_SCORE_THRESHOLD = 2.95
_EMAIL_CHANCE = 0.33


@dataclass(frozen=True)
class Recommendations:
    """The day's candidates: pairs of a row and a column of the market."""

    seeker: Ints
    job: Ints
    ranks: Ints
    """By provider and candidate; `UNRANKED` where the provider did not retrieve it."""
    passed: list[Flags]
    """By stage and candidate."""
    dropped: list[Flags]
    """By rule of the first stage, and candidate."""


def recommend(
    scenario: Scenario, number: int, market: Market, jobs: Jobs, random: np.random.Generator
) -> Recommendations:
    served = np.flatnonzero(random.random(len(market.seekers)) < _SERVED_A_DAY)
    slates = _retrieve(scenario, number, market, served, ~jobs.unparsed[market.jobs], random)
    row, job = np.nonzero(slates.min(axis=0) < UNRANKED)
    seeker = served[row]

    def quirk(salt: int) -> Floats:
        """A number in [0, 1) for each pair that stays the same from day to day, as a model's errors do."""
        return (
            (market.seekers[seeker] * 7919 + salt * 104_729)
            * (market.jobs[job] * 6007 + 15_485_863)
            % 1_000_003
            / 1_000_003
        )

    filtered = ~jobs.well_paid[market.jobs[job]] if scenario.stories.harmful_filter else quirk(3) < 0.62
    scored = filtered & (market.fit[seeker, job] + 2 * (quirk(1) - 0.5) > _SCORE_THRESHOLD)
    ordered = scored & (quirk(2) > 0.1)
    sent = (
        ordered
        & (random.random(len(served)) < _EMAIL_CHANCE)[row]
        & (quirk(4) < 0.75)
        & ~market.in_variant("holdout")[seeker]
    )
    dropped = [~filtered & (quirk(5) < 0.9), ~filtered & (quirk(5) > 0.8)]
    return Recommendations(seeker, job, slates[:, row, job], [filtered, scored, ordered, sent], dropped)


def retrieve_offline(market: Market, jobs: Jobs, shown: Recommendations, random: np.random.Generator) -> list[Ints]:
    """The seekers, jobs and ranks of a retriever that is not deployed, replayed on the morning's requests.

    It knows a job from the day of its posting, but keeps only recent ones. Like the others, it sees no click.
    """
    served = np.unique(shown.seeker)
    pool = np.flatnonzero((market.age >= 0) & (market.age <= _FRESH_DAYS) & ~jobs.unparsed[market.jobs])
    fit = market.fit[np.ix_(served, pool)]
    ranks = _top(fit + 3 * random.standard_normal(fit.shape, dtype=np.float32), _OFFLINE_SLATE)
    row, column = np.nonzero(ranks < UNRANKED)
    return [market.seekers[served[row]], market.jobs[pool[column]], ranks[row, column]]


def _retrieve(
    scenario: Scenario, number: int, market: Market, served: Ints, known: Flags, random: np.random.Generator
) -> Ints:
    """Each provider's ranks, by served seeker and job."""
    stories = scenario.stories
    progress = number / scenario.days if stories.improving_provider else 0.5
    indexed = known & (market.age >= _INDEX_DELAY_DAYS) if stories.slow_index else known

    def slate(signal: Floats, noise: float, pool: Flags) -> Ints:
        guess = signal[served] + noise * random.standard_normal((len(served), len(market.jobs)), dtype=np.float32)
        return _top(np.where(pool, guess, -np.inf))

    keyword = slate(market.title_fit, 0.5, known)
    is_sponsored = market.jobs % 3 == 0
    treated = market.in_variant("treatment") & (stories.better_embedding and number >= scenario.experiment_from)
    has_launched = stories.improving_provider and progress >= _NEWCOMER_FROM
    return np.stack(
        [
            slate(market.fit + treated[:, None] * np.maximum(market.pull, -9), 6.4 * 0.115**progress, indexed),
            keyword,
            slate(market.taste_fit, 1.8, indexed & (not stories.outage or number < scenario.outage_from)),
            np.where(is_sponsored, keyword, UNRANKED)
            if stories.redundant_provider
            else slate(market.fit, 6, known & is_sponsored),
            slate(market.fit, 7 * 0.11**progress, indexed & has_launched),
        ]
    )


def _top(scores: Floats, size: int = _SLATE) -> Ints:
    """The rank of each row's best few finite scores. `scores` is used up."""
    ranks = np.full(scores.shape, UNRANKED, dtype=np.int8)
    rows = np.arange(len(scores))
    for rank in range(1, size + 1):
        best = scores.argmax(axis=1)
        found = np.isfinite(scores[rows, best])
        ranks[rows[found], best[found]] = rank
        scores[rows, best] = -np.inf
    return ranks
