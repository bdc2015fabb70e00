"""Which providers could be switched off at little cost, and which of those only because of each other. Pure."""

from collections.abc import Collection, Iterator, Sequence
from itertools import compress

import numpy as np

from recall.analysis.answer import Row
from recall.analysis.coverage import Coverage
from recall.analysis.matches import Flags
from recall.analysis.periods import Selection
from recall.analysis.spelling import listed, points
from recall.core.names import ALL
from recall.core.wording import counted, percent
from recall.report.findings import ENOUGH_MATCHES, Finding, command_for

_NEGLIGIBLE = 0.005
"""Of all covered matches."""
_SECTION = "recall-by-provider"
_ONE_AT_A_TIME = "Switch off at most one provider and look again, since together they may cover what no other does."


def redundant(
    rows: Sequence[Row], coverage: Coverage | None, days: Selection, doubted: Collection[str]
) -> Iterator[Finding]:
    """`rows` are those of `summary_rows`. Nothing is advised for a `doubted` provider, whose figures may mislead."""
    overall, *providers = rows
    negligible = _NEGLIGIBLE * overall["covered"]
    if overall["covered"] < ENOUGH_MATCHES:
        return
    spare = {row["provider"]: row for row in providers if row["sole"] <= negligible and row["provider"] not in doubted}
    groups = []
    if coverage and len(spare) > 1:
        groups = _duplicates(coverage, list(spare), negligible)
        yield from (_together(own, int(_lost_without(coverage, own).sum()), overall["matches"], days) for own in groups)
    rest = [name for name in spare if not any(name in group for group in groups)]
    can_all_go = len(rest) < 2 or (coverage is not None and _lost_without(coverage, rest).sum() <= negligible)
    advice = "Consider switching it off." if can_all_go else _ONE_AT_A_TIME
    yield from (_alone(spare[name], days, advice) for name in rest)


def _lost_without(coverage: Coverage, providers: Collection[str]) -> Flags:
    is_off = np.array([name in providers for name in coverage.providers])
    lost: Flags = coverage.covers[is_off].any(axis=0) & ~coverage.covers[~is_off].any(axis=0)
    return lost


def _duplicates(coverage: Coverage, spare: Sequence[str], negligible: float) -> list[list[str]]:
    """The smallest sets of spare providers that alone cover more than a few matches. Sets that overlap are joined."""
    covers = coverage.covers[[coverage.providers.index(name) for name in spare]][:, _lost_without(coverage, spare)]
    patterns, counts = np.unique(covers.T, axis=0, return_counts=True)
    sets = [set(compress(spare, pattern)) for pattern in patterns[counts > negligible]]
    groups: list[set[str]] = []
    for own in (each for each in sets if not any(other < each for other in sets)):
        groups = [each for each in groups if not each & own] + [own.union(*(each for each in groups if each & own))]
    return sorted(map(sorted, groups))


def _among(days: Selection) -> str:
    return "" if days.signal == ALL else f" among matches with {days.signal}"


def _alone(row: Row, days: Selection, advice: str) -> Finding:
    name, sole = row["provider"], row["sole"]
    alone = f"only {counted(sole, 'match', 'matches')}" if sole else "no match"
    detail = f"It covers {percent(row['recall'])} of matches, but {alone} that the other providers miss."
    if not row["covered"]:
        detail = "It covers no match at all."
    if row["sole_ci_high"] is not None:
        detail += f" The 95% interval of that loss reaches {points(row['sole_ci_high'], sign='')} points."
    return Finding(
        _SECTION,
        f"The provider {name} adds {'almost nothing' if sole else 'nothing'} alone{_among(days)}.",
        detail,
        advice,
        command_for(days, "evaluate", "--without", name),
        sole,
    )


def _together(group: Sequence[str], lost: int, matches: int, days: Selection) -> Finding:
    is_pair = len(group) == 2
    how_many = "only one" if is_pair else "not all"
    return Finding(
        _SECTION,
        f"The providers {listed(group)} duplicate each other{_among(days)}, so {how_many} can go.",
        f"Any one of them adds little or nothing, but dropping {'both' if is_pair else 'them all'} loses "
        f"{points(lost / matches, sign='')} points of recall.",
        f"Consider switching off one, and keep the other{'' if is_pair else 's until you have looked again'}.",
        command_for(days, "evaluate", "--without", group[0]),
        lost,
    )
