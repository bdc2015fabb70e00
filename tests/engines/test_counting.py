import random
from contextlib import closing

import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from recall.engines.counting import DayCounter, count_distinct, merged
from recall.engines.duckdb.session import DuckDB
from recall.engines.hashing import Ids, pair_hashes
from recall.settings.log import NULL_VALUES


def hashes(ids):
    return Ids(pa.array(ids, pa.string())).hashes


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    with closing(DuckDB(200_000_000, tmp_path_factory.mktemp("spill"))) as own:
        yield own


@pytest.mark.parametrize("form", ["{:08d}{:08d}", "job{:05d}-c{:06d}", "{}:{}", "{:016d}{:08d}"])
def test_ids_that_differ_in_a_few_digits_never_collide(form):
    """DuckDB's own hash loses up to a seventh of these."""
    ids = [form.format(*divmod(number, 500)) for number in range(200_000)]
    assert len(np.unique(hashes(ids))) == len(ids)


def test_a_pair_is_not_its_mirror_image_or_another_of_the_same_ids():
    ids = hashes(list(map(str, range(500))))
    assert len(np.unique(pair_hashes(ids.repeat(500), np.tile(ids, 500)))) == 500 * 500


@given(st.lists(st.text(max_size=30), min_size=1), st.integers(0, 3))
def test_a_hash_depends_on_the_id_alone(ids, skipped):
    sliced = pa.array(["before"] * skipped + ids + ["after"]).slice(skipped, len(ids))
    assert Ids(sliced).hashes.tolist() == [hashes([each])[0] for each in ids]
    assert len(set(hashes(ids).tolist())) == len(set(ids))


def test_hashes_are_the_same_in_every_release_and_on_every_executor():
    assert hashes(["7", "a longer id, with 李"]).tolist() == [12408504691643358907, 14683446461465996827]


PIECES = [*'019aeE.+-_ \\x[]{}"\t\0é', "NULL", "None", "0" * 300, "F0E1D2C3-B4A5-4697-8899-AABBCCDDEE07"]


@settings(max_examples=30)
@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=4).map("".join) | st.none(), min_size=60))
def test_ids_that_are_plain_need_no_cleaning(db, ids):
    plain = [each for each in ids if Ids(pa.array([each, "u"], pa.string())).are_plain(NULL_VALUES)]
    sql = "select id from unnest($ids::varchar[]) ids(id) where is_clean_id(id, $nulls) is not true or id like '[%'"
    assert db.rows(sql, ids=plain, nulls=list(NULL_VALUES)) == []


@pytest.mark.parametrize(
    "id_", ["3e334e859879af25", "12345", "f0e1d2c3-b4a5-4697-8899-aabbccddee07", "a.b@c.org", "B00X"]
)
def test_common_ids_are_plain(id_):
    assert Ids(pa.array([id_])).are_plain(NULL_VALUES)


@pytest.mark.parametrize(("providers", "memory"), [(0, 10**9), (3, 10**9), (500, 10**9), (3, 40_000)])
def test_counts_are_those_of_sets_in_memory_on_disk_and_in_buckets(providers, memory, tmp_path):
    dice, names = random.Random(providers), [f"p{i}" for i in range(providers)] or [""]
    ids = ["7", "007", "李", "x" * 300, *map(str, range(100, 130))]
    rows = [
        (*dice.choices(ids, k=2), dice.choice(names), dice.choice([None, dice.randint(1, 9999)])) for _ in range(3000)
    ]

    def counter_of(own):
        counter = DayCounter(memory, tmp_path)
        for first in range(0, len(own), 700):
            users, items, named, ranks = zip(*own[first : first + 700], strict=True)
            counter.add(hashes(users), hashes(items), pa.array(named).dictionary_encode(), pa.array(ranks, pa.int32()))
        assert bool(counter._spilt) == (memory < 10**9)
        return counter

    def volume(name):
        own = [row for row in rows if name in ("(all)", row[2])]
        distinct = (len({row[part] for row in own}) for part in (slice(2), 0, 1))
        return len(own), *distinct, max(filter(None, (row[3] for row in own)), default=None)

    assert counter_of(rows).volumes() == {name: volume(name) for name in ["(all)", *{row[2] for row in rows}] if name}
    halves = [pair for half in (rows[:1500], rows[1500:]) for pair in counter_of(half).buckets(3)]
    counts = [count_distinct(merged(bucket for number, bucket in halves if number == own)) for own in range(3)]
    assert tuple(sum(each[kind, "(all)"] for each in counts) for kind in range(3)) == volume("(all)")[1:4]
    assert list(tmp_path.iterdir()) == []
