"""Logs and workspaces at URLs."""

import hashlib
import sys
import tempfile
import uuid
from contextlib import suppress
from datetime import date
from pathlib import Path

import duckdb
import fsspec
import pytest
import s3fs

from recall.core import storage
from recall.pipeline.validate import id_samples
from recall.sources import open_source
from recall.workspace import open_workspace
from support.project import CLICKS, RETRIEVED, Project, at, filler
from support.s3 import SECRET
from support.worlds import assert_matches_reference, random_world, write_world


def test_every_table_equals_brute_force_on_s3(tmp_path, s3, postgres):
    world = random_world(4)
    project = write_world(world, Project(tmp_path, postgres.new_database()))
    s3.move_in(project)
    project.run(9)
    assert "of the log" not in project.run(20), "nothing is read twice"
    assert_matches_reference(project, world)
    assert list(tmp_path.rglob("*.*")) == [project.config]


def test_a_listing_of_over_a_thousand_files(project, s3):
    bucket = s3.new_bucket()
    names = {f"{bucket}/r/dt=2026-03-01/part-{i}.csv": b"x" for i in range(1100)}
    s3.files.pipe(names | {f"{bucket}/r/dt=2026-03-01/_SUCCESS": b"", f"{bucket}/r/dt=2026-03-02/a b.csv": b"x"})
    for path in ("r/dt={day}/*", "r/dt={day}", "r/dt={day}/**/*.csv"):
        project.set(retrieved={"path": f"{bucket}/{path}", "success_marker": "_SUCCESS"})
        listed = open_source(project.settings.stage_logs["retrieved"].sources[0]).listing(
            [date(2026, 3, day) for day in (1, 2, 3)]
        )
        assert [(day.day, len(own.versions), bool(own.marked)) for day, own in listed.items()] == [
            (1, 1100, True),
            (2, 1, False),
        ]
        assert listed[date(2026, 3, 1)].versions.keys() == names.keys()


def small_project(project, root):
    def put(name, *lines):
        with fsspec.open(f"{root}/{name}", "w") as file:
            file.write("\n".join(lines))

    logs = {"relevant": {"click": {"path": f"{root}/c [1].csv"}}, "retrieved": {"path": f"{root}/r/{{day}}.csv"}}
    project.set(**logs, workspace=f"{root}/work", warehouse="sqlite:///recall.sqlite")
    with fsspec.filesystem(root.partition(":")[0]).open(f"{root}/c [1].csv", "w") as file:
        file.write(f"{CLICKS}\nu,a,{at(2)}\nu,b,{at(3)}")
    put("r/2026-03-01.csv", RETRIEVED, f"u,x,p,{at(1)}")
    for day in (2, 3):
        put(f"r/2026-03-0{day}.csv", RETRIEVED, *filler(day))
    project.run(3)
    assert project.daily() == {2: (0, 1)}
    return put


@pytest.mark.parametrize("scheme", ["s3", "memory"])
def test_corrected_and_expired_objects(project, scheme, request):
    root = request.getfixturevalue("s3").new_bucket() if scheme == "s3" else f"memory://{uuid.uuid4().hex}"
    put = small_project(project, root)
    put("r/2026-03-01.csv", RETRIEVED, f"u,a,p,{at(1)}")
    project.run(3)
    storage.remove(f"{root}/r/2026-03-01.csv")
    project.run(4)
    assert project.daily() == {2: (1, 1), 3: (0, 1)}
    assert [row["state"] for row in project.records("logs") if "03-01" in row["file"]] == ["expired"]


def test_storage_that_fails_changes_nothing_and_is_never_taken_for_expiry(project, s3, monkeypatch):
    monkeypatch.setattr(s3fs.S3FileSystem, "retries", 1)
    bucket = s3.new_bucket()
    small_project(project, bucket)
    project.set(workspace=None).run(3)
    before = project.published(), project.records("logs")

    def fails(*words):
        s3fs.S3FileSystem.clear_instance_cache()
        said = project.run(4, code=1)
        assert all(word in said for word in words), said
        assert SECRET not in said
        assert (project.published(), project.records("logs")) == before

    with monkeypatch.context() as patch:
        patch.setenv("AWS_SECRET_ACCESS_KEY", f"wrong-{SECRET}")
        fails("Cannot list the log click", bucket)
    s3.stop()
    try:
        fails("Cannot list the log click", "carries on")
    finally:
        s3.start()
    s3.files.rm(bucket, recursive=True)
    fails("does not exist")


