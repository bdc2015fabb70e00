import json
import re

import jsonschema
import pytest
import yaml

from recall.settings import load_settings, reference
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


def test_every_table_and_view_is_documented():
    assert [name for name in (*tables.metadata.tables, *tables.VIEWS) if f"`{name}`" not in page("tables.md")] == []


def test_the_reference_and_the_schema_are_those_of_the_models():
    assert page("settings.md") == reference.with_tables(page("settings.md")), "run make docs"
    assert "| None |" not in page("settings.md")
    assert reference.SCHEMA_FILE.read_text() == reference.schema(), "run make docs"


def test_the_schema_takes_what_the_loader_takes_and_catches_slips():
    validator = jsonschema.Draft202012Validator(json.loads(reference.schema()))

    def problems(text):
        return [
            error.message for error in validator.iter_errors(json.loads(json.dumps(yaml.safe_load(text), default=str)))
        ]

    example = blocks("settings.md", "yaml")[0]
    more = [
        "engine: spark",
        "engine: {spark: {conf: {a: 1}}}",
        "memory_limit: 2GB",
        "lookback_days: ${DAYS}",
        "providers: 007",
    ]
    for text in ((CHECKOUT / "recall/simulate/recall.yaml").read_text(), *(example + line for line in more)):
        assert problems(text) == []
    for line in ("lookbak_days: 7", "lookback_days: a week", "engine: flink", "alerts: {min_drop: 5}"):
        assert problems(example + line), line
