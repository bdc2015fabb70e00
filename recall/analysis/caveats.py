"""What undermines recall on some days. Every answer and the report give it beside their numbers. Pure."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from recall.analysis.selection import Selection
from recall.core.days import describe
from recall.core.wording import percent

_OF_TIMING = ("few matches only tie with a retrieval", "most retrievals of a match come before it")
FEW = 5
"""So many of the largest matches are looked at, to see whether they carry recall by value."""
_MOST_NAMED = 5
"""A check records no more pieces of advice, so it may then have left a provider unnamed."""
_NEARLY_ALL, _MOSTLY_OUR_OWN, _LEAST_MATCHES, _MOST_REASONS = 0.95, 0.25, 20, 2


class Trouble(Enum):
    FAILED_CHECK = auto()
    TIMING = auto()
    """A failed check by which matches may be counted as missed only because of how the logs' times compare."""
    STALE = auto()
    STOPPED = auto()
    LOGS_DISAGREE = auto()
    BY_CONSTRUCTION = auto()
    SAMPLE = auto()
    FEW_MATCHES = auto()


class Caveat(NamedTuple):
    trouble: Trouble
    text: str
    providers: Sequence[str] = ()
    """Those that it is about, if not all."""


def notes_on(days: Selection, caveats: Sequence[Caveat] | None = None) -> list[str]:
    """What an answer says of its days: its caveats, and those that were left out."""
    return [*(f"Caution: {each.text}" for each in (caveats_of(days) if caveats is None else caveats)), *days.remarks]


def caveats_of(days: Selection) -> list[Caveat]:
    from recall.analysis.supply import stopped_providers  # A run gives only `of_level`, and need not import NumPy.

    found = [*_failed_checks(days), *_stale(days), *of_few_matches(days.span, days.carried)]
    for name, since in stopped_providers(days).items():
        said = f"The provider {name} has stopped: it retrieved nothing after {since}."
        if (days.last - since).days <= days.lookback_days:
            said += " Its earlier retrievals are still in the lookback, so recall may yet fall."
        found.append(Caveat(Trouble.STOPPED, said, [name]))
    names = ("covered", "matches", "attributed", "attributed_covered")
    level = of_level(days.span, *(sum(getattr(each, name) for each in days.days) for name in names))
    is_explained = any(each.trouble is Trouble.TIMING for each in found)
    served = days.matches - sum(each.unserved for each in days.days)
    if not (days.per_request or days.days[-1].evidence.population):
        found += (sample := of_sample(days.span, sum(each.covered for each in days.days), served, days.matches))
        is_explained |= bool(sample and served)
    return [*found, *(each for each in level if not (is_explained and each.trouble is Trouble.LOGS_DISAGREE))]


def of_few_matches(span: str, share: float) -> list[Caveat]:
    said = (
        f"A few matches carry the result: the {FEW} largest have {percent(share)} of the value on {span}. "
        "Other days may well differ by more than the intervals say."
    )
    return [Caveat(Trouble.FEW_MATCHES, said)] if share else []


def of_sample(span: str, covered: int, served: int, matches: int) -> list[Caveat]:
    """For settings without a population. The logs cannot tell a sample from a failure to serve."""
    if 2 * served >= matches:
        return []
    said = (
        f"On {span}, {percent(1 - served / matches)} of the matches are of users for whom the retrieved log has "
        "nothing before the match. "
    )
    if served:
        said += f"Recall is {percent(covered / matches)} of all, and {percent(covered / served)} among served users. "
    said += "Is that log a sample? If it samples users, set population. If it samples requests, set requests."
    return [Caveat(Trouble.SAMPLE, said)]


def of_segment(span: str, dimension: str, segment: str, covered: int, matches: int) -> list[Caveat]:
    """A segment has its own level of recall, and may well have none covered."""
    if (dimension, segment) == ("origin", "recommended"):
        said = "Recommended matches came from the recommender's own slates, so should be covered by construction."
        return [Caveat(Trouble.BY_CONSTRUCTION, said)]
    found = of_level(f"{span} where {dimension} is {segment}", covered, matches)
    return [each for each in found if each.trouble is Trouble.BY_CONSTRUCTION]


def of_level(span: str, covered: int, matches: int, attributed: int = 0, most_covered: int = 0) -> list[Caveat]:
    """Why recall may say more about the logs than about retrieval. `most_covered` is of the attributed matches."""
    most_covered = min(most_covered, covered)
    if matches < _LEAST_MATCHES:
        return []
    if covered >= _NEARLY_ALL * matches:
        said = (
            f"Recall is {percent(covered / matches)} on {span}, which usually means that the clicks come from the "
            "slate itself, and so are covered by construction. To measure retrieval, the relevant logs must also hold "
            "what users found elsewhere."
        )
        return [Caveat(Trouble.BY_CONSTRUCTION, said)]
    if not covered or (attributed >= _LEAST_MATCHES and 2 * most_covered < attributed):
        said = (
            f"Of the {attributed:,} matches on {span} that are attributed to a provider, at most {most_covered:,} are"
        )
        said = said if covered else f"No match on {span} is"
        advice = "Check that the retrieved log is whole, and that its ids and times agree with the relevant logs'."
        return [Caveat(Trouble.LOGS_DISAGREE, f"{said} covered, which points to a fault in the logs. {advice}")]
    if attributed >= _MOSTLY_OUR_OWN * matches and most_covered * matches >= covered * attributed:
        said = f"{percent(attributed / matches)} of the matches on {span} came from the recommender's own slates"
        return [Caveat(Trouble.BY_CONSTRUCTION, f"Recall may be inflated: {said}, which are covered by construction.")]
    return []


def _failed_checks(days: Selection) -> Iterator[Caveat]:
    failures = defaultdict(list)
    for each in days.days:
        for table, name, observed in each.warnings:
            if days.by_value or table != "recall_values":
                failures[table, name].append((each.day, observed))
    for (table, name), own in failures.items():
        dates, texts = zip(*own, strict=True)
        # A failure is recorded from its first day to its last, and the days between may have passed.
        when = f"{'on' if len({*dates}) == 1 else 'within'} {describe(dates)}"
        if table != "inputs":
            yield Caveat(Trouble.FAILED_CHECK, f"The check {name} failed on {table} {when}: {texts[-1].rstrip('.')}.")
            continue
        # A built-in check stores how many rows failed, and then its advice, which names the providers at fault.
        named = [each for each in days.providers if any(f"The provider {each} " in text for text in texts)]
        yield Caveat(
            Trouble.TIMING if name in _OF_TIMING else Trouble.FAILED_CHECK,
            f"A check failed {when}. {texts[-1].partition('. ')[2]}",
            named if all(text.count("The provider ") < _MOST_NAMED for text in texts) else (),
        )


def _stale(days: Selection) -> Iterator[Caveat]:
    if stale := [each for each in days.days if each.reason]:
        reasons = list(dict.fromkeys(str(each.reason) for each in reversed(stale)))
        more = " `recall status` gives the other reasons." if reasons[_MOST_REASONS:] else ""
        said = f"The rows of {describe(each.day for each in stale)} may be out of date."
        yield Caveat(Trouble.STALE, f"{said} {' '.join(reasons[:_MOST_REASONS])}{more}")
