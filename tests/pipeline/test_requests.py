"""Recall for each request."""

import pytest

from support.project import at, march

HEADER = "user_id,request_id,item_id,provider,rank,timestamp"
LOG = {"path": "retrieved.csv", "columns": {"request": "request_id"}}


def reshuffling(project, days=(1, 2), steady_until=31):
    """Before each click come four requests. `steady` has the item in three of them, and `shuffler` in one."""
    users = range(120)
    project.clicks(*(f"u{user},i{day},{at(day)}" for day in days for user in users))
    rows = [
        f"u{user},{request},{f'i{day}' if has_it else 'x'},{provider},1,{at(day, f'11:{request}0')}"
        for day in days
        for user in users
        for request in range(4)
        for provider, has_it in (("steady", request < (3 if day <= steady_until else 1)), ("shuffler", request == 3))
    ]
    project.write("retrieved.csv", HEADER, *rows)
    return project.set(retrieved=LOG, requests={}, lookback_days=0, end=march(days[-1]))


def test_reshuffling_earns_nothing(project):
    reshuffling(project).run()
    assert [row["recall"] for row in project.records("summary")] == [1, 1, 1]
    rows = project.records("summary --per request")
    assert [(row["provider"], row["covered"], row["opportunities"], row["sole"]) for row in rows] == [
        ("(all)", 960, 960, 960),
        ("steady", 720, 960, 720),
        ("shuffler", 240, 960, 240),
    ]
    best = project.records("budget 1 --per request")[0]
    assert (best["quotas"], best["covered"], best["opportunities"]) == ({"shuffler": 0, "steady": 1}, 720, 960)
    assert "cannot go with it" in project.recall("budget 1 --per request --lookback 0", code=2).err
    requests = [row for row in project.records("explain", "u1", "i2") if row["subject"] == "request"]
    assert "made 4 requests in the 60 minutes" in requests[0]["why"]
    assert requests[-1]["why"] == "30 minutes before, it had the item from shuffler at rank 1."
    project.recall("report --out", page := project.path("report.html"))
    assert "Recall for each request, by rank" in page.read_text()


def test_a_new_horizon_restates_and_days_without_requests_say_so(project):
    reshuffling(project).set(requests=None).run()
    assert "only with the setting requests" in project.recall("summary --per request", code=1).err
    project.set(requests={"horizon_minutes": 40}).run()
    assert set(project.rows("select covered, opportunities from recall_requests where provider = 'steady'")) == {
        (120, 240)
    }


@pytest.mark.slow
def test_a_fall_that_the_lookback_hides_is_compared_and_announced(project):
    reshuffling(project, range(1, 13), steady_until=9).set(alerts={"min_history_days": 7}).run(13)
    assert {row["change"] for row in project.records("compare --last 3")} == {0}
    changes = {row["provider"]: row for row in project.records("compare --last 3 --per request")}
    assert (changes["steady"]["change"], changes["steady"]["opportunities_after"]) == (-0.5, 1440)
    explanations = project.column("select explanation from recall_incidents where measure = 'requests'")
    assert any("The recall of steady for each request fell from 75.0% to 25.0%" in each for each in explanations)
