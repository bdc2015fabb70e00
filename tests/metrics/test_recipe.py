"""The recipe for adding a table, followed word for word from its page."""

import re
import textwrap

from recall.core import queries
from recall.metrics import tables
from support.project import CHECKOUT, at, filler, march


def test_a_new_table_is_created_filled_checked_and_backfilled(on_both, monkeypatch, request):
    project = on_both
    project.clicks(f"u,a,{at(2)}", f"u,b,{at(2)}", f"v,a,{at(2)}", f"w,a,{at(3)}")
    project.retrieved(*filler(1, 2, 3))
    project.run(3)

    recipe = (CHECKOUT / "docs/architecture.md").read_text().partition("## Add a table")[2]
    # Under another name, so that the test still passes for someone who has followed the recipe.
    recipe = re.sub(r"version=\d+", "version=1000", recipe.replace("recall_users", "recall_trial"))
    sql, spec = (textwrap.dedent(block) for block in re.findall(r"```\w+\n(.*?)```", recipe, re.DOTALL)[:2])
    text = queries._text
    monkeypatch.setattr(queries, "_text", lambda name: sql if name == "metrics/trial" else text(name))
    exec(spec, dict(vars(tables)))
    request.addfinalizer(lambda: tables.METADATA.remove(tables.TABLES.pop("recall_trial").table))

    project.run(4)
    assert project.rows("select day, users, matches from recall_trial") == [(march(3), 1, 1)]
    project.backfill(2, 3, 4)
    assert project.rows("select day, users, matches from recall_trial order by 1") == [
        (march(2), 2, 3),
        (march(3), 1, 1),
    ]
    assert project.column("select distinct success from recall_checks where table_name = 'recall_trial'") == [True]
    assert project.rows("select * from recall_restatements") == []
