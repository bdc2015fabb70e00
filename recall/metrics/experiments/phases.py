"""Finds an experiment's opening phase, in which everyone is assigned to one variant. Pure."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import NamedTuple


class Switches(NamedTuple):
    """The users who left one variant for another, and when the first did."""

    variant: str
    leavers: int
    in_two: int
    users: int
    first_at: int
    first_day: date

    @property
    def are_a_wave(self) -> bool:
        """Leaving them out then takes one kind of user from the other arms alone."""
        return self.leavers >= max(20, 0.05 * self.users, 0.9 * self.in_two)


def opening_phase(
    days: Mapping[str, Sequence[date]], start: date, switches: Callable[[date, int], Switches | None]
) -> tuple[date, int, list[str]]:
    """The first day and instant whose assignments count, and what to tell the reader. `days` are each variant's."""
    if not days:
        return date.min, 0, []
    first, *others = sorted(days, key=lambda name: min(days[name]))
    mixed_from = min(days[others[0]]) if others else date.max
    first_day, first_at, notes = date.min, 0, []
    if min(days[first]) < start <= mixed_from:
        first_day = start
        notes = [f"The assignments before start, {start}, are all to {first}. That opening phase is ignored."]
    # A flag is seldom switched at midnight, or on `start` itself, and testers may have had it before.
    if (wave := switches(first_day, first_at)) and wave.are_a_wave and wave.first_day <= start:
        first_at, said = wave.first_at, f"{wave.leavers:,} users moved from {wave.variant} to another variant"
        notes = [f"From {wave.first_day} on, {said}. The opening phase before the first of them is ignored."]
        wave = switches(first_day, first_at)
    if others and (later := [day for day in days[first] if start <= day < mixed_from]):
        notes.append(
            f"Through {max(later)}, every assignment is to {first}, and {others[0]} first appears on {mixed_from}. "
            f"Users who switched then are left out, which biases the result. Set start to {mixed_from}."
        )
    elif wave and wave.are_a_wave:
        notes.append(
            f"From {wave.first_day} on, {wave.leavers:,} users moved from {wave.variant} to another variant. They are "
            "left out, which biases the result. Count only the assignments since the split last changed."
        )
    return first_day, first_at, notes
