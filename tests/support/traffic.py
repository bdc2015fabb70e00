"""A simulated site that is busy around the clock, and whose logs a test delivers as it likes.

A whole day has 720 matches, 30 in each hour. Provider `a` covers a half of them, `b` a third, and the two together 480.
"""

import shutil
import sqlite3
from contextlib import closing

from support.project import CLICKS, RETRIEVED, at, march

WHOLE, HOURS = (480, 720), range(24)
QUERY = {"url": "sqlite:///replica.sqlite", "query": "select * from c where timestamp >= :start and timestamp < :end"}


def clicks(day, hours=HOURS, users=30):
    return [f"{hour}{n:02},{day}0{n:02},{at(day, f'{hour:02}:40')}" for hour in hours for n in range(users)]


def retrievals(day, hours=HOURS, users=30, providers="ab"):
    """Each provider logs every user, with the item that is clicked or with another."""
    return [
        f"{hour}{n:02},{f'{day}0{n:02}' if n % {'a': 2, 'b': 3}[name] == 0 else 5},{name},{at(day, f'{hour:02}:10')}"
        for hour in hours
        for n in range(users)
        for name in providers
    ]


class Site:
    def __init__(self, project):
        self.project = project.set(
            end=None, repeat_days=1, relevant={"click": {"path": "c/{day}/*"}}, retrieved={"path": "r/{day}/*"}
        )

    def __getattr__(self, name):
        return getattr(self.project, name)

    def put(self, log, day, rows, name="all.csv"):
        self.project.write(f"{log}/{march(day)}/{name}", RETRIEVED if log == "r" else CLICKS, *rows)

    def deliver(self, *days, logs="cr", **shape):
        for day in days:
            for log in logs:
                self.put(log, day, (retrievals if log == "r" else clicks)(day, **shape))

    def remove(self, *days, logs="cr"):
        for day in days:
            for log in logs:
                shutil.rmtree(self.project.folder / log / march(day))

    def sql(self, statement, rows=((),)):
        with closing(sqlite3.connect(self.project.path("replica.sqlite"))) as replica, replica:
            replica.execute(f"create table if not exists c ({CLICKS})")
            replica.executemany(statement, rows)

    def insert(self, rows):
        self.sql("insert into c values (?, ?, ?)", [row.split(",") for row in rows])

    def held(self):
        rows = self.rows("select day, status from recall_held where direction = 'backward' and signal = '(all)'")
        return {int(day[-2:]): status for day, status in rows}
