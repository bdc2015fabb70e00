"""Finds whether two sets of ids that share nothing are the same ids, spelt differently. Pure."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from itertools import product
from statistics import mode
from typing import NamedTuple

_FEWEST_HITS = 3
_LEAST_SHARE_OF_AN_AFFIX = 0.2
_LONGEST_AFFIX = 60
_PADDING = re.compile(r"(?<!\d)0+(?=\d)")
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)


class Difference(NamedTuple):
    """How two sets spell one id. It holds no id: only shapes, and what many ids have in common."""

    shapes: tuple[str, str]
    side: int | None
    """Which of the two has the prefix or suffix, if either does."""
    prefix: str
    suffix: str
    functions: tuple[str, ...]
    """What else both sides need, each as SQL with `{}` for its argument."""

    def without_affixes(self, column: str) -> str:
        """The SQL that takes the prefix and the suffix off."""
        patterns = [f"^{_escaped(self.prefix)}"] * bool(self.prefix) + [f"{_escaped(self.suffix)}$"] * bool(self.suffix)
        for pattern in patterns:
            column = f"regexp_replace({column}, '{pattern}', '')"
        return column


def _escaped(text: str) -> str:
    """Brackets need no backslash, which YAML would read as an escape."""
    return re.sub(r"[.*+?(){}|$\[]", r"[\g<0>]", text).replace("'", "''")


_NORMALISATIONS: dict[str, Callable[[str], str]] = {
    "lower({})": str.lower,
    "replace({}, '-', '')": lambda id_: id_.replace("-", "") if _UUID.fullmatch(id_) else id_,
    "regexp_replace({}, '(^|[^0-9])0+([0-9])', '\\1\\2', 'g')": lambda id_: _PADDING.sub("", id_),
}


def _normal(id_: str, leaving_out: str = "") -> str:
    for sql, function in _NORMALISATIONS.items():
        id_ = id_ if sql == leaving_out else function(id_)
    return id_


def find_difference(first: Collection[str], second: Collection[str]) -> Difference | None:
    """The letter case, padding, prefix or suffix without which the most ids would be shared."""
    sides, best = (first, second), None
    fewest = min(_FEWEST_HITS, len(first), len(second))
    for side in (0, 1):
        others = {_normal(id_): id_ for id_ in sides[1 - side]}
        for prefix, suffix in product(_affixes(sides[side], 1), _affixes(sides[side], -1)):
            cores = _cores(sides[side], prefix, suffix)
            hits = sorted((core, others[key]) for core in cores if (key := _normal(core)) in others)
            if hits and len(hits) >= fewest and (not best or len(hits) > len(best[0])):
                best = hits, side, prefix, suffix
    if not best:
        return None
    hits, side, prefix, suffix = best
    needed = tuple(sql for sql in _NORMALISATIONS if any(_normal(a, sql) != _normal(b, sql) for a, b in hits))
    shapes = mode((prefix + _shape(core) + suffix, _shape(other)) for core, other in hits)
    return Difference((shapes[side], shapes[1 - side]), side if prefix or suffix else None, prefix, suffix, needed)


def _affixes(ids: Collection[str], direction: int) -> list[str]:
    """The beginnings, or the endings, that many ids have, shortest first. None cuts a number in two."""
    counts: Counter[str] = Counter()
    for id_ in (each[::direction] for each in ids):
        cuts = range(1, min(len(id_), _LONGEST_AFFIX))
        counts.update(id_[:cut] for cut in cuts if not id_[cut - 1 : cut + 1].isdigit())
    least = max(_LEAST_SHARE_OF_AN_AFFIX * len(ids), min(_FEWEST_HITS, len(ids)))
    return ["", *sorted((affix[::direction] for affix, count in counts.items() if count >= least), key=len)]


def _cores(ids: Iterable[str], prefix: str, suffix: str) -> list[str]:
    having = (id_ for id_ in ids if id_.startswith(prefix) and id_.endswith(suffix))
    return [core for id_ in having if (core := id_[len(prefix) : len(id_) - len(suffix)])]


def _shape(id_: str) -> str:
    """Digits become `#` and letters `a` or `A`. Zeros that pad a number stay."""

    def masked(found: re.Match[str]) -> str:
        return found[0] if found[1] else "#" if found[0].isdigit() else "A" if found[0].isupper() else "a"

    return re.sub(rf"({_PADDING.pattern})|[^\W_]", masked, id_[:80])
