"""Finds whether two sets of ids that share nothing are the same ids, spelt differently. Pure."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from itertools import product
from statistics import mode
from typing import NamedTuple

from recall.core.queries import literal

_FEWEST_HITS = 3
_LEAST_SHARE_OF_AN_AFFIX = 0.2
_LONGEST_AFFIX = _MOST_AFFIXES = 60
_IDS_FOR_A_FORM, _SAME_WITHIN_POINTS = 400, 15
_MARKS = ":_-/|#@. "
_PADDING = re.compile(r"(?<!\d)0+(?=\d)")
_NUMBER = re.compile(r"\d+")
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)


class Difference(NamedTuple):
    """How two sets spell one id. It holds no id: only shapes, and what many ids have in common."""

    shapes: tuple[str, str]
    patterns: tuple[str, ...]
    """Regular expressions for the prefix and the suffix."""
    functions: tuple[str, ...]
    """What else is needed, each as SQL with `{}` for its argument."""
    is_first_alone: bool
    """Whether only the first set must change."""

    def mended(self, column: str) -> str:
        """SQL that spells the ids of either set alike."""
        sql = f"{column}::varchar"
        for pattern in self.patterns:
            sql = f"regexp_replace({sql}, {literal(pattern)}, '')"
        for function in self.functions:
            sql = function.format(sql)
        return sql


def _escaped(text: str) -> str:
    """Brackets need no backslash, which YAML would read as an escape."""
    return re.sub(r"[.*+?(){}|$\[]", r"[\g<0>]", text).replace("^", r"\^")


_NORMALISATIONS: dict[str, Callable[[str], str]] = {
    "lower({})": str.lower,
    "replace({}, '-', '')": lambda id_: id_.replace("-", "") if _UUID.fullmatch(id_) else id_,
    "regexp_replace({}, '(^|[^0-9])0+([0-9])', '\\1\\2', 'g')": lambda id_: _PADDING.sub("", id_),
}


def _normal(id_: str, leaving_out: str = "") -> str:
    for sql, function in _NORMALISATIONS.items():
        id_ = id_ if sql == leaving_out else function(id_)
    return id_


def find_difference(first: Collection[str], second: Collection[str], secret: Collection[str] = ()) -> Difference | None:
    """The letter case, padding, prefix or suffix without which the most ids would be shared.

    No prefix or suffix is spelt out that is one of the `secret` ids.
    """
    if _have_the_same_form(first, second):
        return None
    best: list[tuple[str, str, str, str]] = []
    for patterns, prefix, suffix in _cuts(first, second, secret):
        cut = re.compile("|".join(patterns) or "$^")
        cores = [{cut.sub("", id_): id_ for id_ in ids} for ids in (first, second)]
        others = {_normal(core): core for core in cores[1] if core}
        hits = [(a, b, cores[0][a], cores[1][b]) for a in sorted(cores[0]) if (b := others.get(_normal(a)))]
        # Ids that differ only by a number, such as those of yesterday's articles and today's, are other ids.
        hits = [hit for hit in hits if _NUMBER.sub("0", hit[2]) != _NUMBER.sub("0", hit[3]) or hit[0] != hit[1]]
        fewest = 1 if prefix or suffix else min(_FEWEST_HITS, len(first), len(second))
        # A cut that merges most ids has left their suffix, such as a slot's number, and not the id.
        if len(hits) >= fewest and len(hits) > len(best) and 2 * len(cores[1]) > len(second):
            best, found = hits, (patterns, prefix, suffix)
    if not best:
        return None
    patterns, prefix, suffix = found
    needed = tuple(sql for sql in _NORMALISATIONS if any(_normal(a, sql) != _normal(b, sql) for a, b, *_ in best))
    shapes = mode((_shape(a, prefix, suffix), _shape(b, prefix, suffix)) for *_, a, b in best)
    return Difference(shapes, patterns, needed, not needed and all(core == id_ for _, core, _, id_ in best))


def _have_the_same_form(first: Collection[str], second: Collection[str]) -> bool:
    """Whether each trait that a spelling could change is about as common in both. It spares the slow search."""
    shares: list[Counter[tuple[str, object]]] = []
    for ids in (first, second):
        sample = sorted(ids)[:: max(1, len(ids) // _IDS_FOR_A_FORM)]
        counts = Counter(trait for id_ in sample for trait in _traits(id_))
        shares.append(Counter({trait: 100 * count // len(sample) for trait, count in counts.items()}))
    return all(abs(shares[0][trait] - shares[1][trait]) < _SAME_WITHIN_POINTS for trait in shares[0] | shares[1])


def _traits(id_: str) -> Iterator[tuple[str, object]]:
    form = _NUMBER.sub("0", id_)
    yield from (("capitals", id_ != id_.lower()), ("padding", bool(_PADDING.search(id_))))
    yield from (("mark", mark) for mark in _MARKS if mark in id_)
    for size in range(1, min(len(form), _LONGEST_AFFIX) + 1):
        yield from (("prefix", form[:size]), ("suffix", form[-size:]))


def _cuts(
    first: Collection[str], second: Collection[str], secret: Collection[str]
) -> Iterator[tuple[tuple[str, ...], str, str]]:
    """Patterns to take off, with the prefix and suffix that they spell: those of many ids, then all up to a mark."""
    for ids in (first, second):
        prefixes, suffixes = _affixes(ids, 1), _affixes(ids, -1)
        # Every pair would be too many for long ids, so both ends are cut only at their longest.
        for prefix, suffix in [
            *product(prefixes, [""]),
            *product([""], suffixes),
            *product(prefixes[-3:], suffixes[-3:]),
        ]:
            if not any(word in secret for affix in (prefix, suffix) for word in (affix.strip(_MARKS), affix)):
                patterns = [f"^{_escaped(prefix)}"] * bool(prefix) + [f"{_escaped(suffix)}$"] * bool(suffix)
                yield tuple(patterns), prefix, suffix
    for mark in _MARKS:
        if any(sum(mark in id_ for id_ in ids) >= _LEAST_SHARE_OF_AN_AFFIX * len(ids) for ids in (first, second)):
            yield from (((pattern,), "", "") for pattern in (f"^.*{_escaped(mark)}", f"{_escaped(mark)}.*$"))


def _affixes(ids: Collection[str], direction: int) -> list[str]:
    """The beginnings, or the endings, that many ids have, shortest first. None cuts a number in two."""
    counts: Counter[str] = Counter()
    for id_ in (each[::direction] for each in ids):
        cuts = range(1, min(len(id_), _LONGEST_AFFIX))
        counts.update(id_[:cut] for cut in cuts if not id_[cut - 1 : cut + 1].isdigit())
    least = max(_LEAST_SHARE_OF_AN_AFFIX * len(ids), min(_FEWEST_HITS, len(ids)))
    common = sorted((affix for affix, count in counts.items() if count >= least), key=len)
    return ["", *(affix[::direction] for affix in common[:_MOST_AFFIXES])]


def _shape(id_: str, prefix: str, suffix: str) -> str:
    """Digits become `#` and letters `a` or `A`. The prefix, the suffix and zeros that pad a number stay."""

    def masked(found: re.Match[str]) -> str:
        return found[0] if found[1] else "#" if found[0].isdigit() else "A" if found[0].isupper() else "a"

    core = id_.removeprefix(prefix).removesuffix(suffix)
    shape = re.sub(rf"({_PADDING.pattern})|[^\W_]", masked, core[:80])
    return prefix * id_.startswith(prefix) + shape + suffix * id_.endswith(suffix)
