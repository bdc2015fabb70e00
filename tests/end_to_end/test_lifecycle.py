"""Files are delivered, corrected, deleted, compacted and expired, settings change and the workspace is lost."""

import random
import shutil
from collections import defaultdict
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from support.project import RETRIEVED, march
from support.reference import Event, Reference, World
from support.worlds import comparable

pytestmark = pytest.mark.slow

LOGS = ("c", "r")
PATHS = {"dated": "{root}/{{day}}/*.csv", "undated": "{root}/*/*.csv", "rolling": "{root}/all.csv"}
METRICS = "select * from recall_metrics"


class Lifecycle:
    """Keeps the truth beside the files: an expired event still happened, and a deleted one never did."""

    def __init__(self, project, seed):
        self.project, self.dice = project, random.Random(seed)
        self.layouts = {"c": list(PATHS)[seed % 3], "r": list(PATHS)[seed // 3 % 2]}
        self.roots = {log: log for log in LOGS}
        self.settings = {"start": 1, "lookback": 1, "repeat": 1, "lead": None}
        self.files = {log: defaultdict(dict) for log in LOGS}
        self.expired = {log: defaultdict(list) for log in LOGS}
        self.unseen = {log: set() for log in LOGS}
        self.today, self.names, self.right, self.published = 0, 0, defaultdict(list), set()
        self.steps = []

    def events(self, day, count):
        def event():
            time = datetime(2026, 3, day, tzinfo=UTC) + timedelta(seconds=self.dice.randrange(86_400))
            return Event(f"u{self.dice.randrange(3)}", f"i{self.dice.randrange(5)}", time, self.dice.choice("ab"))

        return [event() for _ in range(count)]

    def add(self, log, day, events):
        self.names += 1
        self.files[log][day][f"f{self.names}.csv"] = events
        self.unseen[log].add(day)

    def later_day(self):
        """A day past the log's old end, where a loss would be taken for expiry."""
        log = self.dice.choice(LOGS)
        return log, self.dice.choice(range(max(self.expired[log], default=0) + 4, self.today + 1) or [None])

    def deliver(self):
        self.today += 1
        for log in LOGS:
            for _ in range(2):
                self.add(log, self.today, self.events(self.today, 3))

    def deliver_late(self):
        log, day = self.later_day()
        if day:
            self.add(log, day, self.events(day, 2))

    def correct(self):
        log, day = self.later_day()
        if day:
            self.files[log][day][self.dice.choice(list(self.files[log][day]))] = self.events(day, 3)
            self.unseen[log].add(day)

    def delete(self):
        log, day = self.later_day()
        if day and len(self.files[log][day]) > 1:
            del self.files[log][day][self.dice.choice(list(self.files[log][day]))]
            self.unseen[log].add(day)

    def compact(self):
        log = self.dice.choice(LOGS)
        day = self.dice.choice([day for day in self.files[log] if day not in self.expired[log]])
        self.add(log, day, [event for events in self.files[log].pop(day).values() for event in events])

    def expire(self):
        """No run can know of what came and went unseen, so retention waits until one has seen it."""
        for log in LOGS:
            day = min(self.files[log])
            if day < self.today - 2 and not self.unseen[log] & set(range(day, day + 4)):
                own = self.files[log][day]
                for name in list(own)[: len(own) if self.layouts[log] == "rolling" else self.dice.choice([1, 9])]:
                    self.expired[log][day] += own.pop(name)
                if not own:
                    del self.files[log][day]

    def edit_settings(self):
        choices = {"start": [1, 2, 3], "lookback": [0, 1, 2], "repeat": [0, 1], "lead": [None, 20_000]}
        name = self.dice.choice(list(choices))
        self.settings[name] = self.dice.choice(choices[name])

    def move(self):
        log = self.dice.choice(LOGS)
        self.roots[log] += "x"

    def lose_the_workspace(self):
        shutil.rmtree(self.project.folder / ".recall", ignore_errors=True)
        self.unseen = {log: set(range(1, self.today + 1)) for log in LOGS}

    def write(self):
        wanted = defaultdict(list)
        for log in LOGS:
            for day, files in self.files[log].items():
                for name, events in files.items():
                    path = "all.csv" if self.layouts[log] == "rolling" else f"{march(day)}/{name}"
                    wanted[self.project.folder / self.roots[log] / path] += events
        for file in set(self.project.folder.glob("[cr]*/**/*.csv")) - wanted.keys():
            file.unlink()
        for file, events in wanted.items():
            text = "".join(
                f"{line}\n" for line in [RETRIEVED, *(f"{e.user},{e.item},{e.provider},{e.time}" for e in events)]
            )
            if not file.exists() or file.read_text() != text:
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_text(text)

    def world(self):
        def truth(log):
            live = [event for files in self.files[log].values() for events in files.values() for event in events]
            return live + [event for events in self.expired[log].values() for event in events]

        start, *rules = self.settings.values()
        world = World(date(2026, 3, start), date(2026, 3, self.today), ZoneInfo("UTC"), *rules)
        world.relevant, world.stages = (
            {"click": [e._replace(provider=None) for e in truth("c")]},
            {"retrieved": truth("r")},
        )
        return world

    def run(self):
        logs = {log: {"path": PATHS[self.layouts[log]].format(root=self.roots[log]), "complete": True} for log in LOGS}
        self.write()
        said = self.project.set(
            start=march(self.settings["start"]),
            end=None,
            lookback_days=self.settings["lookback"],
            repeat_days=self.settings["repeat"],
            min_lead_seconds=self.settings["lead"],
            relevant={"click": logs["c"]},
            retrieved=logs["r"],
            warehouse="sqlite:///tables.sqlite",
        ).recall(f"run --as-of {march(self.today + 1)}", code=None)
        assert said.code in (0, 3, 4), said
        self.unseen = {log: set(range(1, self.settings["start"])) & self.unseen[log] for log in LOGS}
        self.check()

    def check(self):
        reference = by_unit(Reference(self.world()).recall_metrics())
        published = by_unit(row[1:] for row in self.project.rows(METRICS))
        held = {
            (day, kind): reason
            for day, kind, reason in self.project.rows("select day, direction, reason from recall_held")
        }
        for unit, rows in published.items():
            if rows == reference.get(unit):
                self.right[unit].append(rows)
            else:
                assert held.get(unit) and rows in self.right[unit], (unit, held.get(unit), self.layouts, self.steps)
        assert reference.keys() <= published.keys() | held.keys(), self.steps
        if not any(self.expired.values()) and "lose_the_workspace" not in self.steps:
            assert (published, held) == (reference, {}), self.steps
        last_expired = max((day for log in LOGS for day in self.expired[log]), default=0)
        removed = {day for day, _ in self.published - published.keys()}
        assert all(day > march(last_expired) for day in removed), (removed, self.steps)
        self.published = set(published)


def by_unit(rows):
    units = defaultdict(list)
    for row in comparable(rows):
        if row[5] == "(all)":
            units[row[:2]].append(row)
    return units


WEIGHTS = {"deliver": 5, "deliver_late": 2, "correct": 2, "delete": 2, "compact": 2, "expire": 7, "run": 7}
WEIGHTS |= {"edit_settings": 2, "move": 0.7, "lose_the_workspace": 0.6}


@pytest.mark.parametrize("seed", range(6))
def test_each_published_row_is_right_or_an_earlier_right_one_with_a_reason(project, seed):
    life = Lifecycle(project, seed)
    for step in ["deliver"] * 5 + ["run", *life.dice.choices(list(WEIGHTS), list(WEIGHTS.values()), k=36), "run"]:
        life.steps.append(step)
        getattr(life, step)()
    assert life.published
