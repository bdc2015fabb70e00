"""The wide part of the pipeline: each day of a big log is read once, against every match that it can cover."""

import logging
from collections import defaultdict
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import UTC, date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from recall.core.days import describe
from recall.core.errors import (
    LogChanged,
    RecallError,
    StorageError,
    UnreadableFile,
    first_line,
    is_fault_of_the_machine,
)
from recall.core.names import ALL, RETRIEVED
from recall.core.queries import parquet_scan, query, subquery
from recall.engines.base import Scan, Scanned
from recall.pipeline.aliases import Aliases
from recall.pipeline.context import StepContext
from recall.planning.arrival import Arrivals
from recall.planning.partitions import DayMatches, Retrievals, Volumes
from recall.settings import Log, Settings
from recall.sources import open_source
from recall.sources.log_day import LogDay
from recall.sources.profile import READING_RULES, Volume
from recall.sources.store import read_catalog

if TYPE_CHECKING:
    import pyarrow as pa

logger = logging.getLogger(__name__)

_NOTHING_FOUND = "(select *, null::varchar as request from no_retrievals)"


class _Complete(NamedTuple):
    """A day of matches whose whole lookback is joined."""

    wanted: list[tuple[Retrievals, DayMatches]]
    files: list[Path]


def scans_for(
    settings: Settings, wanted: Sequence[tuple[Retrievals, DayMatches]], volumes: Sequence[Volumes]
) -> dict[date, Scan]:
    """The days of one log that must be read to make these partitions, in order."""
    uncounted = {each.events.day: each.events for each in volumes if each.events and not each.events.volumes}
    log_days, to_join = dict(uncounted), defaultdict[date, list[str]](list)
    request_days: dict[date, int] = {}
    for retrievals, matches in wanted:
        reach = settings.requests.reach_days if settings.requests and retrievals.opportunities else -1
        for log_day in (each for each in retrievals.window if not retrievals.can_reuse(each)):
            log_days[log_day.day] = log_day
            to_join[log_day.day].append(matches.as_logged)
            request_days |= {log_day.day: reach} if (matches.day - log_day.day).days <= reach else {}
    return {
        day: Scan(own, to_join[day], day in uncounted, settings.lookback_days, request_days.get(day))
        for day, own in sorted(log_days.items())
        if own.pieces or own.is_unread
    }


def join_log(
    context: StepContext, log: Log, wanted: Sequence[tuple[Retrievals, DayMatches]], volumes: Sequence[Volumes]
) -> None:
    """Write the retrievals and volumes that one log's days give."""
    if not (wanted or volumes):
        return
    from recall.pipeline.pending import PendingRetrievals  # A run with nothing to do need not import Arrow.

    to_count = {each.events.day: (each.partition, each.events) for each in volumes if each.events}
    counts = {day: known for day, (_, log_day) in to_count.items() if (known := log_day.volumes)}
    complete_on: dict[date, list[tuple[Retrievals, DayMatches]]] = defaultdict(list)
    for retrievals, matches in wanted:
        complete_on[retrievals.day].append((retrievals, matches))
    scans = scans_for(context.settings, wanted, volumes)
    joined = [day for day, scan in scans.items() if scan.matches]
    context.restore(piece for scan in scans.values() for piece in scan.log_day.pieces)
    label = f"Joining {log.name}" if wanted else f"Counting {log.name}"

    def complete(results: Iterator[Scanned], folder: Path) -> Generator[_Complete]:
        pending = PendingRetrievals(folder, context.db.arrow(f"from {_NOTHING_FOUND}").schema)
        for day in context.track(sorted({*scans, *to_count, *complete_on}), label):
            if day in scans:
                found = _take_next(results, scans)
                pending.add(found.retrievals)
                counts.update(found.volumes)
            if day in to_count:
                _save_volumes(context, *to_count[day], counts.get(day, {ALL: Volume()}))
            if complete_on[day]:
                yield _Complete(complete_on[day], pending.finish(day))

    with (
        context.db.folder() as folder,
        closing(context.engine_for(log.role).scan(list(scans.values()))) as results,
        closing(complete(results, folder)) as days,
        context.map(_save_retrievals, days, [each.events for _, each in wanted]) as saved,
    ):
        list(saved)
    if joined:
        logger.info("Joined the log %s of %s to the matches.", log.name, describe(joined))


def _take_next(results: Iterator[Scanned], unread: dict[date, Scan]) -> Scanned:
    with _reading([scan.log_day for scan in unread.values()]):
        found = next(results)
    for log_day in found.days:
        _check_unchanged(log_day)
        del unread[log_day.day]
    return found


