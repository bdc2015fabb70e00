"""What is remembered of each source's files, which is how an expired file is told from a corrected one."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date

from pydantic import TypeAdapter

from recall.settings import SourceConfig
from recall.sources.profile import SNAPSHOT_DAY, Profile, Slice, refusal
from recall.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Batch:
    """A source's files for one date, or an undated source as a whole."""

    live: tuple[Profile, ...] = ()
    """The files last accepted that are still there."""
    expired: tuple[Profile, ...] = ()
    """Accepted files that are gone, and the days that a rolling file has shed."""
    refused: tuple[Profile, ...] = ()
    """What is there now, if it cannot be accepted."""
    refusal: str | None = None
    unmarked: bool = False
    """Files are being written: their success marker is missing."""

    @property
    def files(self) -> tuple[Profile, ...]:
        return (*self.live, *self.expired, *self.refused)

    @property
    def partitions(self) -> set[str]:
        names = [piece.partition for file in self.files for piece in file.slices]
        return {name for name in [*names, *(file.rejected_partition for file in self.files)] if name}


Batches = dict[date, Batch]
"""By file date."""
Catalog = dict[str, Batches]
"""By source id."""

_STORED = TypeAdapter(Batches)
_SHED = "shed"
"""The signature of a profile that stands for days shed by a rolling file."""


def read_batches(workspace: Workspace, source_id: str) -> Batches:
    return workspace.read_state(f"catalog/{source_id}.json", _STORED) or {}


def write_batches(workspace: Workspace, source: SourceConfig, batches: Batches) -> None:
    workspace.write(f"catalog/{source.id}.json", _STORED.dump_json(batches, exclude_defaults=True))


def reconcile(known: Batch, found: Sequence[Profile], max_rejected: float, rolls_from: date | None) -> Batch:
    """The batch once `found` are its files. `rolls_from` is the first day that counts, for an undated event log."""
    whole = [file for file in (*known.expired, *known.live) if file.version != _SHED]
    before = {file.name: file for file in whole}
    changed = [file for file in found if _differs(before.get(file.name), file)]
    present = {file.name for file in found}
    vanished = [file for file in whole if file.name not in present]
    if changed and vanished:
        stayed = [file for file in whole if file.name in present]
        replaced_days = {*_days_made_up_for(vanished, stayed, found), SNAPSHOT_DAY}
        # A few late rows replace no history: neither a file that expired earlier, nor an undated one of another day.
        live, new_days = {file.name for file in known.live}, set(map(_main_day, changed))
        vanished = [
            file
            for file in vanished
            if _main_day(file) not in replaced_days
            and not (file.name in live and (not rolls_from or _main_day(file) in new_days))
        ]

    if found and (reason := refusal([*found, *vanished], max_rejected)):
        return Batch(known.live, known.expired, tuple(found), reason)
    shed = tuple(file for file in known.expired if file.version == _SHED)
    if changed and rolls_from:
        shed = _shed(Batch(tuple(file for file in whole if file not in vanished), shed), found, rolls_from)
    return Batch(tuple(found), (*shed, *vanished))


def _differs(before: Profile | None, now: Profile) -> bool:
    if before is None:
        return True
    if before.version == now.version:
        return False
    return bool(now.error) or not now.has_the_events_of(before)


def _days_made_up_for(gone: Sequence[Profile], before: Sequence[Profile], now: Sequence[Profile]) -> set[date | None]:
    """The days on which the files that are there have gained over half of what those that are gone held."""
    lost, had, has = (_by_day(piece for file in files for piece in file.slices) for files in (gone, before, now))
    days = set(map(_main_day, gone))
    return {
        day
        for day in days
        if not day or not lost[day] or 2 * (_events(has[day]) - _events(had[day])) > _events(lost[day])
    }


def _main_day(file: Profile) -> date | None:
    return max(file.slices, key=lambda piece: piece.events).day if file.slices else min(file.days_seen, default=None)


