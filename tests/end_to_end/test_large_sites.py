"""Populations, requests and aliases together, on every engine, against brute force."""

import pytest

from support.large_sites import large_world, write_large_world
from support.project import Project
from support.worlds import assert_matches_reference

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("seed", range(4))
def test_every_table_equals_brute_force(project, seed):
    world = large_world(seed)
    write_large_world(world, project).run(20)
    assert_matches_reference(project, world)


def test_daily_runs_equal_brute_force(tmp_path, postgres):
    world = large_world(7)
    project = write_large_world(world, Project(tmp_path, postgres.new_database()))
    for as_of in (7, 8, 10, 13):
        project.run(as_of)
    assert_matches_reference(project, world)
    assert project.rows("select * from recall_restatements") == []


def test_setting_and_unsetting_them_restates_to_the_rows_of_a_clean_run(project):
    plain, world = large_world(5, aliases=False), large_world(5)
    plain.population = plain.horizon = None
    for each in (plain, world, plain):
        write_large_world(each, project).run(20)
        assert_matches_reference(project, each)
