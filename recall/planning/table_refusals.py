"""What the faults of a table's files block. Pure."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from recall.planning.completeness import STEADY_EVENTS
from recall.settings import Role, SourceConfig
from recall.sources import Listing
from recall.sources.catalog import Delivery, RefusedDays, main_day
from recall.sources.profile import Profile, refusal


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
        is_judged = own[0].error or sum(file.rows for file in own) >= STEADY_EVENTS
        days = [day for file in own for day in file.days_seen or listing.data_files[file.name].days or ()]
        if is_judged and days and (reason := refusal(own, max_rejected)):
            found.append(RefusedDays(min(days), max(days), reason))
        else:
            others += own
    # A fault that all files have is one of the settings.
    return tuple(sorted(found)) if others and not refusal(others, max_rejected) else ()


def keeping_refused_days(now: Delivery, known: Delivery, refused: tuple[RefusedDays, ...]) -> Delivery:
    """Refused days stay as they were last accepted, so that a file which cannot be read is not taken for a loss."""
    if not refused:
        return now

    def is_refused(day: date) -> bool:
        return any(each.has(day) for each in refused)

    def on_days(files: Iterable[Profile], *, refused: bool) -> Iterable[Profile]:
        for file in files:
            if days := tuple(day for day in file.days_seen if is_refused(day) == refused):
                slices = tuple(each for each in file.slices if each.day in days)
                yield file if days == file.days_seen else replace(file, days_seen=days, slices=slices, partial=True)

    held = {file.name: file for file in now.live if file.error or any(map(is_refused, file.days_seen))}
    accepted = (file for file in now.live if file.name not in held)
    live = (*accepted, *on_days(held.values(), refused=False), *on_days(known.live, refused=True))
    return replace(now, live=live, refused=tuple(held.values()), refused_days=refused)


def unless_left_over(source: SourceConfig, listing: Listing, known: Delivery) -> Listing:
    """A table that is being dropped or copied can have its data files and no metadata."""
    if not known.is_table or known.inherited or listing.refusal or not listing.versions:
        return listing
    return replace(
        listing,
        refusal=f"{source.spec.path} was a table, and its metadata is gone, so its files may hold deleted and replaced "
        "rows. Restore the table or, if the log is now plain files, name them by a glob.",
    )
