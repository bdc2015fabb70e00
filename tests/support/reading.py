"""Reads one file as the pipeline would, without running the rest of it."""

from datetime import UTC, datetime, timedelta

from recall.engines.duck import Duck, parquet_scan
from recall.logs.listing import signature
from recall.logs.reader import Reader
from recall.workspace import Workspace


def read(project, name, role="retrieved", **log):
    """The file's profile, and its events as (user, item, UTC time, provider, rank)."""
    spec = {"path": name, **log}
    settings = project.set(**{role: spec if role == "retrieved" else {"click": spec}}).settings
    [source] = (settings.stage_logs["retrieved"] if role == "retrieved" else settings.relevant_logs[0]).sources
    workspace = Workspace(settings.workspace, settings.name)
    workspace.prepare()
    duck = Duck(settings.memory_limit, workspace.scratch)
    reader = Reader(duck, settings.folder, workspace)
    profile = reader.profile(source, name, signature(project.path(name)))
    events = []
    for piece in profile.slices:
        rows = (
            parquet_scan([workspace.path(piece.partition)])
            if piece.partition
            else f"({reader.events_in_place(source, name, piece)})"
        )
        events += duck.rows(f"select user_id, item_id, happened_at, provider, rank from {rows}")
    duck.close()
    epoch = datetime(1970, 1, 1, tzinfo=UTC)
    return profile, sorted((u, i, str(epoch + timedelta(microseconds=t))[:-6], p, r) for u, i, t, p, r in events)
