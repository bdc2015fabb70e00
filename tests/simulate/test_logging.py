"""How the simulated site logs changes nothing that happens on it."""

from datetime import date

import pytest

import recall
from recall.simulate import board
from recall.simulate.world import Logging, Scenario

pytestmark = pytest.mark.slow


def test_declared_aliases_and_a_declared_sample_give_the_rows_of_complete_logs(tmp_path):
    rows = []
    for name, logging in {"complete": Logging(), "large": Logging(users_percent=50, has_aliases=True)}.items():
        board.simulate(Scenario(date(2026, 3, 9), 9, 300, logging=logging), file := tmp_path / name / "recall.yaml")
        (project := recall.open(file)).run(as_of="2026-03-10")
        # In a sample, fewer items are seen to be in the pool.
        found = project.query("select * from recall_dataset order by day, user_id, item_id").rows
        rows.append([row | {"miss_reason": row["miss_reason"] == "user_not_served"} for row in found])
    assert len(rows[1]) > 20 and rows[1] == [row for row in rows[0] if int(row["user_id"][1:]) % 100 < 50]
