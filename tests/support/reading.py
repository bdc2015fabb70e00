"""Reads one file as the pipeline would, without running the rest of it."""

from collections import Counter
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pyarrow.parquet as pq

from recall.core.storage import signature
from recall.engines.duckdb.events import events_of
from recall.engines.duckdb.reader import Reader
from recall.engines.duckdb.session import DuckDB
from recall.sources import UNDATED, Part
from recall.sources.profile import Piece
from recall.workspace import open_workspace


def read(project, name, role="retrieved", **log):
    """The file's profile, and its events as (user, item, UTC time, provider, rank)."""
    spec = {"path": name, **log}
    settings = project.set(**{role: spec if role == "retrieved" else {"click": spec}}).settings
    [source] = (settings.stage_logs["retrieved"] if role == "retrieved" else settings.relevant_logs[0]).sources
    workspace = open_workspace(settings)
    workspace.prepare()
    columns = ", ".join(source.event_columns)
    with closing(DuckDB(settings.memory_limit, workspace.scratch)) as db:
        part = Part(name, signature(str(project.path(name))), UNDATED)
        [profile] = Reader(db, workspace).profiles(source, [part])
        with events_of(db, workspace, [Piece(source, profile, own, UNDATED) for own in profile.slices]) as rows:
            events = db.rows(f"select {columns} from {rows}")
        # Whichever way the file was read, loading it and cleaning every row gives the same.
        cleaned = Reader(db, None).parse(source, part)
        assert summed(cleaned) == summed(profile)
        if cleaned.slices:
            assert Counter(db.rows(f"select {columns} from parsed where outcome = 'event'")) == Counter(events)
    epoch = datetime(1970, 1, 1, tzinfo=UTC)
    return profile, sorted(
        ((u, i, str(epoch + timedelta(microseconds=t))[:-6], p, r, *more) for u, i, t, p, r, *more in events), key=repr
    )


def summed(profile):
    """Without what depends on where its events are kept."""
    counts, bits = Counter(), Counter()
    for own in profile.slices:
        counts.update({(own.day, "digest"): own.digest, (own.day, "pairs"): own.pairs_digest})
        counts.update({(own.day, name, hour): n for name, hours in own.hours.items() for hour, n in hours.items()})
        for hour, users in own.user_bits.items():
            bits[own.day, hour] |= users
    ranked = {own.day for own in profile.slices if own.ranked}
    bare = replace(profile, slices=(), in_place=False, failed_tests=(), rejected_partition=None)
    return bare, profile._by_day(), counts, bits, ranked


def stored(project, partition):
    return pq.read_table(*open_workspace(project.settings).files([partition])).to_pylist() if partition else []


def rejected(project, profile):
    """Each rejected row as (row, problem, column, value)."""
    return [tuple(row.values()) for row in stored(project, profile.rejected_partition)]
