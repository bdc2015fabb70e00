"""How often a day that is whole is taken for one that is not, and how often one that is cut short is caught.

`python -m benchmarks.holds` simulates small, bursty sites. With settings files, it judges those logs instead, in
which nothing may be missing.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, date, datetime
from pathlib import Path
from typing import NamedTuple

import numpy as np

from recall import pipeline
from recall.core.days import between, shift
from recall.planning.arrival import Arrivals
from recall.planning.scope import Scope
from recall.settings import Settings, load_settings
from recall.sources.catalog import Delivery, History
from recall.sources.profile import READING_RULES, USER_BITS, Profile, Slice

START, NOW = date(2020, 1, 6), datetime(2030, 1, 1, tzinfo=UTC)
DAYTIME = np.array([2, 1, 1, 1, 1, 2, 4, 7, 11, 14, 15, 15, 14, 14, 15, 14, 13, 12, 11, 11, 10, 8, 6, 4])
OPENING = np.where((np.arange(24) >= 8) & (np.arange(24) < 19), DAYTIME, 0)
CUTS = (6, 12, 18)


class Site(NamedTuple):
    name: str
    visits: int
    """On a usual weekday."""
    hours: np.ndarray
    weekend: float = 0.5
    sunday_hours: np.ndarray | None = None


SITES = [Site(f"{visits:,} visits a day", visits, DAYTIME) for visits in (20, 50, 150, 350, 1000, 5000)]
SITES += [
    Site(f"a shop with {visits} visits and shorter Sundays", visits, OPENING, 0.7, OPENING * (np.arange(24) < 16))
    for visits in (60, 300)
]
SITES += [Site("an office tool with 500 visits and 3% at weekends", 500, DAYTIME, 0.03)]


def simulated_days(site: Site, count: int, dice: np.random.Generator) -> Iterator[Slice]:
    """Days vary by 25% and hours by 50% beyond chance. One day in 30 is a holiday. A visit has 24 events or more."""
    for day in between(START, shift(START, count - 1)):
        shape = site.sunday_hours if day.weekday() == 6 and site.sunday_hours is not None else site.hours
        level = site.visits * dice.lognormal(0, 0.25) * (site.weekend if day.weekday() > 4 else 1)
        level *= dice.uniform(0.05, 0.5) if dice.random() < 1 / 30 else 1
        visits = dice.poisson(level * shape / site.hours.sum() * dice.gamma(4, 1 / 4, 24))
        hours = {hour: int(24 * dice.geometric(0.4, count).sum()) for hour, count in enumerate(visits) if count}
        bits = {hour: sum({1 << int(bit) for bit in dice.integers(USER_BITS, size=visits[hour])}) for hour in hours}
        yield Slice(day, sum(hours.values()), 0, 0, ("p",), False, 0, 0, hours={"p": hours}, user_bits=bits)


def cut(whole: Slice, end: int) -> Slice:
    hours = {hour: events for hour, events in whole.hours["p"].items() if hour < end}
    bits = {hour: whole.user_bits[hour] for hour in hours}
    return replace(whole, events=sum(hours.values()), hours={"p": hours}, user_bits=bits)


def held(days: list[Slice]) -> list[bool]:
    log = {"path": "{day}"}
    settings = Settings.model_validate({"name": "x", "start": days[0].day, "relevant": {"c": log}, "retrieved": log})
    [retrieved] = settings.stage_logs.values()
    files = {own.day: Profile(str(own.day), "", "", READING_RULES, days_seen=(own.day,), slices=(own,)) for own in days}
    history = History({day: Delivery((file,)) for day, file in files.items()})
    arrivals = Arrivals(settings, {retrieved.sources[0].id: history}, set(), NOW)
    return [bool(arrivals.shortfall(retrieved, each.day)) for each in days]


def simulate(count: int, seed: int) -> None:
    print(f"| site | held of {count:,} whole days | " + " | ".join(f"caught if cut at {end}:00" for end in CUTS) + " |")
    print("| --- | ---: |" + " ---: |" * len(CUTS))
    for number, site in enumerate(SITES):
        days = list(simulated_days(site, count, np.random.default_rng([seed, number])))
        caught = []
        for end in CUTS:
            damaged = {place for place in range(20, count, 10) if cut(days[place], end) != days[place]}
            found = held([cut(day, end) if place in damaged else day for place, day in enumerate(days)])
            caught.append(f"{np.mean([found[place] for place in damaged]):.0%}")
        print(f"| {site.name} | {sum(held(days))} | {' | '.join(caught)} |", flush=True)


def judge(files: list[Path]) -> None:
    print("| settings | days | days of logs | held |\n| --- | ---: | ---: | ---: |")
    for file in files:
        settings = load_settings(file)
        preview = pipeline.preview(settings, Scope(), now=NOW)
        catalog = {source: replace(history, whole=frozenset()) for source, history in preview.catalog.items()}
        arrivals = Arrivals(settings, catalog, set(), NOW)
        logs = [*settings.relevant_logs, *settings.stage_logs.values(), *settings.signal_logs.values()]
        days = between(settings.start, min(preview.plan.last_day, arrivals.days_with_events(logs[0])[-1]))
        reasons = [reason for log in logs for day in days if (reason := arrivals.shortfall(log, day))]
        print(f"| {file} | {len(days)} | {len(days) * len(logs)} | {len(reasons)} |", *reasons, sep="\n", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("settings", nargs="*", type=Path)
    parser.add_argument("--days", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.settings:
        judge(arguments.settings)
    else:
        simulate(arguments.days, arguments.seed)


if __name__ == "__main__":
    main()
