"""Simulated logs of any size, written by DuckDB. Nothing here is real."""

import os
import uuid
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

import duckdb
import yaml

from recall.core.days import shift
from recall.core.queries import literal

START = date(2024, 1, 1)
_SLATE = 20


@dataclass(frozen=True)
class Shape:
    days: int
    retrievals: int
    """A day."""
    clicks: int
    providers: int = 5
    items: int = 200_000
    segments: int = 10

    @property
    def served(self) -> int:
        return max(1, self.retrievals // (_SLATE * self.providers))

    def day(self, number: int) -> date:
        return shift(START, number % self.days)


def write_logs(folder: Path, shape: Shape, users: int | None = None, **more_settings: Any) -> Path:
    """Each user likes 300 items, from which providers retrieve and 70% of clicks come. Ids have 16 characters."""
    users = users or 2 * shape.served
    connection = duckdb.connect()
    connection.execute("set enable_progress_bar = false")
    connection.execute("create macro id(kind, number) as left(md5(kind || number::varchar), 16)")
    connection.execute(f"create macro liked(who, choice) as hash(who, choice % 300) % {shape.items}")
    for number in range(shape.days):
        midnight = f"timestamptz '{shape.day(number)} 00:00:00+00'"
        retrieved = f"""
            select id('u', who) as user_id, id('i', liked(who, hash(i, {number}))) as item_id,
                'provider_' || (i // {_SLATE} % {shape.providers}) as provider, (i % {_SLATE} + 1)::integer as rank,
                {midnight} + to_seconds(i * 86400 // {shape.retrievals} // 60 * 60) as timestamp
            from (select i, hash(i // {_SLATE * shape.providers}, {number}) % {users} as who from range({shape.retrievals}) r(i))"""
        clicks = f"""
            select id('u', who) as user_id, id('i', if(i % 10 < 7, liked(who, luck), luck % {shape.items})) as item_id,
                'segment_' || who % {shape.segments} as locale, {midnight} + to_seconds((luck % 86400)::bigint) as timestamp
            from (select i, hash(i, {number}, 'who') % {users} as who, hash(i, {number}, 'luck') // 7 as luck from range({shape.clicks}) r(i))"""
        for name, rows in (("retrieved", retrieved), ("clicks", clicks)):
            (folder / name).mkdir(parents=True, exist_ok=True)
            connection.execute(f"copy ({rows}) to {literal(str(folder / name / f'{shape.day(number)}.parquet'))}")
    return write_settings(folder, **more_settings)


def own_warehouse() -> dict[str, Any]:
    """Settings under a new name, so that nothing is published for it yet."""
    return {"name": f"bench_{uuid.uuid4().hex[:6]}", "warehouse": os.environ.get("WAREHOUSE_URL")}


def write_settings(folder: Path, **more_settings: Any) -> Path:
    settings = {
        "name": "bench",
        "start": str(START),
        "relevant": {"click": {"path": "clicks/{day}.parquet", "keep": ["locale"]}},
        "retrieved": {"path": "retrieved/{day}.parquet"},
    }
    (folder / "recall.yaml").write_text(yaml.safe_dump(settings | more_settings))
    return folder / "recall.yaml"
