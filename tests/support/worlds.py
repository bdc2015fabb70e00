"""Small random worlds, crowded enough that ties, repeats and midnights are common."""

import json
import random
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pyarrow as pa
import pyarrow.parquet as pq

from support.reference import Event, Reference, World, days


def random_world(seed):
    dice = random.Random(seed)
    world = World(
        # New York's clocks go forward on the 8th.
        start=date(2026, 3, 3),
        end=date(2026, 3, 12),
        zone=ZoneInfo(dice.choice(["UTC", "America/New_York", "Asia/Kathmandu"])),
        lookback=dice.choice([0, 1, 2, 3]),
        repeat=dice.choice([0, 1, 2, 7]),
        lead=dice.choice([None, None, 0, 21_600]),
        locales={"u0": "fr", "u1": "fr", "u2": "NA"},
        banded=[("user_activity", "item_popularity"), ("item_popularity",), (), ("user_activity",)][seed % 4],
    )

    def events(count, **choices):
        made = []
        for _ in range(count):
            midnight = datetime(2026, 3, dice.randint(2, 13), tzinfo=world.zone).astimezone(UTC)
            time = midnight + timedelta(hours=dice.choice([0, 6, 12, 18]), seconds=dice.choice([0, 0, 0, -1]))
            extras = {name: dice.choice(values) for name, values in choices.items()}
            made.append(Event(f"u{dice.randrange(5)}", f"i{dice.randrange(6)}", time, **extras))
        # With a row before `start`, rewriting an undated log is a correction, and never looks like shedding old days.
        made.append(made[0]._replace(time=datetime(2026, 3, 1, 12, tzinfo=UTC)))
        return made + dice.sample(made, count // 10)

    clicks = {"provider": [None, None, "a", "b", "ads"], "device": ["web", "app", None]}
    world.relevant = {"click": events(70, **clicks), "save": events(20, **clicks)}
    retrieved = events(170, provider=["a", "a", "b", "b", "c"], rank=[1, 2, 7, 30, None]) + events(3, provider=["rare"])
    world.stages = {
        "retrieved": retrieved,
        "filtered": [event._replace(provider=None, rank=None) for event in dice.sample(retrieved, 110)] + events(15),
        "sent": events(90),
    }
    world.signals = {"quick": (dice.choice([0, 1]), events(150)), "slow": (dice.choice([3, 5]), events(90))}
    return world


def with_values_and_drops(world, seed):
    """Values repeat, are spelt in two ways, cancel, are missing and are no numbers."""
    dice = random.Random(seed)
    amounts = ["10", "10.0", "1e1", "0.1", "0.2", "-0.3", "250.75", "-40", "3", None, "$5"]

    def valued(events):
        return [
            event._replace(value=dice.choice(amounts)) for event in [*events, *dice.sample(events, len(events) // 2)]
        ]

    world.valued = [("click", "save", "slow"), ("save", "quick"), ("click",), ("quick", "slow")][seed % 4]
    world.relevant = {name: valued(events) for name, events in world.relevant.items()}
    world.signals = {name: (maturity, valued(events)) for name, (maturity, events) in world.signals.items()}
    for stage in ("filtered", "sent")[: 1 + seed % 2]:
        rows = dice.choices(world.stages["retrieved"], k=200)
        world.drops[stage] = [Event(*row[:3], dice.choice(["far", "far", "pay", "it's old"])) for row in rows]
    return world


def write_world(world, project):
    """Each log in a format of its own. Dated files are dated in UTC, whatever the zone of the days."""

    def by_date(events):
        dates = days(world.start - timedelta(2), world.end + timedelta(2))
        return {day: [event for event in events if event.time.date() == day] for day in dates}

    def line(event, *more):
        cells = (event.user, event.item, event.time.isoformat(), event.value, *more)
        return ",".join(str(value or "") for value in cells)

    def valued(name):
        return {"columns": {"value": "amount"}} if name in world.valued else {}

    header = "user_id,item_id,timestamp,amount"
    for day, events in by_date(world.relevant["click"]).items():
        project.write(
            f"click/{day}.csv", f"{header},attributed_to,device", *(line(e, e.provider, e.device) for e in events)
        )
    saves = [
        {
            "user_id": e.user,
            "item_id": e.item,
            "timestamp": e.time.timestamp(),
            "attributed_to": e.provider,
            "device": e.device,
            "amount": e.value,
        }
        for e in world.relevant["save"]
    ]
    project.write("save.jsonl", *map(json.dumps, saves))
    types = [pa.string(), pa.string(), pa.timestamp("us", "UTC"), pa.string(), pa.int32()]
    for day, events in by_date(world.stages["retrieved"]).items():
        columns = [pa.array([event[i] for event in events], kind) for i, kind in enumerate(types)]
        names = ["user_id", "item_id", "timestamp", "provider", "rank"]
        if any(event.request for event in world.stages["retrieved"]):
            columns.append(pa.array([event.request for event in events], pa.string()))
            names.append("request")
        pq.write_table(pa.table(columns, names=names), project.path(f"retrieved/dt={day}/0.parquet"))
    later = [line(event, stage) for stage in ("filtered", "sent") for event in world.stages[stage]]
    project.write("funnel.csv", f"{header},stage", *later)
    for name, (_, events) in world.signals.items():
        project.write(f"{name}.csv", header, *map(line, events))
    for stage, dropped in world.drops.items():
        for day, events in by_date(dropped).items():
            columns = [pa.array([event[i] for event in events], kind) for i, kind in enumerate(types[:4])]
            names = ["user_id", "item_id", "timestamp", "rule"]
            pq.write_table(pa.table(columns, names=names), project.path(f"drops/{stage}/{day}.parquet"))
    project.write("users.csv", "user_id,locale", *(f"{user},{locale}" for user, locale in world.locales.items()))

    sparse = {"empty_days": "any"}
    project.set(
        start=str(world.start),
        end=str(world.end),
        timezone=world.zone.key,
        lookback_days=world.lookback,
        repeat_days=world.repeat,
        min_lead_seconds=world.lead,
        relevant={
            "click": {"path": "click/{day}.csv", "timezone": "UTC", "keep": ["device"], **valued("click")},
            "save": {"path": "save.jsonl", "keep": ["device"], **valued("save")},
        },
        retrieved={"path": "retrieved/dt={day}/*.parquet", "timezone": "UTC", **sparse},
        stages={name: {"path": "funnel.csv", "where": f"stage = '{name}'", **sparse} for name in ("filtered", "sent")},
        drops={
            stage: {"path": f"drops/{stage}/{{day}}.parquet", "timezone": "UTC", "columns": {"reason": "rule"}}
            for stage in world.drops
        }
        or None,
        signals={
            name: {"maturity_days": maturity, "log": {"path": f"{name}.csv", **valued(name)}}
            for name, (maturity, _) in world.signals.items()
        },
        attributes={"users": {"path": "users.csv", "keep": ["locale"]}},
        segments=["device", "locale", "origin", *world.banded],
    )
    return project


def comparable(rows):
    def value(cell):
        if isinstance(cell, dict):
            return sorted(cell.items())
        return round(cell, 8) + 0.0 if isinstance(cell, float) else str(cell) if hasattr(cell, "isoformat") else cell

    return sorted((tuple(map(value, row)) for row in rows), key=repr)


def assert_matches_reference(project, world):
    reference = Reference(world)
    for table, rows in project.published().items():
        assert comparable(row[1:] for row in rows) == comparable(getattr(reference, table)()), table
