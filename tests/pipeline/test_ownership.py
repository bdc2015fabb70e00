"""A name belongs to one settings file."""

import shutil

import pytest

from recall.plugins.recall_discovery import load_folder
from support.project import Project, at, filler


def with_logs(project, clicks=1):
    project.clicks(*(f"u,{i},{at(2)}" for i in range(clicks)))
    project.retrieved(*filler(1, 2))
    return project


def beside(project, **changes):
    other = Project(project.folder / "unused")
    other.folder, other.config, other.values = project.folder, project.folder / "other.yaml", project.values
    return other.set(**changes)


def test_a_second_file_is_refused_until_it_takes_over(tmp_path, postgres):
    url = postgres.new_database()
    first, second = (with_logs(Project(tmp_path / name, url), size) for name, size in (("a", 1), ("b", 2)))
    first.run()
    for command in ("run", "backfill --start 2026-03-02 --end 2026-03-02", "status", "check"):
        assert f"belongs to {first.config}" in second.recall(command, code=2).err
    assert first.daily() == {2: (0, 1)}
    second.recall("run --as-of 2026-03-03 --take-over")
    assert second.daily() == {2: (0, 2)}
    assert f"belongs to {second.config}" in first.run(code=2)


@pytest.mark.parametrize(("changes", "place"), [({}, "warehouse"), ({"warehouse": "sqlite:///other.db"}, "workspace")])
def test_two_files_in_one_folder_are_refused_if_their_rows_would_differ(project, changes, place):
    with_logs(project).run()
    assert f"in this {place}" in beside(project, repeat_days=0, **changes).run(code=2)
    beside(project, memory_limit="2GB", **changes).run()
    project.run()


def test_a_project_can_be_edited_moved_or_copied_with_its_own_warehouse(tmp_path):
    with_logs(Project(tmp_path / "a")).run()
    shutil.copytree(tmp_path / "a", tmp_path / "copy")
    Project(tmp_path / "copy").set(repeat_days=0).run()
    (tmp_path / "a").rename(tmp_path / "b")
    assert "No recall has changed" in Project(tmp_path / "b").run()


def test_a_file_that_cannot_be_seen_keeps_its_name_against_other_logs(project):
    with_logs(project).run()
    stranger = beside(project, relevant={"save": {"path": "saves.csv"}}, retrieved={"path": "other.csv"})
    project.config.unlink()
    assert "--take-over" in stranger.run(code=2)


def test_a_file_on_another_machine_keeps_its_name_against_one_with_the_same_relative_paths(tmp_path):
    first, second = (with_logs(Project(tmp_path / name, f"sqlite:///{tmp_path}/shared.db")) for name in "ab")
    first.run()
    first.config.unlink()
    assert "--take-over" in second.run(code=2)


def test_a_copy_in_airflows_folder_leaves_the_running_file_its_dags(project, monkeypatch):
    monkeypatch.setenv("RECALL_CONFIG_DIR", str(project.folder))
    copy = beside(with_logs(project)).config
    assert (load_folder().recommenders, len(load_folder().problems)) == ({}, 2)
    project.run()
    assert list(load_folder().recommenders) == [project.config]
    assert load_folder().problems == {copy: f"{copy}: the name 'test' is also that of {project.config}."}
