import json
import re

import jsonschema
import pytest
import yaml

from recall.metrics.tables import METADATA
from recall.settings import load_settings
from recall.warehouse import tables
from scripts import reference
from support.project import CHECKOUT, Project, at, march
from support.worlds import random_world, write_world

PAGES = sorted([*CHECKOUT.glob("*.md"), *CHECKOUT.glob("docs/*.md"), *CHECKOUT.glob("examples/*/*.md")])


def page(name):
    return (CHECKOUT / "docs" / name).read_text()


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


def queries(text):
    """Those in blocks of SQL, and those given to `recall query`."""
    return re.findall(r"```sql\n(.*?)```", text, re.DOTALL) + re.findall(r'recall query "(.*?)"', text, re.DOTALL)


def table_after(text, words):
    """The rows of the first table that follows these words, as plain text."""
    lines = re.search(r"(^\|.*\n)+", text[text.index(words) :], re.MULTILINE)[0].splitlines()
    return [tuple(cell.strip() for cell in line.replace("`", "").split("|")[1:-1]) for line in lines[2:]]


def prose(file):
    return re.sub(r"```.*?```", "", file.read_text(), flags=re.DOTALL)


def anchors(file):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(file), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def assert_same_cells(rows, expected, sql):
    assert len(rows) == len(expected), sql
    for row, other in zip(rows, expected, strict=True):
        assert list(row) == [pytest.approx(cell, rel=1e-9) if isinstance(cell, float) else cell for cell in other], sql


def test_the_worked_example_gives_the_numbers_on_its_page(project):
    text = page("concepts.md")
    for name, rows in zip(("clicks", "retrievals", "purchases"), blocks("concepts.md", "csv"), strict=True):
        project.path(f"{name}.csv").write_text(rows)
    project.config.write_text(blocks("concepts.md", "yaml")[0])
    project.recall("run")

    matches = project.rows("select day, user_id, item_id, providers, miss_reason from recall_dataset order by 1, 2, 3")
    assert [row[:5] for row in table_after(text, "## Which matches were covered?")] == [
        (*match, ", ".join(providers), reason or "") for *match, providers, reason in matches
    ]
    verdicts = [row for row in project.records("explain u3 tent") if row["subject"] == "provider"]
    assert table_after(text, "`recall explain u3 tent`") == [(row["name"], row["why"]) for row in verdicts]
    assert len(queries(text)) == 3
    for sql in queries(text):
        assert table_after(text, sql) == [tuple(map(str, row)) for row in project.rows(sql)]


def test_the_example_queries_agree_on_both_warehouses_and_ignore_a_second_recommender(tmp_path, postgres):
    assert len(queries(page("queries.md"))) == 10
    examples = queries(page("queries.md") + page("tables.md"))
    answers = []
    for name, url in (("sqlite", f"sqlite:///{tmp_path}/shared.sqlite"), ("postgres", postgres.new_database())):
        demo = write_world(random_world(3), Project(tmp_path / name / "demo", url).set(name="demo"))
        demo.run(20)
        answers.append([demo.rows(sql) for sql in examples])
        write_world(random_world(6), Project(tmp_path / name / "other", url).set(name="other")).run(20)
        for sql, alone in zip(examples, answers[-1], strict=True):
            assert_same_cells(demo.rows(sql), alone, sql)
            assert demo.rows(sql.replace("recommender = 'demo'", "1 = 1")) != alone, f"nothing to leave out of {sql}"
    for sql, on_sqlite, on_postgres in zip(examples, *answers, strict=True):
        assert on_sqlite, sql
        assert_same_cells(on_postgres, on_sqlite, sql)


def test_the_quick_starts_query_answers_for_its_settings(project):
    project.config.write_text(blocks("quickstart.md", "yaml")[0])
    for day in range(1, 9):
        project.clicks(f"u,{day},{at(day)}", file=f"logs/clicks/{march(day)}.csv")
        project.retrieved(f"u,{day},p,{at(day, '08:00')}", file=f"logs/retrievals/{march(day)}.csv")
    project.run(9)
    [sql] = queries(page("quickstart.md"))
    assert [row[:3] for row in project.rows(sql)] == [(march(8), "(all)", 1), (march(8), "p", 1)]


def test_every_example_query_names_its_recommender():
    found = [sql for file in PAGES for sql in queries(file.read_text()) if re.search(r"from recall_", sql)]
    assert found
    assert [sql for sql in found if not re.search(r"recommender = '\w+'", sql)] == []


def test_every_relative_link_and_anchor_resolves():
    broken = []
    for file in PAGES:
        for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose(file)):
            path, _, anchor = link.partition("#")
            target = file.parent / path if path else file
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{file.relative_to(CHECKOUT)}: {link}")
    assert broken == []


def test_the_readme_links_every_page():
    readme = (CHECKOUT / "README.md").read_text()
    assert [file.name for file in CHECKOUT.glob("docs/*.md") if f"(docs/{file.name})" not in readme] == []


@pytest.mark.parametrize("name", ["quickstart.md", "settings.md"])
def test_the_example_settings_load(tmp_path, monkeypatch, name):
    monkeypatch.setenv("WAREHOUSE_URL", "postgresql://localhost/x")
    (tmp_path / "recall.yaml").write_text(blocks(name, "yaml")[0])
    assert load_settings(tmp_path / "recall.yaml").name == "email"


def test_every_table_and_view_is_documented():
    assert [name for name in (*METADATA.tables, *tables.VIEWS) if f"`{name}`" not in page("tables.md")] == []


def test_the_reference_and_the_schema_are_those_of_the_models():
    assert page("settings.md") == reference.with_tables(page("settings.md")), "run make docs"
    assert page("tables.md") == reference.with_results(page("tables.md")), "run make docs"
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
