"""What the figures show and what to do about it, in plain sentences. Each rule is a pure function."""

import itertools
import shlex
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import NormalDist
from typing import Any, NamedTuple

from recall.analysis.answer import Row
from recall.analysis.compare import Verdict
from recall.analysis.experiment_summary import ExperimentSummary
from recall.analysis.funnel import Funnel
from recall.analysis.intervals import Estimate
from recall.analysis.patterns import Pattern
from recall.analysis.periods import Selection
from recall.analysis.spelling import listed, points_interval
from recall.analysis.supply import Supply, spell_supply
from recall.core.days import describe
from recall.core.names import ALL, MISS_REASONS
from recall.core.statistics import Z_95
from recall.core.wording import counted, percent, points, sentence
from recall.metrics.experiments.measures import RECALL
from recall.metrics.experiments.results import BETTER, INVALID, WORSE

MOST_FINDINGS = 5
ENOUGH_MATCHES = 100
_FALSE_FINDING_RATE = 0.01
_LEAST_CHANGE = 0.05
_NEAR_TIE = 0.95
_LEADING_REASON = 0.25
_REMEDIES = {
    "user_not_served": "Retrieve for more users, or more often.",
    "item_not_in_pool": "Find out why these items are not in the pool, or enter it late.",
    "retrieved_too_late": "Retrieve earlier, and check that the logs' clocks agree.",
    "not_matched": "Read a sample, to see what the providers overlook.",
}


class Finding(NamedTuple):
    section: str
    """The id of the section that shows it."""
    headline: str
    detail: str
    advice: str
    command: str = ""
    stake: int = 0
    """How many of the range's matches it is about."""

    def __str__(self) -> str:
        return f"{self.headline} {self.detail}"


class Orders(NamedTuple):
    """The providers from best to worst, by two measures."""

    first: list[str]
    second: list[str]
    only_near_ties: bool
    """Whether any two that change places are within 5% of each other, or within noise, by one of the measures."""


def ranked(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: -finding.stake)


def command_for(days: Selection, *words: str) -> str:
    """A command about the same days and signal."""
    signal = [] if days.signal == ALL else ["--signal", days.signal]
    return shlex.join(["recall", *words, "--start", str(days.dates[0]), "--end", str(days.dates[-1]), *signal])


def fall(change: Row, before: Selection, after: Selection) -> Iterator[Finding]:
    """A rise asks for nothing, and the headline already tells of it."""
    if change["verdict"] == Verdict.FELL:
        lost = round(-change["change"] * change["matches_after"])
        yield Finding(
            "recall",
            f"Recall fell by {points(-change['change'], sign='')} points.",
            f"At its level on {before.span}, about {lost:,} more of the matches on {after.span} would be covered.",
            "See what changed, and whether it was meant.",
            command_for(after, "compare"),
            lost,
        )


def movers(
    changes: Mapping[str, Row], before: Selection, after: Selection, supply: Supply, remarks: Mapping[str, str]
) -> Iterator[Finding]:
    """Among many providers, one would often pass a 95% interval by chance, so a finding takes a wider one."""
    own = {name: row for name, row in changes.items() if name != ALL and row["ci_low"] is not None}
    widening = NormalDist().inv_cdf(1 - _FALSE_FINDING_RATE / 2 / max(len(own), 1)) / Z_95
    for name, row in own.items():
        change = Estimate(row["change"], row["ci_low"], row["ci_high"])
        margin = widening * max(row["ci_high"] - row["change"], row["change"] - row["ci_low"])
        if abs(row["change"]) <= max(margin, _LEAST_CHANGE * row["before"]):
            continue
        has_risen, values = row["change"] > 0, f"from {percent(row['before'])} to {percent(row['after'])}"
        headline = f"The recall of {name} {'rose' if has_risen else 'fell'} {values}."
        if has_risen and name not in before.days[0].evidence.providers:
            headline = f"The provider {name} is new, and its recall rose {values}."
        detail = [f"That is {points(change.value)} points ({points_interval(change)}) against {before.span}."]
        if moved := spell_supply(supply[name]) if name in supply else []:
            detail.append(f"{sentence(listed(moved))}.")
        yield Finding(
            "recall-by-provider",
            headline,
            " ".join([*detail, *filter(None, [remarks.get(name)])]),
            "See how much of that no other provider covers." if has_risen else "Look for a release or an outage of it.",
            command_for(after, "summary" if has_risen else "compare"),
            round(abs(row["change"]) * row["matches_after"]),
        )


