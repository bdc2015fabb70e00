"""The releases that the settings list: which lie near some days, and which weeks show what one did. Pure."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING

from recall.core.days import parse_day, shift
from recall.core.errors import NoResult, UsageError
from recall.core.names import unmarked
from recall.core.wording import listed
from recall.settings.fields import composed, suggestion
from recall.settings.sections import Release

if TYPE_CHECKING:
    from recall.analysis.selection import Period, Selection

RELEASED = "Released about then:"
_NEAR_DAYS, _MOST_WEEKS = 2, 4


def label(release: Release) -> str:
    return f"{release.name}{f' ({release.provider})' if release.provider else ''} on {release.day}"


def providers_of(releases: Sequence[Release]) -> set[str]:
    return {unmarked(each.provider) for each in releases if each.provider}


def naming_releases(text: str, releases: Sequence[Release], first: date, last: date | None = None) -> str:
    """The text, followed by the releases near these days in place of any that it named before."""
    near = [each for each in releases if shift(first, -_NEAR_DAYS) <= each.day <= shift(last or first, _NEAR_DAYS)]
    text = text.partition(f" {RELEASED}")[0]
    return f"{text} {RELEASED} {listed([*map(label, near)])}." if near else text


def releases_at(releases: Sequence[Release], at: date | str) -> tuple[date, list[Release]]:
    """The day of a name or a date, and the releases that it means."""
    if named := [each for each in releases if each.name == composed(str(at).strip())]:
        if len(days := sorted({str(each.day) for each in named})) > 1:
            raise UsageError(f"Several releases are named {at!r}. Give the day of one: {', '.join(days)}.")
        return named[0].day, named
    with suppress(UsageError):
        day = parse_day(at)
        return day, [each for each in releases if each.day == day]
    known = suggestion(str(at), {each.name: 0 for each in releases}) if releases else "The settings list no releases."
    raise UsageError(f"{at!r} is neither a release nor a date spelt YYYY-MM-DD. {known}")


def weeks_around(published: "Selection", releases: Sequence[Release], at: date | str) -> "tuple[Period, Period]":
    """As many whole weeks from the day on as before it, short of any other release of the same provider."""
    from recall.analysis.selection import Period  # Parsing the DAGs must not load the warehouse.

    day, own = releases_at(releases, at)
    providers = {each.provider for each in own} or {None}
    limits = [(max((day - published.first).days, 0), f"the published days begin on {published.first}")]
    limits.append((max((published.last - day).days + 1, 0), f"the published days end on {published.last}"))
    others = (each for each in releases if each.provider in providers and each.day != day)
    room, why = min([*limits, *((abs((each.day - day).days), f"there is {label(each)}") for each in others)])
    if not (days := 7 * min(room // 7, _MOST_WEEKS)):
        raise NoResult(f"A comparison at {day} needs a whole week on each side, but {why}. Try --start and --against.")
    return Period(day, shift(day, days - 1)), Period(shift(day, -days), shift(day, -1))
