"""How one date's listing changes a source's history, before the change is reconciled. Pure."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from datetime import date

from recall.planning.table_refusals import refused_days
from recall.settings import SourceConfig
from recall.sources import UNDATED, Listing, Part
from recall.sources.catalog import ByDay, Delivery, History, Kept, accepted_by_day, by_day
from recall.sources.globbing import folder_of
from recall.sources.profile import Profile, refusal


def awaits_marker(source: SourceConfig, known: Delivery, listing: Listing) -> bool:
    """Whether files are being written where a marker is required, or stood before. A table needs none."""
    unmarked = set() if listing.snapshot else _changed_folders(known, listing) - listing.marked
    return bool(unmarked if source.spec.success_marker else unmarked & known.marked)


def delivery_after(
    source: SourceConfig, known: Delivery, listing: Listing, found: Sequence[Profile], max_rejected: float | None
) -> Delivery:
    """`found` are the profiles of the listed parts. Without `max_rejected`, they are not judged."""
    if listing.refusal:
        return replace(known, refused=(), refusal=listing.refusal)
    if awaits_marker(source, known, listing):
        return replace(known, refused=(), refusal=None, awaits_marker=True)
    days = () if max_rejected is None else refused_days(source, found, listing, max_rejected)
    if (
        found
        and max_rejected is not None
        and not days
        and (reason := refusal(found, max_rejected) or _without_rows(source, found))
    ):
        return replace(known, refused=tuple(found), refusal=reason, awaits_marker=False, is_unread=False)
    refused = (file for file in found if file.error or any(each.has(day) for each in days for day in file.days_seen))
    return Delivery(
        tuple(file for file in found if not file.error),
        tuple(refused),
        marked=listing.marked | (known.marked - _changed_folders(known, listing)),
        is_table=bool(listing.snapshot),
        days_unread=listing.days_unread,
        refused_days=days,
    )


def days_at_risk(source: SourceConfig, part_date: date, known: Delivery, now: Delivery) -> Collection[date]:
    """A day whose parts are all still there, unchanged, has lost nothing. New attributes replace the old ones."""
    before, after = ({(part.name, part.version) for part in each.live} for each in (known, now))
    if source.role.is_snapshot and (after - before or (after and not source.spec.dated)):
        return ()
    return by_day(source, ((part_date, part) for part in known.live if (part.name, part.version) not in after))


def inherited(source: SourceConfig, old: History, is_current: Callable[[Part], bool]) -> History:
    """For a log whose path or name has changed. It keeps the days that have lost files, but none of a wrong file."""
    days: ByDay = accepted_by_day(source, old)
    if (UNDATED in old.deliveries) == source.spec.dated:
        # Only the days of their events can stand in for the dates of files, and attributes have none.
        days = {} if source.role.is_snapshot else days
        days = {
            day: [part._replace(file_date=day if source.spec.dated else UNDATED) for part in parts]
            for day, parts in days.items()
            if day != UNDATED
        }
    kept = {
        day: Kept.of(parts, has_expired=day in old.kept and old.kept[day].has_expired)
        for day, parts in days.items()
        if day in old.kept
        or not all(is_current(Part(file.name, file.version, day, file.data_file)) for _, file, _ in parts)
    }
    return replace(old, deliveries={}, kept=kept, read_ahead={part.name: part for part in old.parts})


def _without_rows(source: SourceConfig, files: Sequence[Profile]) -> str | None:
    """Attributes are captured with a day, so an export that failed would leave its segments unknown for good."""
    if not source.role.is_snapshot or source.spec.empty_days == "any" or any(file.days_seen for file in files):
        return None
    return f"{files[0].name} of the log {source.log} has no rows. Export it again, or set the log's empty_days: any."


def _changed_folders(known: Delivery, listing: Listing) -> set[str]:
    versions = {part.name: part.version for part in known.live}
    return {folder_of(name) for name, version in listing.versions.items() if versions.get(name) != version}
