"""The weekly digest. 2026-03-09 and 2026-03-16 are Mondays."""

from datetime import date

import pytest

from recall.alerts.digest import week_due
from recall.core.errors import RecallError
from support.inboxes import SERVICE_URLS, Services, Webhook
from support.project import at, filler, march

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("today", "published", "sent", "due"),
    [
        (9, 8, 2, 9),
        (9, 7, 2, None),
        (10, 7, 2, 9),
        (15, 14, None, 9),
        (15, 14, 9, None),
        (12, 11, 16, None),
        (12, None, None, None),
    ],
)
def test_it_is_due_once_a_week_and_waits_a_day_for_sunday(today, published, sent, due):
    today, published, sent, due = (day and date(2026, 3, day) for day in (today, published, sent, due))
    assert week_due(today, published, sent) == due


@pytest.fixture
def hook():
    with Webhook() as server:
        yield server


def with_digest(project, *channels):
    project.clicks(*(f"u,{day},{at(day)}" for day in range(1, 31)))
    project.retrieved(*filler(*range(1, 31)), *(f"u,{day},p,{at(day, '08:00')}" for day in range(2, 31, 2)))
    return project.set(alerts={"digest": "weekly", "notify": list(channels)})


@pytest.mark.service
def test_runs_send_it_once_a_week_and_a_backfill_never(on_both, hook):
    with_digest(on_both, hook.url).backfill(2, 5, 6)
    assert hook.messages == []
    for day in (6, 8, 9, 9, 6):
        on_both.run(day)
    first, second = hook.messages
    assert first.startswith("Recall of test: the digest for the week of 2026-03-02\nRecall of 4 matches")
    assert "Recall of 7 matches, 2026-03-02..2026-03-08: 57.1%" in second
    assert "No incident is open." in second


@pytest.mark.service
def test_it_goes_to_the_channels_that_take_it_and_pages_nobody(project, hook, monkeypatch):
    with Services(monkeypatch) as services, Webhook() as other:
        pagers = [SERVICE_URLS[name] for name in ("pagerduty", "opsgenie")]
        with_digest(
            project, {"url": hook.url, "kinds": ["digest"]}, {"url": other.url, "kinds": ["recall_drop"]}, *pagers
        )
        project.run(6)
    assert (len(hook.messages), other.messages, services.texts) == (1, [], [])
    assert project.column("select count(*) from recall_messages where done_at is null") == [0]


@pytest.mark.service
def test_a_channel_that_was_down_gets_only_the_latest_and_a_finished_history_is_told_once(project, hook):
    with_digest(project, hook.url).set(end=march(8))
    hook.status = 503
    project.run(6, code=1)
    hook.status = 200
    project.run(9)
    project.run(16)
    assert [text.splitlines()[0][-10:] for text in hook.messages] == [march(9)]


@pytest.mark.service
def test_a_digest_that_fails_holds_up_no_alert(project, hook, monkeypatch):
    def fail(*_, **__):
        raise RecallError("No digest.")

    monkeypatch.setattr("recall.report.digest.render_digest", fail)
    with_digest(project, hook.url).retrieved(*filler(1, 2, 3, 5))
    assert "No digest." in project.run(6, code=4)
    assert ["(data_blocked) opened" in text for text in hook.messages] == [True]


def test_with_no_channel_for_it_the_run_says_so(project):
    assert "no channel takes it" in with_digest(project).run(4)
