"""Reads one file as the pipeline would, without running the rest of it."""

import json
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime, timedelta

from recall.engines.duckdb.reader import Reader
from recall.engines.duckdb.session import Duck, parquet_scan
from recall.engines.spark import tasks
from recall.engines.spark.engine import check_supported
from recall.sources.files import signature
from recall.sources.profile import Piece
from recall.workspace import open_workspace


def assert_spark_reads_alike(source, profile, events):
    """Runs what Spark's executors would, here."""
    check_supported(source)
    parts = [tasks.Part(source, profile.path, 0, 1)]
    *rows, note = [row for batch in tasks.profiled_rows(0, *parts) for row in batch.to_pylist()]
    error = json.loads(note["culprit"]).get("error")
    assert (error or "").partition("(")[0] == (profile.error or "").partition("(")[0]
    if not error:
        found = [tuple(row[name] for name in tasks.EVENTS.names[1:]) for row in rows if row["outcome"] == "event"]
        only_spark, only_duckdb = Counter(found) - Counter(events), Counter(events) - Counter(found)
        assert not only_spark + only_duckdb, (list(only_spark)[:20], list(only_duckdb)[:20])
        assert sum(row["outcome"] in tasks.REJECTED for row in rows) == profile.rejected
        assert sum(row["starts_row"] and row["outcome"] != "left out" for row in rows) == profile.rows
        assert sorted({row["day"] for row in rows if row["day"]}) == list(profile.days_seen)


def read(project, name, role="retrieved", **log):
    """The file's profile, and its events as (user, item, UTC time, provider, rank). Both engines must agree."""
    spec = {"path": name, **log}
    settings = project.set(**{role: spec if role == "retrieved" else {"click": spec}}).settings
    [source] = (settings.stage_logs["retrieved"] if role == "retrieved" else settings.relevant_logs[0]).sources
    workspace = open_workspace(settings)
    workspace.prepare()
    with closing(Duck(settings.memory_limit, workspace.scratch)) as duck:
        reader = Reader(duck, workspace)
        profile = reader.profile(source, name, signature(str(project.path(name))))
        lying = [Piece(source, profile, piece, None) for piece in profile.slices if not piece.partition]
        copies = workspace.files(piece.partition for piece in profile.slices if piece.partition)
        with reader.events_in_place(lying) as queries:
            tables = [*(f"({sql})" for sql in queries), *(parquet_scan([file]) for file in copies)]
            events = [
                row
                for rows in tables
                for row in duck.rows(f"select user_id, item_id, happened_at, provider, rank from {rows}")
            ]
    if role == "retrieved":
        assert_spark_reads_alike(source, profile, events)
    epoch = datetime(1970, 1, 1, tzinfo=UTC)
    return profile, sorted(
        ((u, i, str(epoch + timedelta(microseconds=t))[:-6], p, r) for u, i, t, p, r in events), key=repr
    )
