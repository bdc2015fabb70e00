"""What the faults of a table's files block. Pure."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from recall.settings import Role, SourceConfig
from recall.sources import Listing
from recall.sources.catalog import Delivery, RefusedDays, main_day
from recall.sources.profile import Profile, refusal

_FEWEST_ROWS = 20
"""A day with fewer is judged with the rest of the log."""


def refused_days(
    source: SourceConfig, files: Sequence[Profile], listing: Listing, max_rejected: float
) -> tuple[RefusedDays, ...]:
    """Each day's files are judged as those of a date are. Empty if the log can only be judged as a whole."""
    if not listing.snapshot or source.role.is_snapshot or source.role is Role.ASSIGNMENTS:
        return ()
    by_day = defaultdict[date | str, list[Profile]](list)
    for file in files:
        by_day[main_day(file) or file.name].append(file)
    found, others = list[RefusedDays](), list[Profile]()
    for own in by_day.values():
        is_judged = own[0].error or sum(file.rows for file in own) >= _FEWEST_ROWS
        days = [day for file in own for day in file.days_seen or listing.data_files[file.name].days or ()]
        if is_judged and days and (reason := refusal(own, max_rejected)):
            found.append(RefusedDays(min(days), max(days), reason))
        else:
            others += own
    # A fault that all files have is one of the settings.
    return tuple(sorted(found)) if others and not refusal(others, max_rejected) else ()


def unless_left_over(source: SourceConfig, listing: Listing, known: Delivery) -> Listing:
    """A table that is being dropped or copied can have its data files and no metadata."""
    if not known.is_table or listing.refusal or not listing.versions:
        return listing
    return replace(
        listing,
        refusal=f"{source.spec.path} was a table, and its metadata is gone, so its files may hold deleted and replaced "
        "rows. Restore the table or, if the log is now plain files, name them by a glob.",
    )
