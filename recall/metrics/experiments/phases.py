"""Finds an experiment's opening phase, in which everyone is assigned to one variant. Pure."""

from collections.abc import Mapping, Sequence
from datetime import date


def opening_phase(days: Mapping[str, Sequence[date]], start: date) -> tuple[date, list[str]]:
    """The first day whose assignments count, and what to tell the reader. `days` are each variant's."""
    if not days:
        return date.min, []
    first, *others = sorted(days, key=lambda name: min(days[name]))
    mixed_from = min(days[others[0]]) if others else date.max
    is_ignored, notes = min(days[first]) < start <= mixed_from, []
    if is_ignored:
        notes.append(f"The assignments before start, {start}, are all to {first}. That opening phase is ignored.")
    if others and (later := [day for day in days[first] if start <= day < mixed_from]):
        notes.append(
            f"Through {max(later)}, every assignment is to {first}, and {others[0]} first appears on {mixed_from}. "
            f"Users who switched then are left out, which biases the result. Set start to {mixed_from}."
        )
    return start if is_ignored else date.min, notes
