import random
from contextlib import closing
from datetime import date

import pyarrow as pa
import pytest

from recall.core.queries import query
from recall.engines.duckdb.encoded import EncodedEvents
from recall.engines.duckdb.session import DuckDB

SCHEMA = pa.schema(
    {
        "user_id": pa.string(),
        "item_id": pa.string(),
        "provider_no": pa.int16(),
        "happened_at": pa.int64(),
        "rank": pa.int32(),
    }
)


def tuples(table):
    return sorted((tuple(row.values()) for row in table.to_pylist()), key=repr)


@pytest.mark.parametrize(("size", "providers"), [(0, 2), (1, 1), (50, 0), (3000, 3), (3000, 7), (3000, 8), (3000, 500)])
def test_numbers_give_what_sets_of_ids_give(size, providers, tmp_path):
    """Batches of 7 rows make several groups, whose numberings must be merged."""
    chance, names = random.Random(size + providers), [f"p{i}" for i in range(providers)]
    ids, named = ["7", "007", "李", "x" * 300, *map(str, range(100, 130))], [None, *names]
    rows = [
        (
            *chance.choices(ids, k=2),
            chance.randint(bool(names), providers),
            chance.randint(-9, 99),
            chance.choice([None, chance.randint(1, 9999)]),
        )
        for _ in range(size)
    ]
    table = pa.Table.from_pylist([dict(zip(SCHEMA.names, row, strict=True)) for row in rows], SCHEMA)
    events = EncodedEvents(table.to_reader(7), names)

    def volume(name):
        own = [row for row in rows if name in ("(all)", named[row[2]])]
        distinct = (len({row[part] for row in own}) for part in (slice(2), 0, 1))
        return date(2026, 3, 2), name, len(own), *distinct, max(filter(None, (row[4] for row in own)), default=None)

    assert tuples(events.volumes(date(2026, 3, 2))) == sorted(map(volume, ["(all)", *names]), key=repr)
    with closing(DuckDB(200_000_000, tmp_path)) as db:
        halves = (EncodedEvents(half.to_reader(7), names) for half in (table[: size // 2], table[size // 2 :]))
        shares = db.copy_of(pa.concat_tables(half.item_providers() for half in halves))
        merged = db.rows(query("dataset/shared_items", shares=shares), day=date(2026, 3, 2), providers=names)
    expected = {row[1]: row[5] for row in map(volume, ["(all)", *names]) if row[5]}
    assert {name: items for _, name, items in merged if items} == expected
    for position, name in enumerate(["user_id", "item_id"]):
        earliest = {row[position]: row[3] for row in sorted(rows, key=lambda row: -row[3])}
        assert dict(tuples(events.first_seen(name))) == earliest

    pairs = [tuple(chance.choices([*ids, "stranger"], k=2)) for _ in range(200)]
    found = events.of_pairs(pa.table(list(zip(*pairs, strict=True)), names=["user_id", "item_id"]))
    assert tuples(found) == sorted(((u, i, named[p], t, r) for u, i, p, t, r in rows if (u, i) in pairs), key=repr)