def _save_volumes(context: StepContext, partition: str, log_day: LogDay, volumes: dict[str, Volume]) -> None:
    columns = {name: [getattr(each, name) for each in volumes.values()] for name in Volume._fields}
    own = {"log": log_day.log.name, "day": log_day.day, "provider": list(volumes)}
    context.save(partition, query("dataset/day_volumes"), **own, **columns)


def _save_retrievals(context: StepContext, day: _Complete) -> None:
    logged = parquet_scan(day.files) if day.files else _NOTHING_FOUND
    for retrievals, matches in day.wanted:
        new = logged
        if matches.spellings:
            aliases = Aliases.in_spellings(context.partitions("spellings", [matches.spellings]))
            new = subquery("aliases/merged_retrievals", folded=aliases.folded(logged))
        earlier = context.partitions("retrievals", [retrievals.earlier.partition] if retrievals.earlier else [])
        reused = [log_day.day for log_day in retrievals.window if retrievals.can_reuse(log_day)]
        joined = [log_day.day for log_day in retrievals.window if not retrievals.can_reuse(log_day)]
        if retrievals.opportunities:
            known = retrievals.earlier and retrievals.earlier.opportunities
            inputs = {"earlier": context.partitions("opportunities", [known] if known else [])}
            inputs |= {"found": new, "matches": context.partitions("matches", [matches.partition])}
            horizon = round((retrievals.horizon_minutes or 0) * 60_000_000)
            times = {"joined": joined, "reused": reused, "lead": context.settings.lead_microseconds, "horizon": horizon}
            context.save(retrievals.opportunities, query("requests/opportunities", **inputs), **times)
        found = query("dataset/day_retrievals", new_retrievals=new, earlier_retrievals=earlier)
        if retrievals.stage == RETRIEVED:
            own, lead = context.partitions("matches", [matches.partition]), str(context.settings.lead_microseconds)
            found = query("dataset/with_misses", day_retrievals=f"({found}\n)", matches=own, lead=lead)
        context.save(retrievals.partition, found, joined=joined, reused=reused)
    for file in day.files:
        file.unlink()


def join_days(context: StepContext, scans: Sequence[Scan]) -> str:
    """The retrievals of other days than a run joins, as an input. Nothing is stored."""
    db, unread = context.db, {scan.log_day.day: scan for scan in scans}
    retrievals = db.temporary("from no_retrievals")
    with closing(context.engine_for(scans[0].log_day.log.role).scan(scans)) as results:
        for day in context.track(list(unread), f"Joining {scans[0].log_day.log.name}"):
            with db.scope():
                for rows in _take_next(results, unread).retrievals if day in unread else ():
                    db.run(f"insert into {retrievals} by name from {db.register(rows)}")
    return retrievals


def last_arrivals(context: StepContext, stored: set[str]) -> Arrivals:
    """What the logs had when a run last looked."""
    return Arrivals(context.settings, read_catalog(context.workspace, context.settings), stored, datetime.now(UTC))


def is_at_hand(day: LogDay, stored: set[str]) -> bool:
    """Whether a day's events can be read just as the last run found them."""
    in_place = (piece for piece in day.pieces if not piece.slice.partition)
    return (
        stored.issuperset(day.partitions)
        and all(piece.file.was_read_as(piece.source) for piece in day.pieces)
        and all(
            each.file.rules == READING_RULES and open_source(each.source).is_current(each.part) for each in in_place
        )
    )


def select_from_day(context: StepContext, name: str, log_day: LogDay, **parameters: Any) -> "pa.Table":
    """Run a query of `sql/` on one day of a log."""
    context.restore(log_day.pieces)
    with _reading([log_day]):
        rows = context.engine_for(log_day.log.role).select(name, [log_day], **parameters)
    _check_unchanged(log_day)
    return rows


def _check_unchanged(log_day: LogDay) -> None:
    """What was read of a day counts only if its files are the same at the end."""
    for piece in log_day.pieces:
        if not piece.slice.partition and not open_source(piece.source).is_current(piece.part):
            raise LogChanged(f"{piece.file.name} keeps changing while it is read. Run again once it is whole.")


@contextmanager
def _reading(days: Sequence[LogDay]) -> Iterator[None]:
    """`days` begins with the one that is waited for."""
    import duckdb
    import pyarrow as pa

    try:
        yield
    except (duckdb.Error, pa.ArrowException, OSError, UnreadableFile, StorageError) as error:
        for log_day in days:
            _check_unchanged(log_day)
        if is_fault_of_the_machine(error):
            raise
        raise RecallError(f"Cannot read the log {days[0].log.name} from {days[0].day}: {first_line(error)}") from None
