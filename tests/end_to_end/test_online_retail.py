"""The example, on made-up invoices in the shape of the public file."""

import ast
import random
import re
import subprocess
import sys
from datetime import datetime, timedelta

import pandas as pd
import pytest

from support.project import CHECKOUT, Project

pytestmark = pytest.mark.slow


def invoices(days):
    dice = random.Random(0)
    return pd.DataFrame(
        {
            "InvoiceNo": f"{'C' if returned else ''}{day}",
            "StockCode": str(10_000 + dice.randrange(30 + 5 * day)),
            "Description": "A THING",
            "Quantity": -1 if returned else 1,
            "InvoiceDate": datetime(2010, 12, 1, 10) + timedelta(day),
            "CustomerID": dice.choice([None, *range(5 + day)]),
            "Country": "France",
        }
        for day in range(days)
        for returned in [False] * 40 + [True] * 2
    )


def replayed(folder, days):
    invoices(days).to_parquet(folder.with_suffix(".parquet"))
    subprocess.run(
        [sys.executable, CHECKOUT / "examples/online_retail/replay.py", folder.with_suffix(".parquet"), folder],
        check=True,
    )
    return {file.name: pd.read_parquet(file) for file in folder.glob("retrievals/*")}


def test_later_purchases_change_no_earlier_retrieval_and_the_logs_give_recall(tmp_path, monkeypatch):
    short, long = replayed(tmp_path / "short", 10), replayed(tmp_path / "long", 14)
    assert len(short) == 9
    assert all(rows.equals(long[name]) for name, rows in short.items())

    monkeypatch.setenv("WAREHOUSE_URL", "sqlite:///warehouse.sqlite")
    project = Project(tmp_path / "unused")
    project.config = tmp_path / "long/recall.yaml"
    project.recall("run --as-of 2010-12-15")
    assert project.column("select distinct provider from recall_daily where covered > 0 order by 1") == [
        "(all)",
        "bought_before",
        "item_to_item",
        "popular",
    ]


def test_the_guide_runs_as_a_notebook_would_run_it(tmp_path, monkeypatch):
    replayed(tmp_path / "shop", 37)
    settings = tmp_path / "shop/recall.yaml"
    settings.write_text(settings.read_text().replace("end: 2011-12-08", "end: 2011-01-06"))
    monkeypatch.setenv("WAREHOUSE_URL", "sqlite:///warehouse.sqlite")
    monkeypatch.chdir(settings.parent)
    names, shown = {}, []
    for cell in re.findall(
        r"```python\n(.*?)```", (CHECKOUT / "examples/online_retail/guide.md").read_text(), re.DOTALL
    ):
        *statements, last = ast.parse(cell).body
        exec(ast.unparse(statements), names)
        shown.append(eval(ast.unparse(last), names))
    run, summary, _, _, _, added, replaced, _ = shown
    assert run.exit_code == 0
    assert all("<table" in each._repr_html_() for each in shown)
    assert summary.rows[0]["covered"] == added.rows[0]["covered_before"] < added.rows[0]["covered_after"]
    assert replaced.rows[0]["covered_after"] <= added.rows[0]["covered_after"]
