"""What simulated seekers and employers do. Times are seconds since the first day began."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from recall.simulate.recommender import PROVIDERS, Recommendations
from recall.simulate.world import Market, Seekers

HOUR, DAY = 3600, 86_400
WEEKDAY_ACTIVITY = (1.25, 1.2, 1.1, 1.05, 0.95, 0.7, 0.75)
_EMAIL_CLICK_CHANCE = 0.06


@dataclass(frozen=True)
class Outcome:
    """A signal follows the one before it with some chance, after a delay that is cut off at its maturity."""

    chance: float
    mean_delay_days: float
    maturity_days: int


OUTCOMES = {
    "application": Outcome(0.62, 0.4, 3),
    "positive_connection": Outcome(0.4, 2.5, 10),
    "positive_outcome": Outcome(0.45, 4.0, 21),
}


def clicks(
    number: int, weekday: int, market: Market, seekers: Seekers, shown: Recommendations, random: np.random.Generator
) -> pd.DataFrame:
    """Clicks from search, drawn in proportion to each job's appeal, and from the day's email."""
    searcher = np.repeat(
        np.arange(len(market.seekers)), random.poisson(seekers.activity[market.seekers] * WEEKDAY_ACTIVITY[weekday])
    )
    appeal = market.fit[searcher] + market.pull
    # Adding Gumbel noise and taking the best draws each job in proportion to exp(appeal).
    found = np.argmax(appeal + np.log(1 / random.standard_exponential(appeal.shape, np.float32).clip(1e-12)), axis=1)

    sent = np.flatnonzero(shown.passed[-1] & (market.age[shown.job] >= 0))
    opened = sent[random.random(len(sent)) < _EMAIL_CLICK_CHANCE * WEEKDAY_ACTIVITY[weekday]]
    reader, mailed = shown.seeker[opened], shown.job[opened]
    # The provider that ranked a job highest gets the credit for it.
    ranks = shown.ranks[:, opened]
    credited = np.array(PROVIDERS)[np.argmin(ranks + random.random(ranks.shape), axis=0)]

    who = market.seekers[np.concatenate([searcher, reader])]
    hours = np.concatenate([random.triangular(0, 15, 24, len(searcher)), random.triangular(8, 9, 24, len(reader))])
    return pd.DataFrame(
        {
            "seeker": who,
            "job": market.jobs[np.concatenate([found, mailed])],
            "second": number * DAY + (hours * HOUR).astype(int),
            "source": [None] * len(searcher) + list(credited),
            "device": np.where(random.random(len(who)) < seekers.mobile_share[who], "mobile", "desktop"),
        }
    )


def outcomes(all_clicks: pd.DataFrame, random: np.random.Generator) -> dict[str, pd.DataFrame]:
    """Each signal's events. A seeker applies to a job once, and seldom after a casual click in an email."""
    events = all_clicks.sort_values("second", kind="stable").drop_duplicates(["seeker", "job"])
    events = events[events["source"].isna() | (random.random(len(events)) < 0.1)]
    events = events.assign(clicked=events["second"])
    found = {}
    for name, outcome in OUTCOMES.items():
        delay = (random.exponential(outcome.mean_delay_days * DAY, len(events)) + 60).astype(int)
        events = events.assign(second=events["second"] + delay)
        in_time = events["second"] - events["clicked"] < outcome.maturity_days * DAY
        events = found[name] = events[in_time & (random.random(len(events)) < outcome.chance)]
    return found
