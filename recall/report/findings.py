"""The report's opening: what the diagnosis found, in plain sentences."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from recall.core.names import ALL, MISS_REASONS
from recall.core.wording import counted, percent
from recall.metrics.experiments.inference import MIN_USERS
from recall.report.diagnosis import Diagnosis, Movement
from recall.report.incident_section import causes

_MAX_MOVERS = 3
_NEGLIGIBLE = 0.005
_ENOUGH_COVERED = 100
_MOSTLY_OUR_OWN = 0.25


class Finding(NamedTuple):
    section: str
    """The id of the section that shows it."""
    headline: str
    detail: str

    def __str__(self) -> str:
        return f"{self.headline} {self.detail}".strip()


def findings(diagnosis: Diagnosis) -> list[Finding]:
    parts = (_overall, _incidents, _health, _movers, _bottlenecks, _redundant, _missed, _experiments, _own_clicks)
    return [finding for part in parts for finding in part(diagnosis)]


def _overall(diagnosis: Diagnosis) -> Iterator[Finding]:
    covered, matches = diagnosis.overall()
    if not matches:
        yield Finding("recall", "There were no matches on these days.", "")
        return
    detail = ""
    if diagnosis.movements:
        before, after, days, moved = diagnosis.movements[0].recall
        verb = "held steady:" if not moved else "rose from" if after > before else "fell from"
        detail = f"Recall {verb} {percent(before)} in the first {days} days {'to' if moved else 'and'} "
        detail += f"{percent(after)} in the last {days}."
    yield Finding(
        "recall", f"Retrieval covered {percent(covered / matches)} of {counted(matches, 'match', 'matches')}.", detail
    )


def _incidents(diagnosis: Diagnosis) -> Iterator[Finding]:
    for cause in [cause for cause in causes(diagnosis.data) if not cause.resolved_on][:_MAX_MOVERS]:
        yield Finding("incidents", f"An incident has been open since {cause.opened_on}.", cause.explanations[0])


def _health(diagnosis: Diagnosis) -> Iterator[Finding]:
    held = diagnosis.data.held
    days = {status: held[held["status"] == status]["day"].nunique() for status in ("blocked", "waiting")}
    if any(days.values()):
        parts = [f"{status} on {counted(count, 'day')}" for status, count in days.items() if count]
        yield Finding("health", f"Some rows are {' and '.join(parts)}.", "They show as gaps, or as last published.")


def _movers(diagnosis: Diagnosis) -> Iterator[Finding]:
    moved = [each for each in diagnosis.movements if each.provider != ALL and each.recall.moved]
    for each in sorted(moved, key=lambda each: (each.is_new, -abs(each.recall.after - each.recall.before)))[
        :_MAX_MOVERS
    ]:
        before, after, days, _ = each.recall
        if each.is_new and after > before:
            yield Finding(
                "recall",
                f"The provider {each.provider} is new.",
                f"It covered {percent(after)} of matches in the last {days} days.",
            )
        else:
            verb = "rose" if after > before else "fell"
            headline = f"The recall of {each.provider} {verb} from {percent(before)} to {percent(after)}."
            yield Finding("share" if each.share else "recall", headline, _share_sentence(each))
    if len(diagnosis.movements) > 1 and not moved:
        yield Finding("recall", "No provider's recall changed beyond noise from the range's start to its end.", "")


def _share_sentence(movement: Movement) -> str:
    if not movement.share:
        return ""
    before, after, _, moved = movement.share
    if moved:
        return f"Its attributed share went from {percent(before)} to {percent(after)}."
    return f"Its attributed share shows no clear change: {percent(before)}, then {percent(after)}."


def _bottlenecks(diagnosis: Diagnosis) -> Iterator[Finding]:
    named = set()
    for signal, funnel in diagnosis.funnels.items():
        for previous, stage in itertools.pairwise(funnel):
            if stage.bottleneck and stage.stage not in named:
                named.add(stage.stage)
                what = "matches" if signal == ALL else f"matches with {signal}"
                yield Finding(
                    "funnel",
                    f"The stage {stage.stage} is a bottleneck.",
                    f"It keeps {percent(stage.survival)} of the {what} that reach it, and precision falls from "
                    f"{percent(previous.precision)} to {percent(stage.precision)}: "
                    "dropping candidates at random would do better.",
                )
    if not named and any(stage.precision is not None for stage in diagnosis.funnels[ALL][1:]):
        yield Finding("funnel", "No stage lowers precision beyond noise.", "")


def _redundant(diagnosis: Diagnosis) -> Iterator[Finding]:
    covered, matches = diagnosis.overall()
    credit = diagnosis.credit()
    if covered < _ENOUGH_COVERED:
        return
    for name, own in credit[credit["sole"] <= _NEGLIGIBLE * covered].iterrows():
        alone = f"only {counted(int(own['sole']), 'match', 'matches')}" if own["sole"] else "no match"
        yield Finding(
            "credit",
            f"The provider {name} adds {'almost nothing' if own['sole'] else 'nothing'} alone.",
            f"It covers {percent(own['covered'] / matches)} of matches, but {alone} that the other providers miss.",
        )


def _missed(diagnosis: Diagnosis) -> Iterator[Finding]:
    reasons = diagnosis.data.reasons
    missed = reasons[reasons["signal"] == ALL].set_index("reason")["missed"]
    if missed.empty:
        return
    shares = (missed / missed.sum()).nlargest(2)
    commonest = " ".join(f"In {percent(share)} of misses, {MISS_REASONS[str(name)]}." for name, share in shares.items())
    for place, pattern in enumerate(diagnosis.patterns[:2]):
        yield Finding(
            "misses",
            f"{'Next' if place else 'Missed most'}: matches where {pattern.pattern}.",
            f"Their recall is {percent(pattern.recall)} against {percent(pattern.rest_recall)} for the rest, which is "
            f"{pattern.excess_misses:,} excess misses since {diagnosis.data.recent.days.first}, "
            f"mostly because {MISS_REASONS[pattern.reason]}.",
        )
    if not diagnosis.patterns:
        yield Finding("misses", "No kind of match is missed beyond chance.", commonest)


def _experiments(diagnosis: Diagnosis) -> Iterator[Finding]:
    first = diagnosis.data.days.first
    current = [each for each in diagnosis.data.experiments if (each.experiment.end or first) >= first]
    for outcome in current[:_MAX_MOVERS]:
        yield from (Finding("experiments", *outcome.verdict(row)) for row in outcome.primaries[:_MAX_MOVERS])


def _own_clicks(diagnosis: Diagnosis) -> Iterator[Finding]:
    if reading := diagnosis.organic:
        share = 1 - reading.organic / reading.matches
        caused = f"The recommender caused {percent(share)} of matches."
        if reading.organic >= _ENOUGH_COVERED and not reading.orders.only_near_ties:
            on_all, on_organic = (", ".join(order) for order in (reading.orders.first, reading.orders.second))
            orders = f"On all matches it is {on_all}; on organic ones, {on_organic}."
            yield Finding(
                "organic", "Counting only organic matches changes the providers' order.", f"{caused} {orders}"
            )
        elif share >= _MOSTLY_OUR_OWN:
            yield Finding(
                "organic", "The recommender inflates its own recall.", f"{caused} Those are covered by construction."
            )
    held_out = (each for each in diagnosis.data.experiments if ALL in each.holdout_recall)
    large = (
        each for each in held_out if each.status["arms"][each.experiment.holdout]["users_with_matches"] >= MIN_USERS
    )
    if outcome := next(large, None):
        days = f"{outcome.status['first_day']} to {outcome.status['last_day']}"
        yield Finding(
            "organic",
            f"The unbiased reading of recall is {percent(outcome.holdout_recall[ALL])}.",
            f"It is that of the holdout in {outcome.name}, {days}.",
        )
