"""Whether the population leaves out as large a share of each arm's matches. Pure."""

from collections.abc import Mapping

import numpy as np
from scipy import special

from recall.core.statistics import Floats, Numbers
from recall.core.wording import percent
from recall.metrics.experiments.inference import ALPHA, Arm, cautious_error


def unequal_shares(arms: Mapping[str, int], control: str, arm: Numbers, matches: Floats, left_out: Floats) -> list[str]:
    """A note for each variant whose share differs from the control's. The arrays have a value for each user."""
    sums = {
        name: Arm.of(np.array(float(users)), left_out[arm == number], matches[arm == number], None, np.sum)
        for number, (name, users) in enumerate(arms.items())
    }
    base, least = sums.pop(control), -special.ndtri(ALPHA / 2 / len(sums))
    return [
        f"The population leaves out {percent(float(own.value))} of the matches in {name} and "
        f"{percent(float(base.value))} in {control}, which is beyond chance. So their recall is of different kinds of "
        "users, and its difference may be biased."
        for name, own in sums.items()
        if abs(own.value - base.value) > least * cautious_error(base, own)
    ]
