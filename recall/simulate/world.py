"""The people and jobs of the simulated board. Nothing here is real."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from recall.core.days import shift

Floats = NDArray[np.floating]
Ints = NDArray[np.signedinteger]
Flags = NDArray[np.bool_]

TITLES = {
    "healthcare": ["Nurse", "Pharmacist", "Caregiver", "Therapist"],
    "transport": ["Driver", "Dispatcher", "Courier", "Mechanic"],
    "software": ["Developer", "Tester", "Analyst", "Architect"],
    "retail": ["Cashier", "Merchandiser", "Buyer", "Stocker"],
    "hospitality": ["Cook", "Barista", "Housekeeper", "Server"],
    "trades": ["Electrician", "Plumber", "Welder", "Carpenter"],
    "education": ["Teacher", "Tutor", "Librarian", "Coach"],
    "finance": ["Accountant", "Auditor", "Teller", "Underwriter"],
}
LEVELS = {"": 0.5, "Senior": 0.15, "Lead": 0.1, "Night": 0.08, "Weekend": 0.07, "Apprentice": 0.1}
LOCALES = {"en_US": 0.5, "en_GB": 0.2, "en_CA": 0.12, "de_DE": 0.1, "fr_FR": 0.08}
VARIANTS = {"control": 0.4, "treatment": 0.4, "holdout": 0.2}
"""The holdout never gets an email, but jobs are still retrieved for it."""
JOB_LIFE_DAYS = 45
TASTE_SIZE = 6
_JOBS_A_DAY = 40
_NOTICE_DAYS = 7
# These 38% of jobs draw about 69% of the clicks.
_WELL_PAID_SHARE, _WELL_PAID_PULL = 0.38, 5.2


@dataclass(frozen=True)
class Stories:
    """The mechanisms planted in the world. Each can be switched off."""

    improving_provider: bool = True
    """`embedding` improves steadily, while the newcomer `sequence` competes with it for the few places in emails."""
    harmful_filter: bool = True
    """The first stage drops well-paid jobs, which have enough applicants already, and which seekers want most."""
    slow_index: bool = True
    """Most providers take three days to index a new job. Otherwise all know of a job a week before it is posted."""
    unparsed_title: bool = True
    """The title parser fails on most "Apprentice" jobs, so that no provider knows of them."""
    redundant_provider: bool = True
    """`sponsored` only repeats some of what `keyword` finds."""
    outage: bool = True
    """`similar_seekers` retrieves nothing on the last two days."""
    better_embedding: bool = True
    """In the experiment's treatment, `embedding` also learns what pay and freshness are worth to seekers."""
    paid_clicks: bool = True
    """Employers pay far more for a click from a seeker of the job's own occupation. Otherwise all pay the same."""


@dataclass(frozen=True)
class Logging:
    """How the site writes its logs. It changes nothing that happens, so the default gives the truth."""

    users_percent: int = 100
    """Of the seekers, whose retrievals and stages are logged."""
    requests_percent: int = 100
    has_aliases: bool = False
    """A quarter of the clicks are made logged out, and some jobs are retrieved under a repost's id."""


@dataclass(frozen=True)
class Scenario:
    last_day: date
    days: int = 63
    seekers: int = 4000
    seed: int = 1
    stories: Stories = Stories()
    logging: Logging = Logging()

    @property
    def experiment_from(self) -> int:
        """The number of the experiment's first day."""
        return self.days * 5 // 9

    @property
    def outage_from(self) -> int:
        return self.days - 2

    def day(self, number: int) -> date:
        return shift(self.last_day, number + 1 - self.days)


@dataclass(frozen=True)
class Seekers:
    category: Ints
    occupation: Ints
    locale: Ints
    taste: Floats
    activity: Floats
    """Clicks on an average day. A few seekers make most of them."""
    mobile_share: Floats
    variant: Ints


@dataclass(frozen=True)
class Jobs:
    category: Ints
    occupation: Ints
    level: Ints
    traits: Floats
    posted: Ints
    """The number of the day; negative for jobs older than the logs."""
    well_paid: Flags
    unparsed: Flags

    def title(self, job: int) -> str:
        occupation = list(TITLES.values())[self.category[job]][self.occupation[job]]
        return f"{list(LEVELS)[self.level[job]]} {occupation}".strip()


def make_seekers(count: int, random: np.random.Generator) -> Seekers:
    return Seekers(
        category=random.integers(len(TITLES), size=count),
        occupation=random.integers(4, size=count),
        locale=random.choice(len(LOCALES), count, p=list(LOCALES.values())),
        taste=random.normal(size=(count, TASTE_SIZE)).astype(np.float32),
        activity=np.minimum(random.lognormal(-1.1, 0.95, count), 8),
        mobile_share=random.beta(1.2, 0.8, count),
        variant=random.choice(len(VARIANTS), count, p=list(VARIANTS.values())),
    )


def make_jobs(scenario: Scenario, random: np.random.Generator) -> Jobs:
    posted = np.repeat(np.arange(-JOB_LIFE_DAYS, scenario.days + _NOTICE_DAYS), _JOBS_A_DAY)
    count = len(posted)
    level = random.choice(len(LEVELS), count, p=list(LEVELS.values()))
    traits = random.normal(size=(count, TASTE_SIZE))
    parser_fails = (level == list(LEVELS).index("Apprentice")) & (random.random(count) < 0.8)
    return Jobs(
        category=np.arange(count) % len(TITLES),
        occupation=random.integers(4, size=count),
        level=level,
        traits=(traits / np.linalg.norm(traits, axis=1, keepdims=True)).astype(np.float32),
        posted=posted,
        well_paid=random.random(count) < _WELL_PAID_SHARE,
        unparsed=parser_fails & scenario.stories.unparsed_title,
    )


@dataclass(frozen=True)
class Market:
    """One category's seekers and jobs on one day. Each matrix has a row a seeker and a column a job."""

    seekers: Ints
    jobs: Ints
    variant: Ints
    age: Ints
    taste_fit: Floats
    title_fit: Floats
    pull: Floats
    """The part of each job's appeal that the recommender does not see: its pay and its freshness."""

    def in_variant(self, name: str) -> Flags:
        members: Flags = self.variant == list(VARIANTS).index(name)
        return members

    @cached_property
    def fit(self) -> Floats:
        return self.taste_fit + self.title_fit


def market_on(number: int, category: int, seekers: Seekers, jobs: Jobs, stories: Stories) -> Market:
    who = np.flatnonzero(seekers.category == category)
    age = number - jobs.posted
    youngest = 0 if stories.slow_index else -_NOTICE_DAYS
    what = np.flatnonzero((jobs.category == category) & (age >= youngest) & (age < JOB_LIFE_DAYS))
    pull = np.log(_WELL_PAID_PULL) * jobs.well_paid[what] - age[what] / 25
    return Market(
        seekers=who,
        jobs=what,
        variant=seekers.variant[who],
        age=age[what],
        taste_fit=np.einsum("st,jt->sj", 1.3 * seekers.taste[who], jobs.traits[what]),
        title_fit=np.float32(1.2) * (seekers.occupation[who, None] == jobs.occupation[what]),
        pull=np.where(age[what] >= 0, pull, -np.inf).astype(np.float32),
    )
