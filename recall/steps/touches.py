"""The wide part of the pipeline: each day of a big log is read once, against every match that it can cover."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date

import duckdb

from recall.days import describe
from recall.engines.wide import Scan
from recall.errors import LogChanged, RecallError, StorageError, UnreadableFile, first_line, is_fault_of_the_machine
from recall.logs.files import is_unchanged
from recall.markers import RETRIEVED
from recall.planning.arrival import LogDay
from recall.planning.recipes import Matches, Touches, Volumes
from recall.queries import query
from recall.settings import Log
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

    engine, days = bench.engine_for(log.role), sorted(log_days)
    groups = [days[first : first + engine.days_at_a_time] for first in range(0, len(days), engine.days_at_a_time)]
    bench.duck.table("new_touches", "from no_touches")
    bench.duck.table("new_volumes", "from no_volumes")
    for group in bench.track(groups, f"Joining {log.name}" if wanted else f"Counting {log.name}"):
        asked = (day for day in group if log_days[day].pieces and (day in to_join or day in to_count))
        if scans := [Scan(log_days[day], to_join.get(day, []), day in to_count) for day in asked]:
            with reading_days(bench, [scan.log_day for scan in scans]):
                engine.scan(scans)
        for day in group:
            if day in to_count:
                bench.save(to_count[day].partition, query("dataset/day_volumes"), log=log.name, day=day)
            for touches, matches in complete_on[day]:
                _save_touches(bench, touches, matches)
    if to_join:
        logger.info("Joined the log %s of %s to the matches.", log.name, describe(to_join))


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


@contextmanager
def reading_days(bench: Bench, days: Sequence[LogDay]) -> Iterator[None]:
    """What is read of these days of a log counts only if their files are the same at the end."""

    def check_unchanged() -> None:
        for file in {piece.file for day in days for piece in day.pieces if not piece.slice.partition}:
            if not is_unchanged(bench.settings.folder, file.path, file.signature):
                raise LogChanged(f"{file.path} keeps changing while it is read. Run again once it is whole.")

    bench.restore(days)
    try:
        yield
    except (duckdb.Error, OSError, UnreadableFile, StorageError) as error:
        check_unchanged()
        if is_fault_of_the_machine(error):
            raise
        which = f"{days[0].log.name} for {describe(day.day for day in days)}"
        raise RecallError(f"Cannot read the log {which}: {first_line(error)}") from None
    check_unchanged()
