"""Watches each provider against the others, since what moves a whole day moves them all. Pure."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

import numpy as np

from recall.alerts.detector import Detection, Episode, Panel, Thresholds, detect

_LEAST_PROVIDERS = 3
"""With two, the fall of one cannot be told from the rise of the other."""


def detect_with_controls(
    panel: Panel,
    groups: Sequence[Sequence[int]],
    thresholds: Thresholds,
    confirm: Callable[[Episode], bool] = lambda _: True,
    accepted: Collection[tuple[int, int]] = (),
    watched: int | None = None,
) -> Detection:
    """Each group has the rows of providers on the same matches. Their second looks share the budget of false alarms."""
    others = {
        row: [each for each in own if each != row] for own in groups if len(own) >= _LEAST_PROVIDERS for row in own
    }
    rows, count = list(others), len(panel.part)
    hits, matches = np.nan_to_num(panel.part), np.nan_to_num(panel.whole)

    def is_confirmed(episode: Episode) -> bool:
        """Others may have risen. So the drop must stand against most of them, and half of it without them."""
        if episode.series < count:
            return confirm(episode)
        row = rows[episode.series - count]
        was, now = (
            hits[[row, *others[row]]][:, days].sum(axis=1) / matches[row, days].sum()
            for days in (episode.reference, episode.window)
        )
        kept, kept_by_others = now[0] / was[0], (now[1:] / was[1:])[was[1:] > 0]
        return bool(
            1 - kept >= max(thresholds.min_drop, episode.drop / 2)
            and 2 * np.sum(1 - kept / kept_by_others >= episode.needed) > len(kept_by_others)
            and confirm(replace(episode, series=row))
        )

    added = [_controlled(panel, row, others[row], thresholds.min_history_days) for row in rows]
    both = Panel(*(np.concatenate(own) for own in zip(panel, *added, strict=True)))
    accepted = [*accepted, *((count + rows.index(row), day) for row, day in accepted if row in others)]
    found = detect(both, thresholds, is_confirmed, accepted, watched)
    detectable = found.detectable[:count]
    detectable[rows] = np.fmin(detectable[rows], found.detectable[count:])
    episodes = [replace(each, series=[*range(count), *rows][each.series]) for each in found.episodes]
    return Detection(episodes, found.history_days[:count], found.typical_size[:count], detectable, found.judged[:count])


def _controlled(panel: Panel, row: int, others: list[int], first_days: int) -> Panel:
    """A provider's recall of as many matches as the others' hits would have stood for, in its first days."""
    hits, matches, control = panel.part[row], panel.whole[row], np.nansum(panel.part[others], axis=0)
    first = np.flatnonzero(matches > 0)[:first_days]
    with np.errstate(all="ignore"):
        whole = control * matches[first].sum() / control[first].sum()
        whole = np.where((control > 0) & (whole >= hits) & np.isfinite(whole), whole, np.nan)
        # The control's hits are a sample too.
        effective = panel.effective[row] * whole / matches / (1 + hits[first].sum() / control[first].sum())
    return Panel(hits[None], whole[None], effective[None], np.zeros(1, bool))
