"""What the figures show and what to do about it, in plain sentences. Each rule is a pure function."""

import itertools
import shlex
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

import pandas as pd

from recall.analysis.compare import Comparison, Verdict, is_beyond_chance
from recall.analysis.drops import StageDrops
from recall.analysis.experiment import Outcome
from recall.analysis.funnel import Funnel
from recall.analysis.patterns import Pattern
from recall.analysis.selection import Selection
from recall.analysis.wording import experiments
from recall.analysis.wording.changes import has_own_change, own_sentences, step_words, supply_words
from recall.core.days import describe, shift
from recall.core.names import ALL, MISS_REASONS, UNKNOWN
from recall.core.statistics import Z_95
from recall.core.wording import about, counted, interval_of, listed, percent, points, sentence
from recall.metrics.experiments.measures import RECALL
from recall.metrics.experiments.results import BETTER, INVALID, WORSE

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
    leads: bool = False
    """A sudden fall is told first, since its stake still grows."""
    begins: tuple[date, ...] = ()
    """For a change, its first day, or the first and the last on which it may have begun."""

    def __str__(self) -> str:
        return f"{self.headline} {self.detail}"


class Orders(NamedTuple):
    """The providers from best to worst, by two measures."""

    first: list[str]
    second: list[str]
    only_near_ties: bool
    """Whether any two that change places are within 5% of each other, or within noise, by one of the measures."""


def ranked(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: (not finding.leads, -finding.stake))


def distinct(findings: Sequence[Finding]) -> list[Finding]:
    """Only the first of those that ask for the same next step, ranked."""
    return ranked({(each.advice, each.command): each for each in reversed(findings)}.values())


def command_for(days: Selection, *words: str) -> str:
    """A command about the same days and signal."""
    signal = [] if days.signal == ALL else ["--signal", days.signal]
    return shlex.join(["recall", *words, "--start", str(days.first), "--end", str(days.last), *signal])


def outages(stopped: Mapping[str, date], credit: pd.DataFrame, days: Selection) -> Iterator[Finding]:
    """`credit` has each provider's sole matches on each day."""
    for name, since in stopped.items():
        usual = credit.loc[(credit["provider"] == name) & (credit["day"] <= pd.Timestamp(since)), "sole"]
        if len(usual):
            yield Finding(
                "recall-by-provider",
                f"The provider {name} has stopped.",
                f"Until {since} it covered {about(usual.mean(), 'match', 'matches')} a day that no other provider did.",
                f"Find out whether {name} is down, or its log is lost. If it was retired, nothing is wrong.",
                stake=round(usual.mean() * sum(day > since for day in days.dates)),
                begins=(shift(since, 1),),
            )


def changes(found: Comparison, stopped: Collection[str], remarks: Mapping[str, str]) -> Iterator[Finding]:
    """A fall of the whole, and then each provider that moved. The headline already tells of a rise of the whole."""
    (overall, *providers), before, after = found.rows, found.before, found.after
    look = "Look for a release or an outage, and see whether it was meant.", command_for(after, "compare")
    if step_words(overall) == "fell":
        day, drop = overall["step_day"], overall["step_before"] - overall["step_after"]
        lost = round(drop * sum(each.matches for each in after.days if each.day >= day))
        names = listed([row["provider"] for row in providers if step_words(row) == "fell"])
        detail = f"At its earlier level, {about(lost, 'more match', 'more matches')} would be covered since."
        detail += f" It fell for {names}." if names else ""
        yield Finding(
            "recall", f"Recall fell by {points(drop, sign='')} points on {day}.", detail, *look, lost, True, (day,)
        )
    elif overall["verdict"] == Verdict.FELL and not overall["step_day"]:
        lost = round(-overall["change"] * overall["matches_after"])
        detail = f"At its level on {before.span}, about {lost:,} more of the matches on {after.span} would be covered."
        yield Finding(
            "recall",
            f"Recall fell by {points(-overall['change'], sign='')} points.",
            detail,
            *look,
            lost,
            begins=(after.first, after.last),
        )
    is_mix = overall["verdict"] in (Verdict.ROSE, Verdict.FELL) and any(own.is_mostly_mix for own in found.splits[:1])
    tested = [row for row in providers if row["ci_low"] is not None and row["provider"] not in stopped]
    for row in sorted(tested, key=lambda row: -abs(row["change"])):
        name, change = row["provider"], row["change"]
        is_own = has_own_change(row, len(providers), _FALSE_FINDING_RATE) and row["own_change"] * change > 0
        is_clear = is_own or is_beyond_chance(row, len(providers), _FALSE_FINDING_RATE)
        if not is_clear or abs(change) <= _LEAST_CHANGE * row["before"]:
            continue
        moved = f"{'rose' if change > 0 else 'fell'} from {percent(row['before'])} to {percent(row['after'])}."
        is_new = change > 0 and name not in before.days[0].evidence.providers
        said = [f"That is {points(change)} points ({interval_of(row, points)}) against {before.span}."]
        said += own_sentences([row]) if is_own and not is_beyond_chance(row, 1, 0.05) else ()
        said += [f"{sentence(supply)}."] if (supply := supply_words(found, name)) else []
        said += [remarks[name]] if name in remarks else []
        said += ["The mix of segments changed too, which may explain it."] if is_mix else []
        yield Finding(
            "recall-by-provider",
            f"The provider {name} was added, and its recall {moved}" if is_new else f"The recall of {name} {moved}",
            " ".join(said),
            *(
                look
                if change < 0
                else ("See how much of that no other provider covers.", command_for(after, "summary"))
            ),
            round(abs(change) * row["matches_after"]),
            begins=(row["step_day"],) if row["step_day"] else (after.first, after.last),
        )


