import re

import pytest

from recall.settings import Settings, load_settings
from recall.settings.log import LogSettings
from recall.warehouse import tables
from support.project import CHECKOUT, Project
from support.worlds import random_world, write_world


def page(name):
    return (CHECKOUT / "docs" / name).read_text()


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


def test_the_ten_queries_give_the_same_answers_on_both_warehouses(tmp_path, postgres):
    answers = []
    for name, url in (("sqlite", None), ("postgres", postgres.new_database())):
        project = write_world(random_world(3), Project(tmp_path / name, url))
        project.run(20)
        answers.append([project.rows(sql) for sql in blocks("queries.md", "sql")])
    assert len(answers[0]) == 10
    for on_sqlite, on_postgres in zip(*answers, strict=True):
        assert len(on_sqlite) == len(on_postgres) > 0
        numbers = [
            sorted(v for row in rows for v in row if isinstance(v, float | int)) for rows in (on_sqlite, on_postgres)
        ]
        assert numbers[0] == pytest.approx(numbers[1], abs=1e-9, rel=0.05)


@pytest.mark.parametrize("name", ["quickstart.md", "settings.md"])
def test_the_example_settings_load(tmp_path, monkeypatch, name):
    monkeypatch.setenv("WAREHOUSE_URL", "postgresql://localhost/x")
    (tmp_path / "recall.yaml").write_text(blocks(name, "yaml")[0])
    assert load_settings(tmp_path / "recall.yaml").name == "email"


def test_every_setting_table_and_view_is_documented():
    assert [
        key for key in (*Settings.model_fields, *LogSettings.model_fields) if f"`{key}`" not in page("settings.md")
    ] == []
    assert [name for name in (*tables.metadata.tables, *tables.VIEWS) if f"`{name}`" not in page("tables.md")] == []
