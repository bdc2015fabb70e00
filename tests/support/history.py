"""A simulated site with a past: expired logs, a frozen experiment, a refused file, and ids in capitals and as bytes.

`tests/history/` holds what warehouse 0001 and workspace 1 stored for it. It is never made again.
"""

import uuid
from datetime import UTC, datetime

import pyarrow as pa
import pyarrow.parquet as pq

from support.project import CHECKOUT, CLICKS, at, march

HISTORY = CHECKOUT / "tests/history"
LAST_DAY, USERS = 10, 6
SETTINGS = {
    "repeat_days": 2,
    "dataset_retention_days": 7,
    "relevant": {"click": {"path": "c/{day}.parquet"}},
    "retrieved": {"path": "r/{day}.parquet"},
    "stages": {"sent": {"path": "s/{day}.csv", "start": march(9), "end": march(10)}},
    "signals": {"reply": {"maturity_days": 2, "log": {"path": "replies.parquet", "complete": True}}},
    "attributes": {"users": {"path": "users.csv", "keep": ["locale"]}},
    "segments": ["locale"],
    "assignments": {"path": "assignments.csv"},
    "experiments": {"early": {"control": "a", "start": march(2), "end": march(4)}},
}
LEAKED = "ann@mail.test"


def user(number):
    return f"A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF01234{number}"


def item(day):
    return uuid.UUID(f"f0e1d2c3-b4a5-4697-8899-aabbccddee{day:02}").bytes


def write_events(project, name, hour, events, **constants):
    """Each event is its day, its user's number, and the day that its item is named after."""
    rows = [
        {"user_id": user(who), "item_id": item(what), "timestamp": datetime(2026, 3, day, hour, tzinfo=UTC)} | constants
        for day, who, what in events
    ]
    pq.write_table(pa.Table.from_pylist(rows), project.path(name))


def write_day(project, day):
    """Six matches, of which the first four are covered."""
    write_events(project, f"c/{march(day)}.parquet", 12, [(day, who, day) for who in range(USERS)])
    write_events(project, f"r/{march(day)}.parquet", 8, [(day, who, day) for who in range(4)], provider="p")


def write_replies(project, days):
    """A rolling file, in which the first user replies on the day after each match."""
    write_events(project, "replies.parquet", 15, [(day, 0, day - 1) for day in days])


def write_undated(project):
    project.write("users.csv", "user_id,locale", *(f"{user(who)},en" for who in range(USERS)))
    arms = (f"{user(who)},early,{'ab'[who % 2]},{at(1)}" for who in range(USERS))
    project.write("assignments.csv", "user_id,experiment,variant,timestamp", *arms)
    project.write(f"s/{march(9)}.csv", CLICKS, f"{at(9)},x,{LEAKED}")
    project.write(f"s/{march(10)}.csv", f"{LEAKED},x,{at(10)}")


def live_through(project):
    """How the history was made."""
    write_undated(project.set(**SETTINGS))
    for day in range(1, LAST_DAY + 1):
        write_day(project, day)
        write_replies(project, range(max(2, day - 2), max(2, day) + 1))
        if day > 3:
            project.delete(f"c/{march(day - 3)}.parquet", f"r/{march(day - 3)}.parquet")
        project.run(day + 1, code=None)
    project.run(LAST_DAY + 1, code=None)