def bottlenecks(funnel: Funnel, days: Selection, drops: Mapping[str, StageDrops]) -> Iterator[Finding]:
    what = "matches" if days.signal == ALL else f"matches with {days.signal}"
    on_days = "" if funnel.days == days.dates else f"On {describe(funnel.days)}, "
    for previous, stage in itertools.pairwise(funnel.stages):
        if stage.bottleneck and previous.precision:
            kept = (stage.precision or 0) / previous.precision
            at_random = min(stage.passed / kept, previous.passed) if kept else previous.passed
            stake = round(at_random - stage.passed)
            blame, advice = _leading_rule(drops.get(stage.stage), funnel.days)
            yield Finding(
                "funnel",
                f"The stage {stage.stage} is a bottleneck.",
                sentence(f"{on_days}it keeps {percent(stage.survival)} of the {what} that reach it, and precision ")
                + f"falls from {percent(previous.precision)} to {percent(stage.precision)}: "
                f"dropping candidates at random would keep about {stake:,} more.{blame}",
                advice,
                stake=stake,
            )


def _leading_rule(drops: StageDrops | None, days: Sequence[date]) -> tuple[str, str]:
    """What to add to a bottleneck's detail, and its advice."""
    rule = next((each for each in drops.rules if each.lost and each.reason != UNKNOWN), None) if drops else None
    if not (drops and rule and rule.lost >= _LEADING_REASON * drops.lost):
        said = f" No logged rule dropped a quarter of the {drops.lost:,} that it lost." if drops else ""
        return said, "Review its rules, and test a looser one."
    # Reasons may be of different days, so lifting a rule can also free a match that has another.
    said = (
        f"{'' if drops.days == days else f'on {describe(drops.days)}, '}the rule {rule.reason} dropped {rule.lost:,} "
        f"of the {drops.lost:,} that it lost, {rule.sole:,} of them with no other reason. Lifting it could give back "
        f"at most those {rule.lost:,}, which later stages may still drop."
    )
    return f" {sentence(said)}", f"Test a looser {rule.reason}."


def value_order(orders: Orders, covered: Mapping[Any, float], days: Selection) -> Iterator[Finding]:
    """Its stake is the largest lead by count that value overturns."""
    if not orders.only_near_ties:
        pairs = itertools.combinations(orders.second, 2)
        yield Finding(
            "values",
            "Weighing matches by value changes the providers' order.",
            f"By count it is {', '.join(orders.first)}; by value, {', '.join(orders.second)}.",
            "Compare providers by the measure that matters to you.",
            command_for(days, "summary", "--weight", "value"),
            round(max(covered[below] - covered[above] for above, below in pairs)),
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
            round(pattern.excess_misses * sum(each.stored for each in days.days) / searched),
        )


def leading_reasons(missed: Mapping[str, int]) -> Iterator[Finding]:
    """`not_matched` is left out: it is what remains when nothing in particular is wrong."""
    total = sum(missed.values())
    for reason, count in missed.items():
        if reason != "not_matched" and total >= ENOUGH_MATCHES and count >= _LEADING_REASON * total:
            headline = f"In {percent(count / total)} of misses, {MISS_REASONS[reason]}."
            yield Finding("misses", headline, f"That is {count:,} of {total:,}.", _REMEDIES[reason], stake=count)


def experiment_verdict(outcome: Outcome, section: str, span: str, matches: int = 0) -> Finding:
    """It stands under the days of `span`. Its stake is the leading variant's effect, over those days' `matches`."""
    row, (headline, detail) = outcome.primaries[0], experiments.verdict(outcome)
    detail = " ".join([detail, *experiments.any_difference(outcome)])
    is_over = row["days"] == row["planned_days"] or (outcome.has_ended and not row["planned_days"])
    otherwise = "It has ended. Look again if more of its days come in." if outcome.has_ended else "Let it run."
    what = "the gain against what got worse" if outcome.others(row, WORSE) else "the other metrics"
    advice = {
        BETTER: f"Weigh {what}, and decide whether to roll it out.",
        WORSE: "Do not roll it out as it is.",
        INVALID: "Mend the assignment of users, and start it again.",
    }
    return Finding(
        section,
        headline,
        detail if (own := experiments.span_of(outcome, row)) == span else f"{detail} It is measured on {own}.",
        advice.get(row["verdict"], "It has ended, so only a larger test can decide." if is_over else otherwise),
        shlex.join(["recall", "experiment", outcome.name]),
        round(abs(row["difference"]) * matches) if row["metric"] == RECALL and row["verdict"] in (BETTER, WORSE) else 0,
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


def compare_orders(first: Mapping[Any, float], second: Mapping[Any, float]) -> Orders:
    """Ranks providers by two counts of what they cover."""

    def are_close(more: float, fewer: float) -> bool:
        return fewer >= _NEAR_TIE * more or bool(more - fewer < Z_95 * (more + fewer) ** 0.5)

    by_first = sorted(first, key=lambda name: (-first[name], -second[name]))
    by_second = sorted(by_first, key=lambda name: -second[name])
    swapped = [(above, below) for above, below in itertools.combinations(by_first, 2) if second[below] > second[above]]
    close = all(are_close(first[a], first[b]) or are_close(second[b], second[a]) for a, b in swapped)
    return Orders(by_first, by_second, close)
