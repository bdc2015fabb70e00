"""Which providers could be switched off at little cost, and which of those only because of each other. Pure."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import compress

import numpy as np

from recall.analysis.matches import Matches
from recall.analysis.selection import Selection
from recall.analysis.summary import summary_rows
from recall.core.names import ALL
from recall.core.rows import Row
from recall.core.statistics import Flags
from recall.core.wording import listed, points
from recall.report.findings import ENOUGH_MATCHES, Finding, command_for

_NEGLIGIBLE = 0.005
"""Of all covered matches."""
_MOST_TOLD_APART = 3
_BEARABLE = 0.05
"""Of recall: how far the interval of a loss may reach, for switching off to be advised."""


def redundant(
    rows: Sequence[Row], matches: Matches | None, days: Selection, unreliable: Collection[str], new: Collection[str]
) -> Iterator[Finding]:
    """Nothing is advised for a `new` provider or an `unreliable` one, and the latter is no cover for the others."""
    overall, *providers = rows
    ignored = [row["provider"] for row in providers if row["provider"] in unreliable and row["covered"]]
    if overall["covered"] < ENOUGH_MATCHES or (ignored and matches is None):
        return
    if ignored and matches:
        matches = matches.covered_by(name for name in matches.covers if name not in ignored)
        _, *providers = summary_rows(matches)
    few, exempt = _NEGLIGIBLE * overall["covered"], {*unreliable, *new}
    idle = {row["provider"]: row for row in providers if row["sole"] <= few and row["provider"] not in exempt}
    twins = _duplicates(matches, list(idle), few) if matches and len(idle) > 1 else []
    rest = [name for name in idle if not any(name in group for group in twins)]
    for group in (*twins, *([rest] if len(rest) > _MOST_TOLD_APART else ([name] for name in rest))):
        sole, most = (max(idle[name][column] or 0 for name in group) for column in ("sole", "sole_ci_high"))
        is_sure, alone = 0 < most <= _BEARABLE * overall["recall"], f"{'almost ' if sole else ''}nothing alone"
        headline, lost = f"The provider {group[0]} {'adds' if is_sure else 'may add'} {alone}", sole
        said = [f"{'None covers more than' if group[1:] else 'It covers'} {days.counted(sole)} that no other does."]
        if matches and group in twins:
            lost, can_go = int(_lost_without(matches, group).sum()), "not all" if group[2:] else "at most one"
            headline = f"The providers {listed(group)} duplicate each other, so {can_go} can go"
            said.append(f"But dropping them all loses {points(lost / overall['matches'], sign='')} points of recall.")
        elif group[1:]:
            headline = f"The providers {listed(group)} {'add' if is_sure else 'may add'} {alone}"
        said += [f"By the 95% interval, switching off could lose up to {points(most, '')} points."] if most else []
        said += [f"That counts no cover from {listed(ignored)}."] if ignored else []
        advice = "Switch off at most one provider, and look again." if len(idle) > 1 else "Consider switching it off."
        yield Finding(
            "recall-by-provider",
            headline + ("." if days.signal == ALL else f", among matches with {days.signal}."),
            " ".join(said),
            advice if is_sure else "Look again when there are more matches." if most else "See what it would cost.",
            command_for(days, "evaluate", "--without", group[0]) if is_sure or not most else "",
            lost,
        )


def _lost_without(matches: Matches, providers: Collection[str]) -> Flags:
    return np.asarray((matches.sharers > 0) & (matches.sharers == sum(matches.covers[name] for name in providers)))


def _duplicates(matches: Matches, idle: Sequence[str], few: float) -> list[list[str]]:
    """The smallest sets of these providers that alone cover more than a few matches. Sets that overlap are joined."""
    covers = np.array([matches.covers[name] for name in idle])[:, _lost_without(matches, idle)]
    sets = [set(compress(idle, own)) for own, count in Counter(map(bytes, covers.T.copy())).items() if count > few]
    groups: list[set[str]] = []
    for own in (each for each in sets if not any(other < each for other in sets)):
        groups = [each for each in groups if not each & own] + [own.union(*(each for each in groups if each & own))]
    return sorted(map(sorted, groups))
