"""Which providers could be switched off at little cost, and which of those only because of each other. Pure."""

from collections.abc import Collection, Iterator, Sequence
from itertools import compress

import numpy as np

from recall.analysis.answer import Row
from recall.analysis.coverage import Coverage
from recall.analysis.matches import Flags
from recall.analysis.periods import Selection
from recall.analysis.spelling import listed
from recall.analysis.summary import summary_rows
from recall.core.names import ALL
from recall.core.wording import counted, percent, points, sentence
from recall.report.findings import ENOUGH_MATCHES, Finding, command_for

_NEGLIGIBLE = 0.005
"""Of all covered matches."""
_BEARABLE = 0.05
"""Of recall: how far the interval of a loss may reach, for switching off to be advised."""
_WAIT = "Look again when there are more matches, from more users."
_SECTION = "recall-by-provider"
_ONE_AT_A_TIME = "Switch off at most one provider and look again, since together they may cover what no other does."


def redundant(
    rows: Sequence[Row],
    coverage: Coverage | None,
    days: Selection,
    unreliable: Collection[str] = (),
    new: Collection[str] = (),
) -> Iterator[Finding]:
    """`rows` are those of `summary_rows`. Nothing is advised for a `new` provider, or for an `unreliable` one.

    Nor does an unreliable one count as cover for the others.
    """
    overall, *providers = rows
    negligible = _NEGLIGIBLE * overall["covered"]
    if overall["covered"] < ENOUGH_MATCHES:
        return
    ignored = [row["provider"] for row in providers if row["provider"] in unreliable and row["covered"]]
    if ignored:
        if coverage is None:
            return
        is_kept = [name not in ignored for name in coverage.providers]
        coverage = Coverage(coverage.matches, list(compress(coverage.providers, is_kept)), coverage.covers[is_kept])
        _, *providers = summary_rows(coverage)
    spare = {
        row["provider"]: row
        for row in providers
        if row["sole"] <= negligible and row["provider"] not in {*unreliable, *new}
    }
    found = _of_spare(spare, overall, coverage, days)
    aside = f" That counts no cover from {listed(ignored)}." if ignored else ""
    yield from (each._replace(detail=each.detail + aside) for each in found)


def _of_spare(spare: dict[str, Row], overall: Row, coverage: Coverage | None, days: Selection) -> Iterator[Finding]:
    negligible = _NEGLIGIBLE * overall["covered"]
    groups = []
    if coverage and len(spare) > 1:
        groups = _duplicates(coverage, list(spare), negligible)
        for own in groups:
            doubt = _doubt([spare[name] for name in own], overall)
            yield _together(own, int(_lost_without(coverage, own).sum()), overall["matches"], days, doubt)
    rest = [name for name in spare if not any(name in group for group in groups)]
    can_all_go = len(rest) < 2 or (coverage is not None and _lost_without(coverage, rest).sum() <= negligible)
    advice = "Consider switching it off." if can_all_go else _ONE_AT_A_TIME
    yield from (_alone(spare[name], days, advice, _doubt([spare[name]], overall)) for name in rest)


def _doubt(rows: Sequence[Row], overall: Row) -> str:
    """Why switching off one of these providers cannot be advised, if it cannot."""
    which = "one" if rows[1:] else "it"
    if any(row["sole_ci_high"] is None for row in rows):
        return f"Without an interval, what switching {which} off could lose is not known."
    if (most := max(row["sole_ci_high"] for row in rows)) > _BEARABLE * overall["recall"]:
        return f"There are too few matches to tell whether {which} can go: {_could_lose(which, most)}"
    return ""


def _could_lose(which: str, most: float) -> str:
    return f"by the 95% interval, switching {which} off could lose up to {points(most, sign='')} points of recall."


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


def _alone(row: Row, days: Selection, advice: str, doubt: str) -> Finding:
    name, sole = row["provider"], row["sole"]
    alone = f"only {counted(sole, 'match', 'matches')}" if sole else "no match"
    detail = f"It covers {percent(row['recall'])} of matches, but {alone} that the other providers miss."
    if not row["covered"]:
        detail = "It covers no match at all."
    return Finding(
        _SECTION,
        f"The provider {name} {'may add' if doubt else 'adds'} {'almost ' if sole else ''}nothing alone{_among(days)}.",
        f"{detail} {doubt or sentence(_could_lose('it', row['sole_ci_high']))}",
        _WAIT if doubt else advice,
        "" if doubt else command_for(days, "evaluate", "--without", name),
        sole,
    )


def _together(group: Sequence[str], lost: int, matches: int, days: Selection, doubt: str) -> Finding:
    is_pair = len(group) == 2
    how_many = ("at most one" if doubt else "only one") if is_pair else "not all"
    advice = f"Consider switching off one, and keep the other{'' if is_pair else 's until you have looked again'}."
    return Finding(
        _SECTION,
        f"The providers {listed(group)} duplicate each other{_among(days)}, so {how_many} can go.",
        f"Any one of them adds little or nothing, but dropping {'both' if is_pair else 'them all'} loses "
        f"{points(lost / matches, sign='')} points of recall. {doubt}".rstrip(),
        _WAIT if doubt else advice,
        "" if doubt else command_for(days, "evaluate", "--without", group[0]),
        lost,
    )
