"""Finds the kinds of match that are missed more often than the rest. Pure: matches in, patterns out."""

import re
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse, special

from recall.analysis.contrasts import contrasts
from recall.core.names import AGE_BANDS
from recall.core.statistics import Floats
from recall.core.wording import counted

MIN_MATCHES = 30
_MAX_FEATURES, _MAX_PAIRS, _MAX_PATTERNS = 400, 2000, 10
_LEAST_EFFECTIVE = 10
"""By value, a pattern must not rest on a few large matches."""
_FALSE_FINDING_RATE = 0.01
_WORD = re.compile(r"[^\W\d][\w+#]+")
_FILLERS = {"and", "at", "for", "in", "of", "on", "or", "the", "to", "with"}
Feature = tuple[str, str]
"""A dimension and one of its values."""


@dataclass(frozen=True)
class Pattern:
    pattern: str
    matches: int
    missed: int
    recall: float
    rest_recall: float
    gap: float
    """`recall - rest_recall`, with an interval that is corrected for the number of patterns tried."""
    gap_low: float
    gap_high: float
    excess_misses: int
    """Misses beyond those that the rest's recall would give."""
    reason: str
    """The reason that accounts for most of the excess."""
    excess_value: float | None = None
    """By value, the same as `excess_misses`. The recalls are then shares of the value."""


def age_bands(matches: pd.DataFrame) -> "pd.Series[str]":
    limits = [-1, *(limit for limit, _ in AGE_BANDS[:-1]), np.inf]
    bands = pd.cut(matches["item_age_days"].astype(float), limits, labels=[label for _, label in AGE_BANDS])
    return bands.astype(str).dropna()


def title_words(matches: pd.DataFrame) -> "pd.Series[str]":
    """A row for each match and word of its title."""
    titles = matches["item_title"].dropna()
    words = {title: sorted(set(_WORD.findall(title.casefold())) - _FILLERS)[:30] for title in titles.unique()}
    return titles.map(words).explode().dropna().astype(str)


def find_patterns(matches: pd.DataFrame) -> list[Pattern]:
    """Patterns are taken greedily, and each must still stand out once those before it are set aside.

    So a provider that misses one kind of job gives one pattern, not one for each locale that the job is sought in.
    Matches that have a `value` are weighed by it.
    """
    missed = matches["miss_reason"].notna().to_numpy()
    names, groups = _candidates(matches)
    if not names or missed.all() or not missed.any():
        return []
    unit = matches["value"].mean() if "value" in matches else None
    weights = (matches["value"] / unit).to_numpy() if unit else np.ones(len(matches))
    clusters = [pd.factorize(matches[column])[0] for column in ("user_id", "item_id")]
    z = -special.ndtri(_FALSE_FINDING_RATE / 2 / len(names))
    whole = contrasts(missed, groups, clusters, weights)
    alive = np.flatnonzero(whole.difference > z * whole.error)
    chosen: list[int] = []
    left = np.ones(len(missed), dtype=bool)
    while len(alive) and len(chosen) < _MAX_PATTERNS and left.any():
        own = groups[:, alive][left]
        now = contrasts(missed[left], own, [cluster[left] for cluster in clusters], weights[left])
        is_large = (own.sum(axis=0) >= MIN_MATCHES) & (now.effective_size >= _LEAST_EFFECTIVE)
        stands_out = (now.difference > z * now.error) & is_large
        if not stands_out.any():
            break
        # Ranked by excess times gap, since excess alone favours any big group that merely contains the culprit.
        strength = np.where(stands_out, now.difference**2 * now.size * now.rest_size, -np.inf)
        chosen.append(alive[np.argmax(strength)])
        left[groups[:, [chosen[-1]]].indices] = False

    found = []
    for column in chosen:
        size, gap, margin = whole.size[column], -whole.difference[column], z * whole.error[column]
        recall, members = 1 - whole.missed[column] / size, groups[:, [column]].indices
        found.append(
            Pattern(
                " and ".join(map(_spell, names[column])),
                len(members),
                int(missed[members].sum()),
                float(recall),
                float(recall - gap),
                float(gap),
                float(max(gap - margin, -1)),
                float(gap + margin),
                round(missed[members].sum() - len(members) * np.delete(missed, members).mean()),
                _leading_reason(matches["miss_reason"], weights, members),
                float(-gap * size * unit) if unit else None,
            )
        )
    return sorted(found, key=lambda pattern: -(pattern.excess_value or pattern.excess_misses))


def why_no_pattern(matches: pd.DataFrame) -> str:
    """What it means that `find_patterns` found none. It may have had nothing to test."""
    missed = matches["miss_reason"].notna()
    if not missed.any():
        return "No match was missed, so there is no pattern to look for."
    if missed.all():
        return "Every match was missed, so no kind of match can stand out."
    if tried := len(_candidates(matches)[0]):
        return f"Of {counted(tried, 'kind')} of match tested, none is missed more than the rest beyond chance."
    return (
        f"No pattern could be tested. That takes an item age, a word of a title or a kept attribute that at least "
        f"{MIN_MATCHES} matches have, and as many lack."
    )


def _candidates(matches: pd.DataFrame) -> tuple[list[tuple[Feature, ...]], sparse.csc_array]:
    """The commonest features and pairs of them, with a column that marks the matches of each."""
    attributes = pd.DataFrame(matches["attributes"].tolist(), index=matches.index)
    values = {"item_age": age_bands(matches), "title": title_words(matches)}
    values |= {f"={name}": attributes[name].fillna("(unknown)") for name in attributes.columns}
    members = {
        (dimension, str(value)): series.index[rows]
        for dimension, series in values.items()
        for value, rows in series.groupby(series.to_numpy()).indices.items()
        if MIN_MATCHES <= len(rows) <= len(matches) - MIN_MATCHES
    }
    features = sorted(members, key=lambda feature: (-len(members[feature]), feature))[:_MAX_FEATURES]
    if not features:
        return [], sparse.csc_array((len(matches), 0))
    rows = np.concatenate([members[feature] for feature in features])
    columns = np.repeat(np.arange(len(features)), [len(members[feature]) for feature in features])
    singles = sparse.csc_array((np.ones(len(rows)), (rows, columns)), (len(matches), len(features)))

    together = sparse.triu(singles.T @ singles, k=1).tocoo()
    sizes = singles.sum(axis=0)
    useful = np.flatnonzero((together.data >= MIN_MATCHES) & (together.data < sizes[together.col]))
    useful = useful[np.argsort(-together.data[useful], kind="stable")[:_MAX_PAIRS]]
    first, second = together.row[useful], together.col[useful]
    names: list[tuple[Feature, ...]] = [(feature,) for feature in features]
    names += [(features[i], features[j]) for i, j in zip(first, second, strict=True)]
    pairs = [singles[:, first[at : at + 100]] * singles[:, second[at : at + 100]] for at in range(0, len(first), 100)]
    return names, sparse.hstack([singles, *pairs], format="csc")


def _spell(feature: Feature) -> str:
    dimension, value = feature
    if dimension == "title":
        return f'the title has "{value}"'
    return f"item_age is {value} days" if dimension == "item_age" else f"{dimension.removeprefix('=')} is {value}"


def _leading_reason(reasons: "pd.Series[str]", weights: Floats, members: np.typing.NDArray[np.intp]) -> str:
    inside = np.isin(np.arange(len(reasons)), members)
    signed = weights / np.where(inside, weights[inside].sum(), -weights[~inside].sum())
    return str(pd.Series(signed).groupby(reasons.to_numpy()).sum().idxmax())
