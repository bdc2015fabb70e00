import re

import duckdb
import pytest

from recall.core.queries import inputs_of, query
from support.project import CHECKOUT

NAMES = sorted(str(file.relative_to(CHECKOUT / "sql").with_suffix("")) for file in (CHECKOUT / "sql").rglob("*.sql"))


def test_every_query_declares_exactly_the_tables_that_it_reads():
    wrong = {}
    for name in NAMES:
        sql = re.sub("--.*", "", (CHECKOUT / f"sql/{name}.sql").read_text())
        read = set(re.findall(r"(?<!distinct )\b(?:from|join|into|update)\s+([a-z_]+)\b(?!\()", sql))
        read -= set(re.findall(r"(\w+)(?: \([\w, ]+\))? as (?:(?:not )?materialized )?\(", sql))
        if sorted(read) != inputs_of(name):
            wrong[name] = sorted(read)
    assert wrong == {}


def test_an_input_is_bound_to_one_query_and_no_other():
    connection = duckdb.connect(config={"python_enable_replacements": False})
    events = "(values ('u', 'a', 7, 'p', 1)) own(user_id, item_id, happened_at, provider, rank)"
    pair = {"user": "u", "item": "a"}
    assert connection.execute(query("analysis/pair_events", events=events), pair).fetchall() == [(7, "p", 1)]
    with pytest.raises(duckdb.CatalogException, match="events"):
        connection.execute(query("analysis/pair_events"), pair)
