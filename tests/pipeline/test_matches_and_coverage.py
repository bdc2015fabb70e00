import pytest

from support.project import CLICKS, at, filler


@pytest.mark.parametrize(
    ("lead", "covered"), [(None, ["early", "just"]), (0, ["early", "just", "tie"]), (300, ["early"])]
)
def test_only_a_retrieval_before_the_click_covers_it(project, lead, covered):
    times = {"early": "11:55:00", "just": "11:59:59", "tie": "12:00:00", "late": "12:00:01"}
    project.set(min_lead_seconds=lead).clicks(*(f"u,{item},{at(2)}" for item in [*times, "never"]))
    project.retrieved(*filler(1), *(f"u,{item},p,{at(2, time)}" for item, time in times.items()))
    said = project.run()
    assert [
        item for item, found in project.rows("select item_id, providers from recall_dataset order by 1") if found
    ] == covered
    assert ("min_lead_seconds" in said) == (lead is None)


def test_the_lookback_is_whole_calendar_days(project):
    project.set(lookback_days=7, retrieved={"path": "retrieved.csv", "empty_days": "any"})
    project.clicks(f"u,outside,{at(9, '00:00')}", f"u,inside,{at(9, '23:59:59')}")
    project.retrieved(f"u,outside,p,{at(1, '23:59:59')}", f"u,inside,p,{at(2, '00:00')}")
    project.run(10)
    assert project.daily() == {8: (0, 0), 9: (1, 2)}
    assert project.rows("select distinct recall, ci_low, ci_high from recall_metrics where day = '2026-03-08'") == [
        (None,) * 3
    ]


def test_repeated_rows_count_once_and_an_expected_provider_has_a_row(project):
    project.set(providers=["silent"]).clicks(*[f"u,a,{at(2)}"] * 2, f"u,a,{at(2, '15:00')}", f"u,b,{at(2)}")
    project.retrieved(*[f"u,a,p,{at(1)}"] * 2, f"u,a,q,{at(2, '08:00')}", f"u,b,q,{at(2, '13:00')}")
    project.run()
    assert project.rows("select item_id, providers from recall_dataset order by 1") == [("a", ["p", "q"]), ("b", [])]
    assert project.rows("select provider, covered, matches from recall_daily order by 1") == [
        ("(all)", 1, 2),
        ("p", 1, 2),
        ("q", 1, 2),
        ("silent", 0, 2),
    ]


@pytest.mark.parametrize(("repeat_days", "counts"), [(7, (0, 1)), (0, (1, 2))])
def test_a_second_click_cannot_credit_a_provider_for_what_the_user_had_found(project, repeat_days, counts):
    project.set(repeat_days=repeat_days).clicks(f"u,a,{at(1)}", f"u,a,{at(2)}", f"u,b,{at(2)}")
    project.retrieved(f"u,a,p,{at(1, '12:05')}", *filler(2))
    project.run()
    assert project.daily() == {2: counts}


def test_forward_recall_appears_once_its_window_is_published(project):
    project.clicks(f"u,a,{at(2)}", f"u,b,{at(3)}", f"u,c,{at(3)}")
    project.retrieved(f"u,a,p,{at(1)}", f"u,b,p,{at(2)}", f"u,c,p,{at(3, '08:00')}")
    forward = "select day, covered, matches from recall_metrics where direction = 'forward' and provider = 'p'"
    project.run(3)
    assert project.rows(forward) == []
    project.run(4)
    assert project.daily() == {2: (1, 1), 3: (2, 2)}
    assert project.rows(forward) == [("2026-03-02", 1, 3)]


def test_days_are_local_even_with_25_hours_on_a_machine_in_another_zone(project, monkeypatch):
    monkeypatch.setenv("TZ", "Asia/Tokyo")
    project.set(timezone="America/New_York", start="2025-11-01", end="2025-11-30")
    project.clicks("u,first,2025-11-02T04:00:00Z", "u,last,2025-11-03T04:30:00Z", "u,next,2025-11-03T05:00:00Z")
    project.retrieved("u,first,p,2025-11-01 23:59:00", "u,last,p,2025-11-02 23:45:00")
    assert project.spawn("run --as-of 2025-11-03").wait() == 0
    assert project.daily() == {2: (1, 2)}


def test_the_first_event_supplies_the_attributes_and_a_tie_prefers_an_attributed_one(project):
    project.set(relevant={"click": {"path": "clicks.csv", "keep": ["device"]}}).retrieved(*filler(1, 2))
    rows = [f"u,a,{at(2)},,app", f"u,a,{at(2)},p,web", f"u,b,{at(2, '09:00')},,app", f"u,b,{at(2)},p,web"]
    project.write("clicks.csv", f"{CLICKS},attributed_to,device", *rows)
    project.run()
    assert project.rows("select attributed_to, attributes from recall_dataset order by item_id") == [
        ("p", {"device": "web"}),
        (None, {"device": "app"}),
    ]


def test_values_spelt_like_markers_stay_apart_and_NA_is_a_value(project):
    project.set(relevant={"click": {"path": "clicks.csv", "keep": ["country"]}}, segments=["country"])
    values = ["NA", "", "(unknown)", "(all)"]
    project.write("clicks.csv", f"{CLICKS},country", *(f"u,{i},{at(2)},{value}" for i, value in enumerate(values)))
    project.retrieved(f"u,0,(all),{at(1)}", f"u,1,p,{at(2, '08:00')}")
    project.run()
    assert project.rows("select provider, covered from recall_daily order by 1") == [
        ("(all)", 2),
        ("\\(all)", 1),
        ("p", 1),
    ]
    segments = "select segment, covered, matches from recall_metrics where dimension = 'country' and provider = '(all)' order by 1"
    assert project.rows(segments) == [("(unknown)", 1, 1), ("NA", 1, 1), ("\\(all)", 0, 1), ("\\(unknown)", 0, 1)]
