"""Random histories of deliveries, clean-ups, renames, expiry and kills, for every kind of source."""

import random
import sqlite3
from collections import defaultdict
from contextlib import closing
from itertools import product

import pytest

from support.lakehouse import Delta, on
from support.processes import Process, die_after
from support.project import RETRIEVED, march
from support.reference import Event

pytestmark = pytest.mark.slow

LOGS = {"c": "click", "r": "retrieved"}
KILLS = [
    "recall.sources.store:write_history",
    "recall.pipeline.runner:build_dataset",
    "recall.pipeline.load:Loader.load",
]


def counts(clicks, *retrievals):
    """With a lookback of one day, and no repeats."""
    first = {}
    for event in sorted(clicks, key=lambda each: each.time):
        first.setdefault(event[:2], event.time)
    covered = {event[:2] for day in retrievals for event in day if event.time < first.get(event[:2], event.time)}
    return len(covered), len(first)


class History:
    """`truth` is what the logs would hold without retention, by log, day and file."""

    def __init__(self, project, kind, kept_days, seed):
        self.project, self.kind, self.kept_days, self.dice = project, kind, kept_days, random.Random(seed)
        self.truth, self.expired = {log: {} for log in LOGS}, set()
        self.states, self.unseen, self.written = defaultdict(list), set(), {}
        self.today, self.steps = 0, []

    def events(self, day, user=None):
        times = (on(day, self.dice.randrange(24), self.dice.randrange(60)) for _ in range(8))
        return [Event(user or f"u{self.dice.randrange(30)}", f"i{self.dice.randrange(2)}", at, "p") for at in times]

    def name(self):
        return f"f{self.dice.randrange(10**6)}.csv"

    def left(self, log, day):
        return {name: [e for e in own if (log, e) not in self.expired] for name, own in self.truth[log][day].items()}

    def live(self, log, day):
        return [event for own in self.left(log, day).values() for event in own]

    def is_untouched(self, log, day):
        return not any(own == log and event.time.day == day for own, event in self.expired)

    def deliver(self):
        self.today += 1
        for log in LOGS:
            files = [self.events(self.today) for _ in range(4)] + [self.events(self.today, "bot")]
            self.truth[log][self.today] = {self.name(): own for own in files}
            self.unseen.add((log, self.today))

    def deliver_late(self):
        log, day = self.dice.choice("cr"), self.dice.randrange(1, self.today + 1)
        if self.is_untouched(log, day):
            self.truth[log][day][self.name()] = self.events(day)
            self.unseen.add((log, day))

    def remove(self, log, user):
        for day, files in self.truth[log].items():
            self.truth[log][day] = {name: [e for e in own if e.user != user] for name, own in files.items()}

    def clean_up(self):
        self.remove(self.dice.choice("cr"), "bot")

    def erase_a_user(self):
        user = f"u{self.dice.randrange(30)}"
        for log in LOGS:
            self.remove(log, user)

    def rename(self):
        log = self.dice.choice("cr")
        for day, files in self.truth[log].items():
            self.truth[log][day] = {self.name(): own for own in files.values()}

    def expire(self):
        """By the day, by the hour, by a file out of order, or by rows at random, as their ingestion would go."""
        for log in LOGS:
            oldest = min(day for day in self.truth[log] if self.live(log, day))
            for day in range(oldest, min(oldest + 3, self.today - 4)):
                files = list(self.left(log, day).values())
                ways = [
                    self.live(log, day),
                    [e for e in self.live(log, day) if e.time.hour < 9],
                    files[0],
                    files[1][::2],
                ]
                # No run can know of what came and went unseen.
                if (log, day) not in self.unseen and (day == oldest or self.dice.random() < 0.4):
                    self.expired |= {(log, event) for event in self.dice.choice(ways[: 4 if day > oldest else 2])}

    def write(self, log):
        project, days = self.project, self.truth[log]
        rows = [event for day in days for event in self.live(log, day)]
        if self.kind == "query":
            with closing(sqlite3.connect(project.path("logs.sqlite"))) as database, database:
                database.executescript(f"drop table if exists {log}; create table {log} ({RETRIEVED})")
                values = [(e.user, e.item, e.provider, f"{e.time:%F %T}") for e in rows]
                database.executemany(f"insert into {log} values (?, ?, ?, ?)", values)
            query = f"select * from {log} where timestamp >= :start and timestamp < :end"
            return {"url": "sqlite:///logs.sqlite", "query": query, "refresh_days": 31}
        if self.kind == "table":
            if self.written.get(log) != rows:
                Delta(project.path(log), ["dt"]).append(rows, "overwrite")
            self.written[log] = rows
            return {"path": log, "complete": True}
        dated = {f"{log}/{march(day)}/{name}": own for day in days for name, own in self.left(log, day).items() if own}
        wanted, before = dated if self.kind == "files" else {f"{log}.csv": rows}, self.written.get(log, {})
        project.delete(*before.keys() - wanted.keys())
        for name, own in (item for item in wanted.items() if before.get(item[0]) != item[1]):
            project.retrieved(*(f"{e.user},{e.item},{e.provider},{e.time}" for e in own), file=name)
        self.written[log] = wanted
        return {"path": f"{log}/{{day}}/*"} if self.kind == "files" else {"path": f"{log}.csv", "complete": True}

    def prepare(self):
        logs = {log: self.write(log) | ({"kept_days": self.kept_days} if self.kept_days else {}) for log in LOGS}
        self.project.set(end=None, repeat_days=0, relevant={"click": logs["c"]}, retrieved=logs["r"])
        for log, day in product(LOGS, range(1, self.today + 1)):
            state = self.live(log, day)
            self.states[log, day] += [state] * (self.is_untouched(log, day) and state not in self.states[log, day])
        return f"run --as-of {march(self.today + 1)}"

    def kill(self):
        Process(self.project, self.prepare(), die_after, self.dice.choice(KILLS)).wait()

    def run(self):
        self.project.recall(self.prepare())
        self.unseen = set()
        daily, rows = self.project.daily(), self.project.rows
        reasons = dict(rows("select day, reason from recall_days"))
        held = dict(rows("select day, reason from recall_held where direction = 'backward'"))
        for day, log, events in rows("select day, log, event_count from recall_volumes where provider = '(all)'"):
            assert events in map(len, self.states[log[0], int(day[-2:])]), ("one state", day, log, self.steps)
        old_end = max((event.time.day for _, event in self.expired), default=0) + 3
        for day in range(2, self.today + 1):
            needs = [("c", day), ("r", day - 1), ("r", day)]
            without_retention = {counts(*each) for each in product(*(self.states[each] for each in needs))}
            assert daily[day] in without_retention, ("retention lowers nothing", day, self.steps)
            now = [self.live(*each) for each in needs]
            if day > max(old_end, self.today - 4 if self.kept_days else 0) + 1:
                assert (daily[day], reasons[march(day)]) == (counts(*now), None), ("a correction", day, self.steps)
            elif all(now) and daily[day] != counts(*now):
                assert "backfill --force" in held[march(day)] in reasons[march(day)], ("a reason", day, self.steps)
        self.held = held


WEIGHTS = {
    "deliver": 5,
    "deliver_late": 2,
    "clean_up": 2,
    "erase_a_user": 3,
    "rename": 1,
    "expire": 6,
    "kill": 1,
    "run": 5,
}


@pytest.mark.parametrize("kept_days", [None, 5])
@pytest.mark.parametrize("kind", ["files", "rolling", "query", "table"])
def test_each_day_is_one_state_that_retention_never_lowers_and_is_current_or_says_why(project, kind, kept_days):
    history = History(project, kind, kept_days, seed=f"{kind} {kept_days}")
    random_steps = history.dice.choices(list(WEIGHTS), list(WEIGHTS.values()), k=22)
    for step in ["deliver"] * 9 + ["run", "expire", *random_steps, "kill", "run"]:
        history.steps.append(step)
        getattr(history, step)()
    status = {row["day"]: row["reason"] for row in project.status(history.today + 1).values()}
    assert all(reason in status[day] for day, reason in history.held.items())
