"""Simulated logs of any size, written by DuckDB. Nothing here is real."""

import math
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


@dataclass(frozen=True)
class Shape:
    days: int
    retrievals: int
    """A day."""
    clicks: int
    providers: int = 5
    items: int = 200_000
    segments: int = 10
    slate: int = 20
    """The items that each provider gives for a request."""
    is_daily_feed: bool = False
    """Whether all users return daily and like other items each day, so that only its own day covers a click."""

    @property
    def served(self) -> int:
        return max(1, self.retrievals // (self.slate * self.providers))

    def day(self, number: int) -> date:
        return shift(START, number % self.days)


def write_logs(folder: Path, shape: Shape, users: int | None = None, **more_settings: Any) -> Path:
    """Each user likes 300 items, from which providers retrieve and 70% of clicks come. Ids have 16 characters."""
    users = users or (shape.served if shape.is_daily_feed else 2 * shape.served)
    request = shape.slate * shape.providers
    connection = duckdb.connect()
    connection.execute("set enable_progress_bar = false")
    connection.execute("create macro user_id(number) as left(md5('u' || number::varchar), 16)")
    connection.execute("create macro item_id(number) as left(md5('i' || number::varchar), 16)")
    for number in range(shape.days):
        midnight = f"timestamptz '{shape.day(number)} 00:00:00+00'"
        taste = f"hash(who, choice % 300{f', {number}' * shape.is_daily_feed}) % {shape.items}"
        connection.execute(f"create or replace macro liked(who, choice) as {taste}")
        who = "n" if shape.is_daily_feed else f"hash(n, {number})"
        retrieved = f"""
            select user_id, item_id(liked(who, hash(i, {number}))) as item_id,
                'provider_' || (i // {shape.slate} % {shape.providers}) as provider, (i % {shape.slate} + 1)::integer as rank,
                {midnight} + to_seconds(n * {request} * 86400 // {shape.retrievals} // 60 * 60) as timestamp
            from (
                select n, {who} % {users} as who, user_id(who) as user_id,
                    unnest(range(n * {request}, least((n + 1) * {request}, {shape.retrievals}))) as i
                from range({math.ceil(shape.retrievals / request)}) r(n)
            )"""
        clicks = f"""
            select user_id(who) as user_id, item_id(if(i % 10 < 7, liked(who, luck), luck % {shape.items})) as item_id,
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
