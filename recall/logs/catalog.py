"""What is remembered of each source's files, which is how an expired file is told from a corrected one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date

from pydantic import TypeAdapter

from recall.logs.profile import FileProfile, Slice, refusal
from recall.settings import Source
from recall.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Batch:
    """A source's files for one date, or an undated source as a whole."""

    live: tuple[FileProfile, ...] = ()
    """The files last accepted that are still there."""
    expired: tuple[FileProfile, ...] = ()
    """Accepted files that are gone, and the days that a rolling file has shed."""
    refused: tuple[FileProfile, ...] = ()
    """What is there now, if it cannot be accepted."""
    refusal: str | None = None
    unmarked: bool = False
    """Files are being written: their success marker is missing."""

    @property
    def files(self) -> tuple[FileProfile, ...]:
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


def read_batches(workspace: Workspace, source: Source) -> Batches:
    return _STORED.validate_json(workspace.read(f"catalog/{source.id}.json") or "{}")


def write_batches(workspace: Workspace, source: Source, batches: Batches) -> None:
    workspace.write(f"catalog/{source.id}.json", _STORED.dump_json(batches, exclude_defaults=True))


def reconcile(known: Batch, found: Sequence[FileProfile], max_rejected: float, rolls_from: date | None) -> Batch:
    """The batch once `found` are its files. `rolls_from` is the first day that counts, for an undated event log."""
    whole = [file for file in (*known.expired, *known.live) if file.signature != _SHED]
    before = {file.path: file for file in whole}
    changed = any(_differs(before.get(file.path), file) for file in found)
    present = {file.path for file in found}
    vanished = [] if changed else [file for file in whole if file.path not in present]
    if found and (reason := refusal([*found, *vanished], max_rejected)):
        return Batch(known.live, known.expired, tuple(found), reason)
    if changed:
        return Batch(tuple(found), _shed(known, found, rolls_from) if rolls_from else ())
    return Batch(tuple(found), (*(file for file in known.expired if file.signature == _SHED), *vanished))


def _differs(before: FileProfile | None, now: FileProfile) -> bool:
    if before is None:
        return True
    if before.signature == now.signature:
        return False
    return bool(now.error) or (before.content, before.days_seen) != (now.content, now.days_seen)


def _shed(known: Batch, found: Sequence[FileProfile], rolls_from: date) -> tuple[FileProfile, ...]:
    """The days that a rolling log held before and has now dropped from its old end."""
    days_now = [day for file in found for day in file.days_seen if day >= rolls_from]
    if not days_now:
        return tuple(file for file in known.expired if file.signature == _SHED)
    oldest = min(days_now)
    before = [(file, piece) for file, piece, _ in remembered_slices(known)]
    days_before = [day for file in known.live for day in file.days_seen if day >= rolls_from] or [oldest]
    moved_on = min(days_before) < oldest or max(days_before) < max(days_now) or oldest in _shed_days(known)
    was = [piece for _, piece in before if piece.day == oldest]
    now = [piece for file in found for piece in file.slices if piece.day == oldest]
    cut_mid_day = moved_on and _lost_its_start(was, now)

    def is_shed(day: date) -> bool:
        return day < oldest or (day == oldest and cut_mid_day)

    shed = []
    for file in (*known.expired, *known.live):
        slices = tuple(piece for owner, piece in before if owner is file and is_shed(piece.day))
        if days := tuple(day for day in file.days_seen if is_shed(day)):
            shed.append(FileProfile(file.path, _SHED, file.reading, days_seen=days, slices=slices))
    return tuple(shed)


def _lost_its_start(was: Sequence[Slice], now: Sequence[Slice]) -> bool:
    """Whether a day now begins later, ends as it did and has fewer events, as when a file keeps so many hours."""
    if not was or not now:
        return False
    return (
        min(piece.first_at for piece in now) > min(piece.first_at for piece in was)
        and max(piece.last_at for piece in now) == max(piece.last_at for piece in was)
        and sum(piece.events for piece in now) < sum(piece.events for piece in was)
    )


def _shed_days(batch: Batch) -> set[date]:
    return {piece.day for file in batch.expired if file.signature == _SHED for piece in file.slices}


def remembered_slices(batch: Batch) -> list[tuple[FileProfile, Slice, bool]]:
    """Each accepted slice with its file and whether it has expired. A shed day hides what is left of it."""
    hidden = _shed_days(batch) if batch.expired else ()
    return [
        (file, piece, expired)
        for files, expired in ((batch.live, False), (batch.expired, True))
        for file in files
        for piece in file.slices
        if file.signature == _SHED or piece.day not in hidden
    ]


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
