"""The wide part of the pipeline: each day of a big log is read once, against every match that it can cover."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import date

import duckdb
import pyarrow as pa

from recall.days import describe
from recall.engines.base import Scan, Scanned
from recall.errors import LogChanged, RecallError, StorageError, UnreadableFile, first_line, is_fault_of_the_machine
from recall.markers import RETRIEVED
from recall.planning.arrival import LogDay
from recall.planning.recipes import Matches, Touches, Volumes
from recall.queries import query
from recall.settings import Log
from recall.sources import open_source
from recall.steps.bench import Bench

logger = logging.getLogger(__name__)


def join_log(bench: Bench, log: Log, wanted: Sequence[tuple[Touches, Matches]], volumes: Sequence[Volumes]) -> None:
    """Write the touches and volumes that one log's days give."""
    log_days = {each.events.day: each.events for each in volumes if each.events}
    to_count = {each.events.day: each for each in volumes if each.events}
    to_join: dict[date, list[str]] = defaultdict(list)
    complete_on: dict[date, list[tuple[Touches, Matches]]] = defaultdict(list)
    for touches, matches in wanted:
        for log_day in touches.window:
            log_days[log_day.day] = log_day
            if log_day.pieces and not touches.can_reuse(log_day):
                to_join[log_day.day].append(matches.partition)
        complete_on[touches.day].append((touches, matches))
    if not log_days:
        return

    asked = (day for day in sorted(log_days) if log_days[day].pieces and (day in to_join or day in to_count))
    scans = {day: Scan(log_days[day], to_join.get(day, []), day in to_count) for day in asked}
    bench.restore(scan.log_day for scan in scans.values())
    bench.duck.table("new_touches", "from no_touches")
    bench.duck.table("new_volumes", "from no_volumes")
    with closing(bench.engine_for(log.role).scan(list(scans.values()))) as results:
        for day in bench.track(sorted(log_days), f"Joining {log.name}" if wanted else f"Counting {log.name}"):
            if day in scans:
                _take_next(bench, results, scans)
            if day in to_count:
                bench.save(to_count[day].partition, query("dataset/day_volumes"), log=log.name, day=day)
            for touches, matches in complete_on[day]:
                _save_touches(bench, touches, matches)
    if to_join:
        logger.info("Joined the log %s of %s to the matches.", log.name, describe(to_join))


def _take_next(bench: Bench, results: Iterator[Scanned], pending: dict[date, Scan]) -> None:
    with _reading([scan.log_day for scan in pending.values()]):
        found = next(results)
    for log_day in found.days:
        _check_unchanged(log_day)
        del pending[log_day.day]
    for table, parts in (("new_touches", found.touches), ("new_volumes", found.volumes)):
        for rows in parts:
            bench.duck.insert(table, rows)


def _save_touches(bench: Bench, touches: Touches, matches: Matches) -> None:
    bench.open("earlier_touches", [touches.earlier.partition] if touches.earlier else [], like="touches")
    reused = [log_day.day for log_day in touches.window if touches.can_reuse(log_day)]
    joined = [log_day.day for log_day in touches.window if not touches.can_reuse(log_day)]
    found = query("dataset/day_touches")
    if touches.stage == RETRIEVED:
        bench.open("matches", [matches.partition])
        found = query("dataset/with_misses", touches=found, lead=str(bench.settings.lead_microseconds))
    bench.save(touches.partition, found, day=touches.day, joined=joined, reused=reused)
    bench.duck.run("delete from new_touches where day = $day", day=touches.day)


def select_from_day(bench: Bench, name: str, log_day: LogDay, **parameters: object) -> pa.Table:
    """Run a query of `sql/` on one day of a log."""
    bench.restore([log_day])
    with _reading([log_day]):
        rows = bench.engine_for(log_day.log.role).select(name, [log_day], **parameters)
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
    try:
        yield
    except (duckdb.Error, pa.ArrowException, OSError, UnreadableFile, StorageError) as error:
        for log_day in days:
            _check_unchanged(log_day)
        if is_fault_of_the_machine(error):
            raise
        raise RecallError(f"Cannot read the log {days[0].log.name} from {days[0].day}: {first_line(error)}") from None
