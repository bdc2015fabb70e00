"""Days of a log for the pure rules, written as tables. Each event is a visit, up to 60 an hour."""

from datetime import date

from recall.planning.day_state import DayFile, DayState
from recall.sources.profile import Slice


def state(events=50, hours=range(24), *, files=None, marked=False, users=None, **providers):
    """`events` in each of the `hours`, with each further provider's own pair of those. Or the states of `files`."""
    if files is not None:
        own = [DayFile(name, "", each.slices, marked) for name, each in files.items()]
        return DayState([piece for each in own for piece in each.slices], own)
    slices = []
    for name, (size, at) in ({"p": (events, hours)} | providers).items():
        if size:
            bits = dict.fromkeys(at, (1 << min(users or size, 60)) - 1)
            by_hour = {name: dict.fromkeys(at, size)}
            digest = hash((size, *at))
            slices.append(Slice(date.min, size * len(at), 0, digest, (name,), False, 0, 0, None, by_hour, None, bits))
    return DayState(slices)
