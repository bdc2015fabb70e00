"""The drop detector on simulated series, beside a fixed threshold and a rolling z-score.

Run it with `python -m benchmarks.alerts`.
"""

import argparse
import time
from collections.abc import Callable

import numpy as np
import pandas as pd

from benchmarks.traffic import WEEKDAY_TRAFFIC, observe, true_recall
from recall.alerts.controls import detect_with_controls
from recall.alerts.detector import Detection, Episode, Panel, Thresholds, detect
from recall.alerts.mix import SegmentCounts, is_more_than_mix
from recall.core.statistics import Floats

WATCHED = 20
ONSET = 140
# Series of about 100 matches a day would otherwise be unarmed half of the time, and flatter the result.
THRESHOLDS = Thresholds(min_matches=0)
Openings = list[list[int]]
"""For each series, the days on which an incident opened."""


def ours(panel: Panel, confirm: Callable[[Episode], bool] = lambda _: True) -> Openings:
    opened: Openings = [[] for _ in panel.part]
    for episode in detect(panel, THRESHOLDS, confirm, watched=WATCHED).episodes:
        opened[episode.series].append(episode.opened)
    return opened


def simple(panel: Panel, rule: str) -> Openings:
    """Against the mean of the 28 days before. A run of alarms counts as one incident."""
    recall = pd.DataFrame((panel.part / np.maximum(panel.whole, 1)).T)
    past = recall.shift().rolling(28)
    alarms = recall < (0.9 * past.mean() if rule == "fixed" else past.mean() - 3 * past.std())
    return [np.flatnonzero(column).tolist() for column in (alarms & ~alarms.shift(fill_value=False)).to_numpy().T]


def all_three(panel: Panel) -> list[Openings]:
    return [ours(panel), simple(panel, "fixed"), simple(panel, "z")]


def delays(openings: Openings, onsets: np.typing.NDArray[np.intp]) -> Floats:
    """Days to detect, where 1 is the first day of the drop."""
    return np.array(
        [
            min((day - onset + 1 for day in days if day >= onset), default=np.inf)
            for days, onset in zip(openings, onsets, strict=True)
        ]
    )


def _incidents(found: Detection) -> Openings:
    """Episodes of one series that overlap are one incident."""
    opened: Openings = [[] for _ in found.history_days]
    ends = np.full(len(opened), -1.0)
    for each in sorted(found.episodes, key=lambda each: each.opened):
        opened[each.series] += [each.opened] if each.window[0] > ends[each.series] else []
        ends[each.series] = max(ends[each.series], each.resolved or np.inf)
    return opened


