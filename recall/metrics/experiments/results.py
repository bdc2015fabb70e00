"""From an experiment's observations to its rows and verdicts. Pure."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from recall.core.wording import counted
from recall.metrics.experiments import inference
from recall.metrics.experiments.inference import ALPHA, MIN_USERS, SPLIT_ALPHA, Comparison, Estimate
from recall.metrics.experiments.measures import CLICK_THROUGH, CONVERSION, Flags, Metric, Observations, Sums, user_sums
from recall.settings.experiment import Experiment

BETTER, WORSE, INCONCLUSIVE, INVALID = "better", "worse", "inconclusive", "invalid"
_CAP_QUANTILE = 0.99
_FEW_USERS, _DOMINANT_SHARE, _ENOUGH_TO_TELL = 5, 0.3, 100
Row = dict[str, Any]


class Results(NamedTuple):
    rows: list[Row]
    arms: dict[str, dict[str, int]]
    split_p_value: float | None
    notes: list[str]


def _primary_metric(experiment: Experiment, seen: Observations) -> Metric:
    metric, last_stage = Metric(**experiment.primary.model_dump()), list(seen.published)[-1][0]
    return metric._replace(stage=last_stage) if metric.metric in (CLICK_THROUGH, CONVERSION) else metric


def analyse(seen: Observations, experiment: Experiment) -> Results:
    return _Analysis(seen, experiment).results()


class _Analysis:
    def __init__(self, seen: Observations, experiment: Experiment) -> None:
        self._seen, self._experiment, self._primary = seen, experiment, _primary_metric(experiment, seen)
        self._members: dict[str, Flags] = {name: seen.arm_of_user == number for number, name in enumerate(seen.arms)}
        self._variants = [name for name in seen.arms if name != experiment.control]
        self._has_matches = np.bincount(seen.user, minlength=len(seen.arm_of_user)) > 0
        self._split_p = inference.split_p_value(seen.arms, experiment.split)
        self._notes: list[str] = []

    def results(self) -> Results:
        arms = {
            name: {"users": users, "users_with_matches": int(self._has_matches[self._members[name]].sum())}
            for name, users in self._seen.arms.items()
        }
        self._note_arms(arms)
        rows = [row for sums in user_sums(self._seen) for row in self._rows(sums)]
        judged = [row for row in rows if row["error"] is not None]
        primaries = sum(row["is_primary"] for row in judged)
        for row in judged:
            # The primary metric has its own 5%, shared by the variants. All others share another.
            self._judge(row, ALPHA / (primaries if row["is_primary"] else len(judged) - primaries))
        self._add_decay([row for row in judged if row["is_primary"]])
        if not any(row["is_primary"] for row in rows):
            self._notes.append(f"The primary metric, {self._primary.label}, has no published days yet.")
        return Results(
            [{key: value for key, value in row.items() if key != "enough"} for row in rows],
            arms,
            self._split_p,
            self._notes,
        )

    @property
    def _is_invalid(self) -> bool:
        return self._split_p is not None and self._split_p < SPLIT_ALPHA

    def _note_arms(self, arms: dict[str, dict[str, int]]) -> None:
        experiment = self._experiment
        named = dict.fromkeys([*experiment.split, *filter(None, [experiment.holdout])])
        self._notes += [f"The variant {name} has no users." for name in named if name not in arms]
        if self._is_invalid:
            self._notes.append(
                f"The arms' sizes contradict split (p = {self._split_p:.1g}), "
                "so assignment is broken and no result can be trusted."
            )
        elif not experiment.split:
            self._notes.append("The arms' sizes are not checked, because split is not set.")
        if small := [name for name, arm in arms.items() if arm["users_with_matches"] < MIN_USERS]:
            self._notes.append(
                f"There is no verdict while an arm has under {MIN_USERS} users with matches: {', '.join(small)}."
            )

    def _estimate(self, sums: Sums, arm: str) -> Estimate | None:
        own = self._members[arm]
        return inference.ratio_estimate(
            sums.top[own], None if sums.bottom is None else sums.bottom[own], self._seen.arms[arm]
        )

    def _compare(self, sums: Sums, variant: str) -> Comparison | None:
        control, treated = (self._estimate(sums, arm) for arm in (self._experiment.control, variant))
        return inference.compare(control, treated) if control and treated else None

    def _rows(self, sums: Sums) -> Iterator[Row]:
        control_name = self._experiment.control
        control, capped = self._estimate(sums, control_name), _capped(sums)
        active = self._has_matches if sums.bottom is None else self._has_matches & (sums.bottom > 0)
        for variant in self._variants:
            treated = self._estimate(sums, variant)
            plain = inference.compare(control, treated) if control and treated else None
            tamed = plain and self._compare(capped, variant)
            is_primary = sums.metric == self._primary and variant != self._experiment.holdout
            if is_primary and tamed:
                self._note_dominance(sums, variant, tamed)
            yield {
                "variant": variant,
                **sums.metric._asdict(),
                "users": self._seen.arms[variant],
                "control_users": self._seen.arms[control_name],
                "days": sums.days,
                "control_value": control and control.value,
                "variant_value": treated and treated.value,
                **(plain._asdict() if plain else dict.fromkeys(Comparison._fields)),
                "difference": treated.value - control.value if control and treated else None,
                "lift": treated.value / control.value - 1 if control and treated and control.value else None,
                "verdict": INVALID if self._is_invalid else INCONCLUSIVE,
                "is_primary": is_primary,
                **dict.fromkeys(("alpha", "sequential_low", "sequential_high", "detectable", "error_decay")),
                **{f"capped_{name}": tamed and getattr(tamed, name) for name in ("difference", "ci_low", "ci_high")},
                "enough": min(int(active[self._members[arm]].sum()) for arm in (control_name, variant)) >= MIN_USERS,
            }

    def _judge(self, row: Row, alpha: float) -> None:
        progress = row["days"] / self._experiment.planned_days
        margin = inference.sequential_z(progress, alpha) * row["error"]
        low, high = row["difference"] - margin, row["difference"] + margin
        row |= {"alpha": alpha, "sequential_low": low, "sequential_high": high}
        row["detectable"] = inference.detectable(row["error"], progress, alpha)
        if row["enough"] and not self._is_invalid:
            row["verdict"] = BETTER if low > 0 else WORSE if high < 0 else INCONCLUSIVE

    def _add_decay(self, primaries: list[Row]) -> None:
        """Learn how fast the error shrinks by analysing the first half of the days too."""
        half = primaries[0]["days"] // 2 if primaries else 0
        early = (
            next((sums for sums in user_sums(self._seen, half) if sums.metric == self._primary), None) if half else None
        )
        for row in primaries:
            then = early and self._compare(early, row["variant"])
            row["error_decay"] = inference.error_decay(then.error, half, row["error"], row["days"]) if then else 0.5

    def _note_dominance(self, sums: Sums, variant: str, capped: Comparison) -> None:
        parts = []
        for arm in (self._experiment.control, variant):
            own, estimate = self._members[arm], self._estimate(sums, arm)
            assert estimate
            bottom, total = (1, estimate.users) if sums.bottom is None else (sums.bottom[own], sums.bottom[own].sum())
            parts.append(((sums.top[own] - estimate.value * bottom) / total) ** 2)
        variances = np.sort(np.concatenate(parts))
        share = variances[-_FEW_USERS:].sum() / variances.sum()
        if len(variances) >= _ENOUGH_TO_TELL and share > _DOMINANT_SHARE:
            self._notes.append(
                f"A few users dominate {variant}: {counted(_FEW_USERS, 'user')} give {share:.0%} of the variance. "
                "With every user "
                f"capped at the 99th percentile, the difference in {sums.metric.label} is {capped.difference:+.4f} "
                f"({capped.ci_low:+.4f} to {capped.ci_high:+.4f})."
            )


def _capped(sums: Sums) -> Sums:
    """Users above the 99th percentile are scaled down to it, and keep their own ratio."""
    size = sums.top if sums.bottom is None else sums.bottom
    if not size.any():
        return sums
    scale = np.minimum(1, np.quantile(size[size > 0], _CAP_QUANTILE, method="lower") / np.maximum(size, 1))
    return sums._replace(top=sums.top * scale, bottom=None if sums.bottom is None else sums.bottom * scale)
