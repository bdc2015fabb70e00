"""The wide part of the pipeline: each day of a big log is read once, against every match that it can cover."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date

import duckdb

from recall.days import describe
from recall.errors import LogChanged, RecallError, UnreadableFile, first_line
from recall.logs.listing import is_unchanged
from recall.markers import RETRIEVED
from recall.planning.arrival import LogDay
from recall.planning.recipes import Matches, Touches, Volumes
from recall.queries import query
from recall.settings import Log, Role
from recall.steps.bench import Bench

logger = logging.getLogger(__name__)

_MASK_BITS = 62


def join_log(bench: Bench, log: Log, wanted: Sequence[tuple[Touches, Matches]], volumes: Sequence[Volumes]) -> None:
    """Write the touches and volumes that one log's days give."""
    log_days = {each.events.day: each.events for each in volumes if each.events}
    to_count = {each.events.day: each for each in volumes if each.events}
    to_join: dict[date, list[Matches]] = defaultdict(list)
    complete_on: dict[date, list[tuple[Touches, Matches]]] = defaultdict(list)
    for touches, matches in wanted:
        for log_day in touches.window:
            log_days[log_day.day] = log_day
            if log_day.pieces and not touches.can_reuse(log_day):
                to_join[log_day.day].append(matches)
        complete_on[touches.day].append((touches, matches))
    if not log_days:
        return

    bench.duck.table("new_touches", "from no_touches")
    for day in bench.track(sorted(log_days), f"Joining {log.name}" if wanted else f"Counting {log.name}"):
        if day in to_join or day in to_count:
            with events_of(bench, log_days[day]):
                if day in to_join:
                    _join(bench, log, day, to_join[day])
                if day in to_count:
                    _count(bench, log_days[day])
            if day in to_count:
                bench.save(to_count[day].partition, "select distinct * from counted")
        for touches, matches in complete_on[day]:
            _save_touches(bench, touches, matches)
    if to_join:
        logger.info("Joined the log %s of %s to the matches.", log.name, describe(to_join))


def _join(bench: Bench, log: Log, day: date, matches: Sequence[Matches]) -> None:
    bench.open("matches", [each.partition for each in matches])
    bench.duck.run(query("dataset/touches"), stage=log.name, retrieved_on=day, lead=bench.settings.lead_microseconds)
    if log.role is Role.RETRIEVED:
        bench.duck.run(query("dataset/sightings"), stage=log.name, retrieved_on=day)


def _count(bench: Bench, log_day: LogDay) -> None:
    providers = sorted({name for piece in log_day.pieces for name in piece.slice.providers})
    bench.duck.table("counted", "from no_volumes")
    for first in range(0, len(providers) or 1, _MASK_BITS):
        own = {"log": log_day.log.name, "day": log_day.day, "providers": providers[first : first + _MASK_BITS]}
        bench.duck.run(f"insert into counted {query('dataset/volumes')}", **own)


def _save_touches(bench: Bench, touches: Touches, matches: Matches) -> None:
    bench.open("earlier_touches", [touches.earlier.partition] if touches.earlier else [], like="touches")
    reused = [log_day.day for log_day in touches.window if touches.can_reuse(log_day)]
    found = query("dataset/day_touches")
    if touches.stage == RETRIEVED:
        bench.open("matches", [matches.partition])
        found = query("dataset/with_misses", touches=found, lead=str(bench.settings.lead_microseconds))
    bench.save(touches.partition, found, day=touches.day, reused=reused)
    bench.duck.run("delete from new_touches where day = $day", day=touches.day)


@contextmanager
def events_of(bench: Bench, log_day: LogDay) -> Iterator[None]:
    """Name a day's events `events`. What was read counts only if its files were the same at the end."""
    in_place = [piece for piece in log_day.pieces if not piece.slice.partition]

    def check_unchanged() -> None:
        for piece in in_place:
            if not is_unchanged(bench.settings.folder, piece.file.path, piece.file.signature):
                raise LogChanged(f"{piece.file.path} keeps changing while it is read. Run again once it is whole.")

    try:
        bench.open_log("events", [log_day])
        yield
    except duckdb.OutOfMemoryException:
        raise
    except (duckdb.Error, OSError, UnreadableFile) as error:
        check_unchanged()
        raise RecallError(f"Cannot read the log {log_day.log.name} for {log_day.day}: {first_line(error)}") from None
    check_unchanged()
