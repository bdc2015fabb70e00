from support.project import CLICKS, RETRIEVED, at, filler, march


def funnel_project(project):
    """Of four matches, one passes both stages, two are cut, and one is injected into the email."""
    project.set(stages={name: {"path": f"{name}/{{day}}.csv"} for name in ("filtered", "sent")})
    project.clicks(*(f"u,{item},{at(2)}" for item in ("whole", "unsent", "unfiltered", "injected")), f"y,y,{at(3)}")
    found = [("whole", "p"), ("whole", "q"), ("unsent", "p"), ("unfiltered", "q"), ("dull", "q"), ("dull", "q")]
    project.retrieved(*filler(1, 3), *(f"u,{item},{name},{at(2, '08:00')}" for item, name in found))
    for stage, items in {"filtered": ["whole", "unsent", "dull"], "sent": ["whole", "injected"]}.items():
        for day in (1, 2, 3):
            rows = [f"u,{item},{at(2, '09:00')}" for item in items] if day == 2 else [f"x,x,{at(day)}"]
            project.clicks(*rows, file=f"{stage}/{march(day)}.csv")
    return project


def test_the_funnel_tells_passing_from_being_injected_and_precision_counts_pairs(project):
    funnel_project(project).run(4)
    assert project.rows(
        "select stage, seen, passed, cumulative_recall, share_of_retrieved, survival, candidates, hits"
        " from recall_stages where day = '2026-03-02' order by position"
    ) == [
        ("retrieved", 3, 3, 0.75, 1, None, 4, 3),
        ("filtered", 2, 2, 0.5, 2 / 3, 2 / 3, 3, 2),
        ("sent", 2, 1, 0.25, 1 / 3, 0.5, 2, 2),
    ]
    assert project.rows(
        "select provider, candidates, hits from recall_precision where provider <> '(all)' order by 1"
    ) == [("p", 2, 2), ("q", 3, 2)]


def test_funnel_rows_wait_for_every_earlier_stage_while_the_stages_own_recall_does_not(project):
    funnel_project(project).delete("filtered/2026-03-01.csv")
    project.run(3, code=3)
    assert project.column("select distinct stage from recall_metrics order by 1") == ["retrieved", "sent"]
    assert project.column("select distinct stage from recall_funnel") == ["retrieved"]


def test_reordering_the_stages_restates_the_funnel(project):
    funnel_project(project).run(3)
    project.set(stages=dict(reversed(project.values["stages"].items()))).run(3)
    assert project.rows("select stage, passed from recall_stages order by position") == [
        ("retrieved", 3),
        ("sent", 1),
        ("filtered", 1),
    ]


def test_recall_share_and_credit_tell_different_stories(project):
    clicks = [("u,both", "q"), ("u,mine", ""), ("v,mine", "ads"), ("v,theirs", "q")]
    project.set(rank_cutoffs=[1, 5]).write(
        "clicks.csv", f"{CLICKS},attributed_to", *(f"{pair},{at(2)},{by}" for pair, by in clicks)
    )
    rows = [
        ("u,both,m", 1, 8, 1),
        ("u,both,q", 2, 8, 9),
        ("u,mine,m", 2, 8, 4),
        ("u,mine,m", 2, 13, 1),
        ("v,mine,m", 1, 8, ""),
        ("v,theirs,q", 2, 8, 2),
    ]
    project.write(
        "retrieved.csv",
        f"{RETRIEVED},rank",
        *(f"{what},{at(day, f'{hour}:00')},{rank}" for what, day, hour, rank in rows),
    )
    project.run()
    assert project.rows(
        "select provider, covered, sole, shapley, attributed, attributed_share from recall_providers order by 1"
    ) == [
        ("ads", 0, 0, 0, 1, 1 / 3),
        ("m", 3, 2, 2.5, 0, 0),
        ("q", 2, 1, 1.5, 2, 2 / 3),
    ]
    curve = "select curve, cutoff, covered from recall_curves where provider = 'm' order by 1, 2"
    assert project.rows(curve) == [("lookback", 0, 1), ("lookback", 1, 3), ("rank", 1, 1), ("rank", 5, 2)]
    assert project.rows("select provider, other_provider, shared from recall_overlap order by 1") == [
        ("m", "q", 1),
        ("q", "m", 1),
    ]


def test_without_ranks_there_is_no_rank_curve_and_ranks_from_zero_are_pointed_out(project):
    project.clicks(f"u,a,{at(2)}")
    project.retrieved(*filler(1, 2))
    project.run()
    assert project.column("select distinct curve from recall_curves") == ["lookback"]
    project.write("retrieved.csv", f"{RETRIEVED},rank", *(f"{row},0" for row in filler(1, 2)))
    assert "first_rank" in project.run()


def test_every_miss_has_the_first_reason_that_holds(project):
    reasons = {
        "stranger,a": "user_not_served",
        "u,a": None,
        "u,b": "retrieved_too_late",
        "u,c": "not_matched",
        "u,new": "item_not_in_pool",
    }
    project.clicks(*(f"{pair},{at(2)}" for pair in reasons))
    project.retrieved(
        *(f"{pair},p,{at(1)}" for pair in ("u,a", "v,b", "v,c")), f"u,b,p,{at(2, '12:01')}", f"v,new,p,{at(2, '18:00')}"
    )
    project.run()
    assert project.column("select miss_reason from recall_dataset order by user_id, item_id") == list(reasons.values())


def test_volumes_hold_for_more_providers_than_one_bit_mask_has_room_for(project):
    project.clicks(f"u,a,{at(2)}")
    project.retrieved(
        *filler(1), *(f"u,{item},p{n:03d},{at(2)}" for n in range(130) for item in ["a", *range(n % 3)] * 2)
    )
    project.run()
    assert project.rows(
        "select event_count, pairs, users from recall_volumes where log = 'retrieved' order by provider"
    ) == [
        (518, 3, 1),
        (0, 0, 0),
        *((2 + 2 * (n % 3), 1 + n % 3, 1) for n in range(130)),
    ]