def test_storage_that_fails_within_a_file_does_not_refuse_it(project, s3, monkeypatch):
    small_project(project, s3.new_bucket())("r/2026-03-01.csv", RETRIEVED, f"u,a,p,{at(1)}")

    async def reset(*_, **__):
        raise ConnectionResetError("the peer has gone")

    with monkeypatch.context() as patch:
        patch.setattr(s3fs.S3FileSystem, "_get_file", reset)
        s3fs.S3FileSystem.clear_instance_cache()  # An instance binds its methods when it is made.
        assert "the peer has gone" in project.run(3, code=1)
    s3fs.S3FileSystem.clear_instance_cache()
    assert project.column("select status from recall_days") == ["published"]
    project.run(3)
    assert project.daily() == {2: (1, 1)}


def test_what_cannot_work_is_said_before_anything_is_tried(project, monkeypatch):
    assert "needs a warehouse" in project.set(workspace="s3://b/w").run(code=2)
    said = project.set(workspace=None, retrieved={"path": "sftp://me:hunter2@host/r.csv"}).run(code=2)
    assert "environment" in said
    assert "hunter2" not in said
    said = project.set(retrieved={"path": "https://host/r.csv?sig=hunter2"}).run(code=2)
    assert ("token" in said, "hunter2" in said) == (True, False)
    assert "no scheme" in project.set(retrieved={"path": "s4://b/r.csv"}).run(code=2)
    monkeypatch.setitem(sys.modules, "s3fs", None)
    monkeypatch.delitem(sys.modules["fsspec.registry"]._registry, "s3", raising=False)
    assert "retrieval-recall[s3]" in project.set(retrieved={"path": "s3://b/r.csv"}).run(code=2)


def test_a_run_removes_the_downloads_that_a_killed_one_left(project):
    small_project(project, f"memory://{uuid.uuid4().hex}")
    left, running = Path(tempfile.mkdtemp(prefix="recall-scratch-")), open_workspace(project.settings)
    for folder in (left, running.scratch):
        with suppress(FileNotFoundError):  # A run of another test may have been quicker.
            (folder / "download").write_text("ids")
    project.run(3)
    assert (left.exists(), running.scratch.exists()) == (False, True)


def test_a_role_that_is_limited_to_a_prefix(project, s3, monkeypatch):
    bucket = s3.new_bucket()
    for name, value in s3.role_limited_to(f"{bucket}/team").items():
        monkeypatch.setenv(name, value)
    s3fs.S3FileSystem.clear_instance_cache()
    with pytest.raises(PermissionError):
        s3.files.ls(bucket)
    small_project(project, f"{bucket}/team")
    assert "has no file" in project.set(stages={"sent": {"path": f"{bucket}/team/s/{{day}}.csv"}}).run(code=3)
    assert "Cannot list" in project.set(stages={"sent": {"path": f"{bucket}/other/{{day}}.csv"}}).run(code=1)


def test_only_the_used_columns_are_fetched_and_of_a_sample_only_the_first_rows(project, s3, monkeypatch):
    monkeypatch.setattr(id_samples, "_SAMPLE_IDS", 200)
    for day in (1, 2):
        rows = f"""select 'u' || i % 50 as user_id, md5('{day}' || i) as item_id, 'p' as provider, md5(i::text) as unused,
            timestamp '2026-03-0{day} 08:00' as timestamp from range(40000) numbers(i)"""
        duckdb.execute(f"copy ({rows}) to '{project.path(f'r/2026-03-0{day}.parquet')}' (row_group_size 2048)")
    size = sum(file.stat().st_size for file in project.path("r").iterdir())
    project.clicks(f"u7,{hashlib.md5(b'27').hexdigest()},{at(2)}", f"z,z,{at(1)}", f"z,y,{at(3)}")
    project.set(retrieved={"path": "r/{day}.parquet"})
    s3.move_in(project)
    fetched, read_ranges = [], storage.read_ranges
    monkeypatch.setattr(storage, "read_ranges", lambda *given: fetched.extend(given[1]) or read_ranges(*given))
    project.set(workspace=None).run(3)
    assert project.daily() == {2: (1, 1)}
    assert 0.45 < sum(end - start for start, end in fetched) / size < 0.7
