"""One metric's comparison of a variant with the control, in every segment of a dimension at once. Pure."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from recall.core.mix import Segments
from recall.core.rows import Row
from recall.core.statistics import Flags, Floats
from recall.metrics.experiments import forecast, inference
from recall.metrics.experiments.inference import Arm, Difference
from recall.metrics.experiments.measures import Metric, Observations, Sums
from recall.metrics.experiments.sequential import boundary

BETTER, WORSE, INCONCLUSIVE, INVALID = "better", "worse", "inconclusive", "invalid"
TOO_FEW_USERS, DIFFERS = "too few users", "differs"


class Cells:
    """An experiment's users, by arm and by the segments of one dimension."""

    def __init__(self, seen: Observations, segments: Segments) -> None:
        self.segments, self._arms = segments.names, list(seen.arms)
        # The users who are in two variants, whose arm is -1, fill the first row.
        self._of_user = (seen.arm_of_user + 1).astype(np.intp) * len(self.segments) + segments.numbers
        self._users = self._add(self._of_user, None)

    def arms(self, sums: Sums, before: Floats | None = None) -> dict[str, Arm]:
        """By variant, each with a value for every segment."""
        chosen = np.flatnonzero(sums.top + sums.bottom + (0 if before is None else np.abs(before)))
        cells, before = self._of_user[chosen], None if before is None else before[chosen]
        whole = Arm.of(self._users, sums.top[chosen], sums.bottom[chosen], before, lambda own: self._add(cells, own))
        return {name: Arm(*(each[number] for each in whole)) for number, name in enumerate(self._arms)}

    def count(self, chosen: Flags) -> dict[str, Floats]:
        return dict(zip(self._arms, self._add(self._of_user[chosen], None), strict=True))

    def _add(self, cells: Any, values: Floats | None) -> Floats:
        shape = (len(self._arms) + 1, len(self.segments))
        return np.bincount(cells, values, math.prod(shape)).astype(float).reshape(shape)[1:]


@dataclass
class Contrast:
    """Each array has a value for every segment."""

    dimension: str
    segments: list[str]
    variant: str
    metric: Metric
    is_primary: bool
    days: int
    planned_days: int | None
    control: Arm
    treated: Arm
    capped: Difference
    error_decay: list[float | None] | None = None
    days_to_enough: list[int | None] | None = None

    @cached_property
    def plain(self) -> Difference:
        return inference.compare(self.control, self.treated)

    @cached_property
    def has_interval(self) -> Flags:
        return ~np.isnan(self.plain.error)

    @cached_property
    def has_enough_users(self) -> Flags:
        return inference.has_enough_users(self.control, self.treated)

    @cached_property
    def heterogeneity_p_value(self) -> float | None:
        tested = self.has_enough_users & self.has_interval
        found = float(inference.heterogeneity_p_value(self.plain.difference, self._cautious_error, tested))
        return None if math.isnan(found) else found

    def heterogeneity(self, alpha: float) -> str:
        if self.heterogeneity_p_value is None:
            return TOO_FEW_USERS if self.has_enough_users.sum() < 2 else INCONCLUSIVE
        needed = boundary(self.days, self.planned_days, alpha)
        return DIFFERS if inference.is_heterogeneous(self.heterogeneity_p_value, needed) else INCONCLUSIVE

    def rows(self, alpha: float) -> Iterator[tuple[str, Row]]:
        """For each segment that has users in either arm."""
        control, treated, plain, enough = self.control, self.treated, self.plain, self.has_enough_users
        needed = boundary(self.days, self.planned_days, alpha)
        low, high = inference.sequential_interval(plain, self._cautious_error, needed)
        adjusted = inference.compare_adjusted(control, treated)
        has_adjusted = self.has_interval & ~np.isnan(adjusted.error)
        columns = {
            "users": treated.users.astype(int),
            "control_users": control.users.astype(int),
            "control_value": control.value,
            "variant_value": treated.value,
            **plain._asdict(),
            "lift": treated.value / np.where(control.value > 0, control.value, np.nan) - 1,
            "verdict": np.select([~enough, low > 0, high < 0], [TOO_FEW_USERS, BETTER, WORSE], INCONCLUSIVE),
            "alpha": np.where(self.has_interval, alpha, np.nan),
            "sequential_low": low,
            "sequential_high": high,
            "detectable": np.where(enough, forecast.detectable(plain.error, needed), np.nan),
            **_interval("capped", self.capped, self.has_interval & ~np.isnan(self.capped.error)),
            **_interval("cuped", adjusted, has_adjusted),
            "variance_saved": 1 - (adjusted.error / plain.error) ** 2,
        }
        nothing = [None] * len(self.segments)
        values = {name: [each if each == each else None for each in own.tolist()] for name, own in columns.items()}
        values |= {"error_decay": self.error_decay or nothing, "days_to_enough": self.days_to_enough or nothing}
        shared = {"variant": self.variant, **self.metric._asdict(), "is_primary": self.is_primary}
        shared |= {"days": self.days, "planned_days": self.planned_days}
        for segment, *own in zip(self.segments, *values.values(), strict=True):
            row = shared | dict(zip(values, own, strict=True))
            if row["users"] or row["control_users"]:
                yield segment, row

    @cached_property
    def _cautious_error(self) -> Floats:
        return inference.cautious_error(self.control, self.treated)


def _interval(prefix: str, found: Difference, where: Flags) -> dict[str, Floats]:
    names = ("difference", "ci_low", "ci_high")
    return {f"{prefix}_{name}": np.where(where, getattr(found, name), np.nan) for name in names}
