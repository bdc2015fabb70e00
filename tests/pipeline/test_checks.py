import json
import socket

import pytest

from recall.pipeline.context import StepContext
from support.project import at, filler

pytestmark = pytest.mark.slow


@pytest.fixture
def two_days(project):
    """Recall is 1 of 1 on the 2nd, and 0 of 2 on the 3rd."""
    project.clicks(f"u,a,{at(2)}", f"u,b,{at(3)}", f"v,b,{at(3)}")
    project.retrieved(f"u,a,p,{at(1)}", *filler(2, 3))
    return project


def expect(project, table, kind, severity="block", **kwargs):
    project.write("suite.json", json.dumps({"name": "mine", "expectations": [{"type": kind, "kwargs": kwargs}]}))
    project.set(expectations=[{"table": table, "suite": "suite.json", "severity": severity}])


def test_built_in_suites_run_offline_and_are_recorded(two_days, monkeypatch):
    attempts = []
    monkeypatch.setattr(socket.socket, "connect", lambda _, address: attempts.append(address))
    two_days.run(4)
    assert two_days.rows("select distinct table_name, success from recall_checks order by 1") == [
        (table, True)
        for table in [
            "inputs",
            *(
                f"recall_{name}"
                for name in ("curves", "dataset", "funnel", "metrics", "misses", "precision", "providers")
            ),
        ]
    ]
    assert attempts == []


@pytest.mark.parametrize(
    ("table", "kind", "kwargs", "published"),
    [
        ("recall_metrics", "expect_column_values_to_be_between", {"column": "recall", "min_value": 0.5}, [2]),
        ("recall_daily", "expect_column_mean_to_be_between", {"column": "recall", "max_value": 0.5}, [3]),
        ("recall_dataset", "expect_table_row_count_to_be_between", {"min_value": 2}, [3]),
        ("recall_volumes", "expect_column_values_to_be_between", {"column": "users", "max_value": 1}, [2]),
        ("recall_dataset", "expect_column_values_to_be_unique", {"column": "user_id"}, [2, 3]),
        ("recall_metrics", "expect_column_values_to_not_be_null", {"column": "no_such_column"}, []),
    ],
)
def test_a_users_suite_blocks_only_the_days_that_fail_it(two_days, table, kind, kwargs, published):
    expect(two_days, table, kind, **kwargs)
    said = two_days.run(4, code=0 if published == [2, 3] else 4)
    assert list(two_days.daily()) == published
    assert len(two_days.rows("select distinct day from recall_dataset")) == len(published)
    if published != [2, 3]:
        assert kind in said
        assert two_days.column("select count(*) from recall_metrics where direction = 'forward'") == [0]
        assert two_days.column("select distinct table_name from recall_checks where not success") == [table]
    two_days.set(expectations=None).run(4)
    assert list(two_days.daily()) == [2, 3]


def test_a_warning_is_recorded_and_blocks_nothing(two_days):
    expect(two_days, "recall_daily", "expect_column_values_to_be_between", "warn", column="recall", min_value=0.5)
    assert "2026-03-03: expect_column_values_to_be_between" in two_days.run(4)
    assert two_days.rows("select day, severity, observed_value from recall_checks where not success") == [
        ("2026-03-03", "warn", "2 of 2 rows unexpected")
    ]


@pytest.mark.parametrize(
    ("own", "recorded", "code"), [("warning", "warn", 0), ("info", "warn", 0), ("critical", "block", 4)]
)
def test_an_expectations_own_severity_counts(two_days, own, recorded, code):
    holds = {"type": "expect_column_values_to_be_between", "kwargs": {"column": "matches", "min_value": 1}}
    fails = {"type": holds["type"], "kwargs": {"column": "recall", "min_value": 0.5}, "severity": own}
    expect(two_days, "recall_daily", "")
    two_days.write("suite.json", json.dumps({"expectations": [holds, fails]}))
    two_days.run(4, code=code)
    assert list(two_days.daily()) == ([2] if code else [2, 3])
    assert two_days.column("select severity from recall_checks where not success") == [recorded]


def test_a_failing_signal_stays_pending_while_its_day_is_published(two_days):
    two_days.set(signals={"reply": {"maturity_days": 0, "log": {"path": "clicks.csv"}}})
    expect(two_days, "recall_metrics", "expect_column_values_to_not_be_in_set", column="signal", value_set=["reply"])
    two_days.run(4, code=4)
    assert (list(two_days.daily()), two_days.daily("reply")) == ([2, 3], {})
    assert two_days.column("select distinct signals from recall_dataset") == [{"reply": None}]


@pytest.mark.parametrize(
    "text",
    [
        "{",
        "[]",
        '{"expectations": [{"type": "expect_miracles"}]}',
        '{"expectations": [{"type": "x", "severity": "mild"}]}',
    ],
)
def test_a_broken_suite_is_a_settings_error(two_days, text):
    expect(two_days, "recall_metrics", "")
    two_days.write("suite.json", text)
    assert "suite.json" in two_days.run(4, code=2)


@pytest.mark.parametrize(("row", "role"), [("x{0},i{0}", "user"), ("u{0},x{0}", "item")])
@pytest.mark.parametrize(("matches", "code"), [(99, 0), (100, 4)])
def test_ids_that_do_not_correspond_block_instead_of_reporting_zero(project, row, role, matches, code):
    project.clicks(*(f"{row.format(i)},{at(2)}" for i in range(matches)))
    project.retrieved(*(f"u{i},i{i},p,{at(day)}" for i in range(100) for day in (1, 2)))
    assert (f"has its {role} in the retrieved log" if code else "spell their ids") in project.run(code=code)


@pytest.mark.parametrize(
    ("fault", "check"),
    [
        ("covered + (provider = 'p')::int", "no provider is above (all)"),
        ("covered - (segment = 'organic' and covered > 0)::int", "segments' covered sum to the total"),
        ("covered + 5", "covered is at most matches"),
    ],
)
def test_rows_that_break_an_invariant_are_never_visible(two_days, monkeypatch, fault, check):
    save = StepContext.save

    def faulty(context, partition, sql, **parameters):
        is_metrics = "recall_metrics" in partition
        save(
            context,
            partition,
            f"select * replace ({fault} as covered) from ({sql})" if is_metrics else sql,
            **parameters,
        )

    monkeypatch.setattr(StepContext, "save", faulty)
    two_days.set(segments=["origin"]).run(3, code=4)
    assert check in two_days.column("select name from recall_checks where not success")
    assert not any(two_days.published().values())


@pytest.mark.parametrize("late", [10, 30])
def test_many_retrievals_after_their_match_point_at_the_time_zone(project, late):
    project.clicks(*(f"u{i},a,{at(2)}" for i in range(60)))
    project.retrieved(*filler(1), *(f"u{i},a,p,{at(2, '13:00' if i < late else '11:00')}" for i in range(60)))
    assert ("check each log's timezone" in project.run()) == (late == 30)


def test_what_an_expectation_observes_of_ids_is_not_stored(two_days):
    two_days.clicks(f"ann@mail.test,a,{at(2)}")
    expect(two_days, "recall_dataset", "expect_column_distinct_values_to_be_in_set", column="user_id", value_set=["x"])
    said = two_days.run(code=4)
    assert "ann@" not in said + repr([two_days.rows(f"select * from recall_{name}") for name in ("checks", "units")])