def _shed(known: Batch, found: Sequence[Profile], rolls_from: date) -> tuple[Profile, ...]:
    """The days that a rolling log held before and has now dropped from its old end."""
    before = remembered_slices(known)
    was, now = _by_day(piece for _, piece, _ in before), _by_day(piece for file in found for piece in file.slices)
    days_before = sorted({day for file in known.files for day in file.days_seen if day >= rolls_from})
    days_now = {day for file in found for day in file.days_seen}
    if not days_now and len(days_before) == 1 and not known.expired:
        return ()  # One day's file that is emptied has been corrected, not rotated.

    # The shed days run up to the last that is gone altogether. Earlier ones may still have a late row or two.
    through, already = date.min, _shed_days(known)
    for day in days_before:
        if day in days_now and _events(now[day]) >= _events(was[day]):
            break
        through = day if day not in days_now or day in already else through
    oldest = next((day for day in days_before if day > through), None)
    moved_on = through > date.min or max(days_now, default=date.min) > max(days_before, default=date.max)
    if oldest and moved_on and _lost_its_start(was[oldest], now[oldest]):
        through = oldest

    shed = []
    for file in known.files:
        slices = tuple(piece for owner, piece, _ in before if owner is file and piece.day <= through)
        if days := tuple(
            day for day in file.days_seen if day <= through and (file.version == _SHED or day not in already)
        ):
            shed.append(Profile(file.name, _SHED, file.reading, days_seen=days, slices=slices))
    return tuple(shed)


def _by_day(slices: Iterable[Slice]) -> dict[date, list[Slice]]:
    grouped = defaultdict(list)
    for piece in slices:
        grouped[piece.day].append(piece)
    return grouped


def _events(slices: Sequence[Slice]) -> int:
    return sum(piece.events for piece in slices)


def _lost_its_start(was: Sequence[Slice], now: Sequence[Slice]) -> bool:
    """Whether a day now begins later, ends as it did and has fewer events, as when a file keeps so many hours."""
    if not was or not now:
        return bool(was)
    return (
        min(piece.first_at for piece in now) > min(piece.first_at for piece in was)
        and max(piece.last_at for piece in now) == max(piece.last_at for piece in was)
        and _events(now) < _events(was)
    )


def _shed_days(batch: Batch) -> set[date]:
    return {piece.day for file in batch.expired if file.version == _SHED for piece in file.slices}


def remembered_slices(batch: Batch) -> list[tuple[Profile, Slice, bool]]:
    """Each accepted slice with its file and whether it has expired. A shed day hides what is left of it."""
    hidden = _shed_days(batch) if batch.expired else ()
    live = [(file, piece, False) for file in batch.live for piece in file.slices if piece.day not in hidden]
    return live + [(file, piece, True) for file in batch.expired for piece in file.slices]


def without_excluded(batches: Batches, listed: set[str], exists: Callable[[str], bool]) -> Batches:
    """A path that still finds some of its old files was narrowed, so those that it leaves out have not expired."""
    if listed.isdisjoint(file.name for batch in batches.values() for file in batch.live):
        return batches

    def kept(batch: Batch) -> Batch:
        return replace(batch, live=tuple(file for file in batch.live if file.name in listed or not exists(file.name)))

    return {file_date: kept(batch) for file_date, batch in batches.items()}


def without_expired(batch: Batch, wanted: Callable[[date], bool]) -> Batch:
    """Accept the loss of what has expired on the `wanted` days. Some file must be left: missing is never zero."""
    if not batch.live:
        return batch
    kept = [
        replace(
            file,
            slices=tuple(piece for piece in file.slices if not wanted(piece.day)),
            days_seen=tuple(day for day in file.days_seen if not wanted(day)),
        )
        for file in batch.expired
    ]
    return replace(batch, expired=tuple(file for file in kept if file.days_seen))