def with_controls(random: np.random.Generator, sites: int, providers: int, own_noise: float, size: int) -> None:
    """Each site's providers share 4% of noise between days, and each has some of its own."""
    groups = np.arange(sites * providers).reshape(sites, providers)
    onsets, place = ONSET + np.arange(sites) % 7, groups.ravel() % providers

    def both(days: int, change: float, changing: int = 1) -> list[Openings]:
        """The first providers of each site change."""
        own = true_recall(random, groups.size, days, own_noise) / true_recall(random, 1, days, 0)
        has_changed = (np.arange(days) >= onsets.repeat(providers)[:, None]) & (place < changing)[:, None]
        shared = true_recall(random, sites, days, 0.04).repeat(providers, axis=0)
        panel = observe(random, shared * own * (1 - place / 8)[:, None] * (1 + change * has_changed), size)
        # A site has about four series for each provider, of which one gets a second look.
        controlled = detect_with_controls(panel, groups.tolist(), THRESHOLDS, watched=WATCHED * 5 // 4)
        return [_incidents(each) for each in (controlled, detect(panel, THRESHOLDS, watched=WATCHED))]

    setting = f"{providers} providers, {own_noise:.0%} of their own noise, at {size:,}"
    row(
        f"{setting}: false incidents a series-year", [f"{np.mean([*map(len, each)]):.2f}" for each in both(28 + 365, 0)]
    )
    found = [delays(each[::providers], onsets) for each in both(ONSET + 35, -0.1)]
    row(
        "a 10% drop seen within 3 days, and its median days",
        [f"{np.mean(each <= 3):.0%}, {np.median(each):g}" for each in found],
    )
    found = [delays(each[2::providers], onsets) for each in both(ONSET + 35, 0.3, 2)]
    row("a provider pages within 28 days of two others' 30% rise", [f"{np.mean(each <= 28):.1%}" for each in found])


def row(measure: str, cells: list[str]) -> None:
    print(f"| {measure} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=500)
    parser.add_argument("--day-noise", type=float, default=0.02)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--controls", action="store_true", help="measure providers watched against each other instead")
    arguments = parser.parse_args()
    random, runs = np.random.default_rng(arguments.seed), arguments.runs
    onsets = ONSET + np.arange(runs) % 7
    if arguments.controls:
        row("measure", ["with the control", "without"])
        for providers, own_noise, size in ((4, 0.01, 50_000), (3, 0.01, 50_000), (4, 0.02, 50_000), (4, 0.01, 2000)):
            with_controls(random, runs // providers, providers, own_noise, size)
        return

    def recall(days: int) -> Floats:
        return true_recall(random, runs, days, arguments.day_noise)

    def elapsed(days: int) -> Floats:
        return np.array(np.arange(days) - onsets[:, None] + 1, dtype=np.float64)

    row("measure", ["this detector", "fixed 10%", "rolling z-score"])
    row("---", ["---"] * 3)
    for size in (100, 2000, 50_000):
        panel = observe(random, recall(28 + 365), size)
        row(
            f"false incidents a series-year, {size:,} matches a day",
            [f"{sum(map(len, each)) / runs:.2f}" for each in all_three(panel)],
        )
    for drop, size in ((0.1, 50_000), (0.2, 2000)):
        found = all_three(observe(random, recall(ONSET + 35) * (1 - drop * (elapsed(ONSET + 35) > 0)), size))
        row(
            f"median days to detect a {drop:.0%} drop at {size:,}",
            [f"{np.median(delays(each, onsets)):g}" for each in found],
        )

    # On day one, 7-day recall loses only what that day's retrievals alone would have covered: taken as an eighth.
    out = elapsed(ONSET + 8).clip(0, 8)
    week, same_day = (observe(random, recall(ONSET + 8) * left, 2000) for left in (1 - out / 8, 0.3 * (out == 0)))
    traffic = 1e5 * WEEKDAY_TRAFFIC[np.arange(ONSET + 8) % 7] * random.lognormal(0, 0.1, out.shape) * (out == 0)
    volume = Panel(traffic, traffic.copy(), traffic, np.ones(runs, dtype=bool))
    whole, without_volume = (
        np.min([delays(ours(each), onsets) for each in watched], axis=0)
        for watched in ((week, same_day, volume), (week, same_day))
    )
    others = [f"{np.mean(delays(each, onsets) == 1):.1%}" for each in all_three(week)[1:]]
    row("a provider's outage caught on day one, at 2,000", [f"{np.mean(whole == 1):.1%}", *others])
    row("the same when it logs junk at its usual volume", [f"{np.mean(without_volume == 1):.1%}", *others])

    found = all_three(observe(random, recall(ONSET + 97) * (1 - 0.15 * elapsed(ONSET + 97).clip(0, 90) / 90), 50_000))
    row(
        "a 15% drift over 90 days caught by then, at 50,000",
        [f"{np.mean(delays(each, onsets) <= 90):.1%}" for each in found],
    )

    # A segment with less than half the recall of the other grows from 30% to 50% of the matches.
    level, weak = recall(ONSET + 35), np.where(elapsed(ONSET + 35) > 0, 0.5, 0.3)
    parts = [observe(random, level * 1.2, 50_000 * (1 - weak)), observe(random, level * 0.53, 50_000 * weak)]
    covered, matches = np.stack([each.part for each in parts], axis=1), np.stack([each.whole for each in parts], axis=1)
    mixed = Panel(covered.sum(axis=1), matches.sum(axis=1), parts[0].effective + parts[1].effective, parts[0].is_volume)

    def confirm(episode: Episode) -> bool:
        return is_more_than_mix(
            episode, {"kind": SegmentCounts(["strong", "weak"], covered[episode.series], matches[episode.series])}
        )

    found = [ours(mixed, confirm), *all_three(mixed)[1:]]
    row(
        "a shift of mix alone pages within 28 days, at 50,000",
        [f"{np.mean(delays(each, onsets) <= 28):.1%}" for each in found],
    )

    panel = observe(random, true_recall(random, 500, 365, arguments.day_noise), 2000)
    started = time.perf_counter()
    detect(panel, THRESHOLDS)
    row("seconds to check 500 series with a year of history", [f"{time.perf_counter() - started:.1f}", "", ""])


if __name__ == "__main__":
    main()
