"""From an experiment's observations to its rows and verdicts. Pure."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from recall.core.mix import Segments
from recall.core.names import ALL
from recall.core.rows import Row
from recall.core.wording import counted, listed
from recall.metrics.experiments import forecast, inference
from recall.metrics.experiments.comparisons import (
    BETTER,
    DIFFERS,
    INCONCLUSIVE,
    INVALID,
    TOO_FEW_USERS,
    WORSE,
    Cells,
    Contrast,
)
from recall.metrics.experiments.forecast import Turnout
from recall.metrics.experiments.inference import ALPHA, SPLIT_ALPHA
from recall.metrics.experiments.measures import (
    CLICK_THROUGH,
    CONVERSION,
    PER_USER,
    Metric,
    Observations,
    Sums,
    pre_period_values,
    user_sums,
)
from recall.settings.experiment import Experiment

__all__ = ["BETTER", "DIFFERS", "INCONCLUSIVE", "INVALID", "TOO_FEW_USERS", "WORSE", "Results", "analyse"]

_CAP_QUANTILE = 0.99
_FEW_USERS, _DOMINANT_SHARE, _ENOUGH_TO_TELL = 5, 0.3, 100


class Results(NamedTuple):
    rows: list[Row]
    segment_rows: list[Row]
    arms: dict[str, dict[str, int]]
    split_p_value: float | None
    any_difference_p_value: float | None
    users_with_pre_period: int
    notes: list[str]


def _primary_metric(experiment: Experiment, seen: Observations) -> Metric:
    metric, last_stage = Metric(**experiment.primary.model_dump()), list(seen.published)[-1][0]
    return metric._replace(stage=last_stage) if metric.metric in (CLICK_THROUGH, CONVERSION) else metric


def analyse(
    seen: Observations, segments: Mapping[str, Segments], experiment: Experiment, against: str | None = None
) -> Results:
    """`against` stands in for the control. It is chosen after a look, so all pairs of arms share the 5%."""
    if against is None:
        return _Analysis(seen, segments, experiment, ALPHA).results()
    pairs_for_each = len({*seen.arms, against} - ({experiment.holdout} - {against})) / 2
    return _Analysis(
        seen, segments, experiment.model_copy(update={"control": against}), ALPHA / max(pairs_for_each, 1)
    ).results()


class _Analysis:
    def __init__(
        self, seen: Observations, segments: Mapping[str, Segments], experiment: Experiment, alpha: float
    ) -> None:
        self._seen, self._experiment, self._primary = seen, experiment, _primary_metric(experiment, seen)
        everyone = Segments([ALL], np.zeros(len(seen.arm_of_user), dtype=np.intp))
        self._cells = {dimension: Cells(seen, own) for dimension, own in {ALL: everyone, **segments}.items()}
        self._split_p = inference.split_p_value(seen.arms, experiment.split)
        self._alpha, self._notes = alpha, list[str]()

    def results(self) -> Results:
        seen = self._seen
        with_matches = self._cells[ALL].count(np.bincount(seen.user, minlength=len(seen.arm_of_user)) > 0)
        arms = {
            name: {"users": users, "users_with_matches": int(with_matches[name][0])}
            for name, users in seen.arms.items()
        }
        self._note_arms()
        contrasts = [each for sums in user_sums(seen) for each in self._contrasts(sums)]
        if not any(each.is_primary for each in contrasts):
            self._notes.append(f"The primary metric, {self._primary.label}, has no published days yet.")
        return Results(
            list(self._rows([each for each in contrasts if each.dimension == ALL])),
            list(self._rows([each for each in contrasts if each.dimension != ALL])),
            arms,
            self._split_p,
            _any_difference([each for each in contrasts if each.is_primary and each.dimension == ALL]),
            len(np.unique(seen.pre_period.user)),
            self._notes,
        )

    @property
    def _is_invalid(self) -> bool:
        return self._split_p is not None and self._split_p < SPLIT_ALPHA

    def _note_arms(self) -> None:
        experiment = self._experiment
        named = dict.fromkeys([*experiment.split, *filter(None, [experiment.holdout])])
        self._notes += [f"The variant {name} has no users." for name in named if name not in self._seen.arms]
        if self._is_invalid:
            self._notes.append(
                f"The arms' sizes contradict split (p = {self._split_p:.1g}), "
                "so assignment is broken and no result can be trusted."
            )
        elif not experiment.split:
            self._notes.append("The arms' sizes are not checked, because split is not set.")

    def _contrasts(self, sums: Sums) -> list[Contrast]:
        seen, control, metric = self._seen, self._experiment.control, sums.metric
        capped, before, contrasts = _capped(sums), pre_period_values(seen, metric), []
        planned_days = sums.days + seen.days_to_come[metric.stage, metric.signal] if seen.days_to_come else None
        for dimension, cells in self._cells.items():
            arms, tamed = cells.arms(sums, before), cells.arms(capped)
            contrasts += [
                Contrast(
                    dimension,
                    cells.segments,
                    variant,
                    metric,
                    metric == self._primary and variant != self._experiment.holdout,
                    sums.days,
                    planned_days,
                    arms[control],
                    arms[variant],
                    inference.compare(tamed[control], tamed[variant]),
                )
                for variant in arms
                if variant != control
            ]
        if primaries := [each for each in contrasts if each.is_primary]:
            self._add_forecasts(sums, primaries)
            whole = (each for each in primaries if each.dimension == ALL)
            dominated = {each.variant: note for each in whole for note in self._dominance(sums, each)}
            many = f"A few users dominate {listed(list(dominated))}. The capped_ columns scale the heaviest down."
            self._notes += [many] if len(dominated) > 1 else dominated.values()
        return contrasts

    def _rows(self, table: Sequence[Contrast]) -> Iterator[Row]:
        row_alpha = _shares_of_alpha(self._alpha, table, lambda each: int(each.has_interval.sum()))
        heterogeneity_alpha = _shares_of_alpha(self._alpha, table, lambda each: each.heterogeneity_p_value is not None)
        for each in table:
            shared: Row = {"verdict": INVALID} if self._is_invalid else {}
            if each.dimension != ALL:
                found = INVALID if self._is_invalid else each.heterogeneity(heterogeneity_alpha[each.is_primary])
                shared |= {"heterogeneity": found, "heterogeneity_p_value": each.heterogeneity_p_value}
            for segment, row in each.rows(row_alpha[each.is_primary]):
                yield (
                    row | shared | ({} if each.dimension == ALL else {"dimension": each.dimension, "segment": segment})
                )

    def _add_forecasts(self, sums: Sums, primaries: Sequence[Contrast]) -> None:
        """Learn how fast users arrive and the error shrinks, by analysing the first half of the days too."""
        seen, control, half = self._seen, self._experiment.control, sums.days // 2
        early = next((each for each in user_sums(seen, half) if each.metric == sums.metric), None) if half else None
        early = early or Sums(sums.metric, np.zeros_like(sums.on_days), sums.top * 0, sums.bottom * 0)
        for dimension, cells in self._cells.items():
            then, turnouts = cells.arms(early), [self._turnouts(cells, each) for each in (early, sums)]
            for each in (own for own in primaries if own.dimension == dimension):
                errors = zip(inference.compare(then[control], then[each.variant]).error, each.plain.error, strict=True)
                each.error_decay = [
                    forecast.error_decay(before, early.days, now, sums.days) if now > 0 else None
                    for before, now in errors
                ]
                each.days_to_enough = [None] * len(cells.segments)
                for segment in np.flatnonzero(~each.has_enough_users):
                    waits = [
                        forecast.days_to_enough(turnouts[0][arm][segment], turnouts[1][arm][segment], each.planned_days)
                        for arm in (control, each.variant)
                    ]
                    each.days_to_enough[segment] = None if None in waits else max(filter(None, waits), default=1)

    def _turnouts(self, cells: Cells, sums: Sums) -> dict[str, list[Turnout]]:
        """By variant, for each segment."""
        has_entered = self._seen.entry_day_of_user <= np.flatnonzero(sums.on_days).max(initial=-1)
        entered, in_metric = cells.count(has_entered), cells.count(has_entered & (sums.bottom > 0))
        return {
            arm: [Turnout(sums.days, *own) for own in zip(entered[arm], in_metric[arm], strict=True)] for arm in entered
        }

    def _dominance(self, sums: Sums, whole: Contrast) -> Iterator[str]:
        capped = inference.Difference(*(each[0] for each in whole.capped))
        if np.isnan(capped.error) or not whole.has_interval[0]:
            return
        parts = []
        for name, arm in ((self._experiment.control, whole.control), (whole.variant, whole.treated)):
            own = self._seen.arm_of_user == list(self._seen.arms).index(name)
            parts.append(((sums.top[own] - arm.value * sums.bottom[own]) / arm.bottom) ** 2)
        variances = np.sort(np.concatenate(parts))
        share = variances[-_FEW_USERS:].sum() / variances.sum()
        if len(variances) >= _ENOUGH_TO_TELL and share > _DOMINANT_SHARE:
            value, low, high = (
                f"{each:+.3g}" if sums.metric.metric == PER_USER else f"{each * 100:+.2f}"
                for each in (capped.difference, capped.ci_low, capped.ci_high)
            )
            yield (
                f"A few users dominate {whole.variant}: {counted(_FEW_USERS, 'user')} give {share:.0%} of the "
                f"variance. With every user capped at the 99th percentile, the difference in {sums.metric.label} is "
                f"{value}{'' if sums.metric.metric == PER_USER else ' points'} ({low} to {high})."
            )


def _any_difference(primaries: Sequence[Contrast]) -> float | None:
    if not primaries:
        return None
    arms = zip(primaries[0].control, *(each.treated for each in primaries), strict=True)
    found = float(inference.any_difference_p_value(inference.Arm(*map(np.concatenate, arms))))
    return None if np.isnan(found) else found


def _shares_of_alpha(alpha: float, table: Sequence[Contrast], tests: Callable[[Contrast], int]) -> dict[bool, float]:
    """By `is_primary`. In each table the primary metric's tests share 5%, and all others share another."""
    return {
        is_primary: alpha / max(1, sum(tests(each) for each in table if each.is_primary == is_primary))
        for is_primary in (True, False)
    }


def _capped(sums: Sums) -> Sums:
    """Users above the 99th percentile are scaled down to it, and keep their own ratio."""
    is_mean = sums.metric.metric == PER_USER
    size = sums.top if is_mean else sums.bottom
    if not size.any():
        return sums
    scale = np.minimum(1, np.quantile(size[size > 0], _CAP_QUANTILE, method="lower") / np.maximum(size, 1))
    return sums._replace(top=sums.top * scale, bottom=sums.bottom if is_mean else sums.bottom * scale)