def bottlenecks(funnel: Funnel, days: Selection) -> Iterator[Finding]:
    what = "matches" if days.signal == ALL else f"matches with {days.signal}"
    on_days = "" if funnel.days == days.dates else f"On {describe(funnel.days)}, "
    for previous, stage in itertools.pairwise(funnel.stages):
        if stage.bottleneck and previous.precision:
            kept = (stage.precision or 0) / previous.precision
            at_random = min(stage.passed / kept, previous.passed) if kept else previous.passed
            yield Finding(
                "funnel",
                f"The stage {stage.stage} is a bottleneck.",
                sentence(f"{on_days}it keeps {percent(stage.survival)} of the {what} that reach it, and precision ")
                + f"falls from {percent(previous.precision)} to {percent(stage.precision)}: "
                "dropping candidates at random would do better.",
                "Review its rules, and test a looser one.",
                stake=round(at_random - stage.passed),
            )


def missed_patterns(patterns: Sequence[Pattern], searched: int, span: str, days: Selection) -> Iterator[Finding]:
    """They come from the `searched` matches of `span`, so their stakes are scaled to all of the range's."""
    their = "Their" if span == days.span else f"On {span}, their"
    for pattern in patterns:
        yield Finding(
            "patterns",
            f"Matches where {pattern.pattern} are missed more than the rest.",
            f"{their} recall is {percent(pattern.recall)} against {percent(pattern.rest_recall)}, which is "
            f"{counted(pattern.excess_misses, 'excess miss', 'excess misses')}, "
            f"mostly because {MISS_REASONS[pattern.reason]}.",
            _REMEDIES[pattern.reason],
            command_for(days, "misses", "--sample", "50") if pattern.reason == "not_matched" else "",
            round(pattern.excess_misses * sum(each.matches for each in days.days) / searched),
        )


def leading_reasons(missed: Mapping[str, int]) -> Iterator[Finding]:
    """`not_matched` is left out: it is what remains when nothing in particular is wrong."""
    total = sum(missed.values())
    for reason, count in missed.items():
        if reason != "not_matched" and total >= ENOUGH_MATCHES and count >= _LEADING_REASON * total:
            headline = f"In {percent(count / total)} of misses, {MISS_REASONS[reason]}."
            yield Finding("misses", headline, f"That is {count:,} of {total:,}.", _REMEDIES[reason], stake=count)


def verdicts(outcome: ExperimentSummary, section: str, span: str, matches: int = 0) -> Iterator[Finding]:
    """It stands under the days of `span`. Its stake is a variant's effect on recall, over those days' `matches`."""
    advice = {
        BETTER: "Weigh the other metrics, and decide whether to roll it out.",
        WORSE: "Do not roll it out as it is.",
        INVALID: "Mend the assignment of users, and start it again.",
    }
    for row in outcome.primaries:
        otherwise = "Let it run, or give it more users."
        if row["days"] == row["planned_days"] or (outcome.has_ended and not row["planned_days"]):
            otherwise = "It has ended, so only a larger test can decide."
        elif outcome.has_ended:
            otherwise = "It has ended. Look again if more of its days come in."
        headline, detail = outcome.verdict(row)
        has_stake = row["metric"] == RECALL and row["verdict"] in (BETTER, WORSE)
        yield Finding(
            section,
            headline,
            detail if outcome.span_of(row) == span else f"{detail} It is measured on {outcome.span_of(row)}.",
            advice.get(row["verdict"], otherwise),
            shlex.join(["recall", "experiment", outcome.name]),
            round(abs(row["difference"]) * matches) if has_stake else 0,
        )


def organic_order(orders: Orders, attributed: int, matches: int) -> Iterator[Finding]:
    if matches - attributed >= ENOUGH_MATCHES and not orders.only_near_ties:
        yield Finding(
            "organic",
            "Counting only organic matches changes the providers' order.",
            f"The recommender caused {percent(attributed / matches)} of matches. On all matches it is "
            f"{', '.join(orders.first)}; on organic ones, {', '.join(orders.second)}.",
            "Compare providers on organic matches, or in a holdout.",
            stake=attributed,
        )


def compare_orders(first: Mapping[Any, int], second: Mapping[Any, int]) -> Orders:
    """Ranks providers by two counts of what they cover."""

    def are_close(more: int, fewer: int) -> bool:
        return fewer >= _NEAR_TIE * more or bool(more - fewer < Z_95 * (more + fewer) ** 0.5)

    by_first = sorted(first, key=lambda name: (-first[name], -second[name]))
    by_second = sorted(by_first, key=lambda name: -second[name])
    swapped = [(above, below) for above, below in itertools.combinations(by_first, 2) if second[below] > second[above]]
    close = all(are_close(first[a], first[b]) or are_close(second[b], second[a]) for a, b in swapped)
    return Orders(by_first, by_second, close)
