"""Who hears of what, and how often, against stand-ins that keep the services' limits."""

from datetime import UTC, date, datetime, timedelta

import pytest

from recall.alerts import failures, service
from recall.alerts.channels import Message, open_channels
from recall.alerts.incidents import DROPS, Found, Incident, Series, reconcile
from recall.alerts.notifications import find_notifications
from recall.alerts.outbox import message_of
from recall.core.errors import RecallError
from support.inboxes import PAGER_URLS, SERVICE_URLS, UNCLOSABLE_URLS, Mailbox, Services, Webhook, known_to_apprise
from support.postgres import free_port
from support.project import at, filler, march

pytestmark = pytest.mark.service


@pytest.fixture
def hook():
    with Webhook() as server:
        yield server


@pytest.fixture
def services(monkeypatch):
    with Services(monkeypatch) as server:
        yield server


def notifying(project, *channels):
    return project.set(alerts={"notify": list(channels)})


def late(project):
    """The retrievals of the 2nd are missing until `deliver` is called."""
    project.set(end=march(2), retrieved={"path": "r/{day}.csv"}).clicks(f"u,a,{at(2)}")
    project.retrieved(*filler(1), file="r/2026-03-01.csv")
    return lambda: project.retrieved(*filler(2), file="r/2026-03-02.csv")


def notify(project, now=None):
    service.notify(project.settings, open_channels(project.settings), now=now)


def test_a_new_channel_hears_of_what_is_open_and_of_no_resolution_alone(on_both, hook):
    deliver = late(on_both)
    on_both.run(code=3)
    for _ in range(2):
        notifying(on_both, hook.url).run(code=3)
    deliver()
    with Webhook() as later:
        notifying(on_both, hook.url, later.url).run()
        on_both.run()
    assert (["resolved" in text for text in hook.messages], later.messages) == ([False, True], [])


def test_a_channel_that_was_down_hears_of_the_opening_and_then_of_the_resolution(project, hook):
    deliver, hook.status = late(notifying(project, hook.url)), 503
    project.run(code=3)
    deliver()
    project.run(code=1)
    hook.status = 200
    project.run()
    assert ["resolved" in text for text in hook.messages] == [False, True]
    assert project.column("select count(*) from recall_messages where done_at is null") == [0]


def test_a_channel_takes_only_its_kinds(project, hook):
    deliver = late(project)
    with Webhook() as scientists:
        notifying(project, {"url": hook.url, "kinds": "data_late"}, {"url": scientists.url, "kinds": ["recall_drop"]})
        project.run(code=3)
        deliver()
        project.run()
    assert (len(hook.messages), scientists.messages) == (2, [])
    assert "kinds" in notifying(project, {"url": hook.url, "kinds": "late"}).run(code=2)


def test_many_providers_that_stop_together_are_all_named_within_pagerdutys_limit(project, services):
    day, names = date(2026, 3, 2), [f"provider_{number}" for number in range(12)]
    stops = [
        Incident(Series("volume_drop", "retrieved", provider=name), day, day, day, "x " * 150, 500, 0) for name in names
    ]
    [opened] = find_notifications(project.settings, reconcile([], list(map(Found, stops)), DROPS, day, 7), [], day)
    [channel] = open_channels(notifying(project, SERVICE_URLS["pagerduty"]).settings)
    assert channel.send(message_of("test", opened, 1, "volume_drop")) is None
    assert [name for name in names if name not in services.texts[0]] == []


@pytest.mark.parametrize("name", SERVICE_URLS)
def test_a_long_message_is_cut_to_fit_each_service(project, services, name):
    [channel] = open_channels(notifying(project, SERVICE_URLS[name]).settings)
    long = Message("Recall of test: " + "t" * 150, "First things first. " + 'é "a" & b. ' * 2000, "key")
    assert channel.send(long) is None
    [text] = services.texts
    assert ("First things first" in text, "Cut to fit" in text, len(text) > 900) == (True, True, True)


@pytest.mark.parametrize("name", PAGER_URLS)
def test_one_cause_opens_one_incident_and_its_recovery_closes_it(project, services, name):
    deliver = late(notifying(project, known_to_apprise(PAGER_URLS[name])))
    assert "digest" not in open_channels(project.settings)[0].kinds
    project.run(code=3)
    [reason] = project.column("select reason from recall_days")
    for _ in range(2):
        failures.announce_failure(project.settings, "The task load", f"2026-03-02 is not published. {reason}")
    assert (len(services.texts), list(services.incidents.values())) == (2, ["open"])
    deliver()
    project.run()
    assert list(services.incidents.values()) == ["closed"]
    project.recall("alerts test")
    assert ("Nothing is wrong" in services.texts[-1], list(services.incidents.values())) == (True, ["closed"] * 2)


@pytest.mark.parametrize("name", UNCLOSABLE_URLS)
def test_a_pager_that_cannot_be_closed_is_paged_once_for_each_cause(project, services, name):
    channel = {"url": known_to_apprise(UNCLOSABLE_URLS[name]), "kinds": ["data_late", "digest"]}
    deliver = late(project.set(alerts={"notify": [channel], "digest": "weekly"}))
    project.run(code=3)
    [reason] = project.column("select reason from recall_days")
    failures.announce_failure(project.settings, "The task load", reason)
    deliver()
    project.run()
    assert ["data_late" in text for text in services.texts] == [True]
    assert project.column("select count(*) from recall_messages where done_at is null") == [0]
    project.recall("alerts test")
    assert len(services.texts) == 2


def test_a_webhook_gets_the_incident_as_fields(project, hook):
    deliver = late(project.set(alerts={"notify": f"{hook.url}?:team=search", "digest": "weekly"}))
    project.run(code=3)
    deliver()
    project.run()
    assert [(each["incident_id"], each["kind"], each["status"], each["team"]) for each in hook.sent] == [
        (1, "data_late", "opened", "search"),
        (1, "data_late", "resolved", "search"),
        (None, "digest", None, "search"),
    ]
    assert hook.sent[0]["key"] == hook.sent[1]["key"] != hook.sent[2]["key"]


@pytest.mark.parametrize("warehouse_is_down", [False, True])
def test_a_failure_is_announced_once_and_closed_by_the_next_run(project, services, hook, warehouse_is_down):
    late(notifying(project, hook.url, SERVICE_URLS["pagerduty"]))()
    project.run()
    project.set(warehouse=f"postgresql://127.0.0.1:{free_port()}/x" if warehouse_is_down else None)
    for _ in range(3):
        failures.announce_failure(project.settings, "The task extract", "It was killed.")
    assert (len(hook.messages), list(services.incidents.values())) == (1, ["open"])
    project.set(warehouse=None).run()
    assert (len(hook.messages), list(services.incidents.values())) == (2, ["closed"])
    assert project.rows("select kind, resolution from recall_incidents") == [("run_failed", "recovered")]


def while_down(services, monkeypatch, action):
    """Uses up the attempts that come at once, so that the message is left waiting for an hour."""
    with monkeypatch.context() as patch:
        patch.setattr(services, "take", lambda *_: 503)
        for _ in range(3):
            with pytest.raises(RecallError):
                action()


def test_a_delayed_message_does_not_reopen_a_closed_incident(project, services, monkeypatch):
    deliver = late(notifying(project, SERVICE_URLS["pagerduty"]))
    project.run(code=3)
    [reason] = project.column("select reason from recall_days")
    while_down(services, monkeypatch, lambda: failures.announce_failure(project.settings, "The task load", reason))
    deliver()
    project.run()
    notify(project, datetime.now(UTC) + timedelta(hours=1))
    assert list(services.incidents.values()) == ["closed"]


def test_a_delayed_resolution_does_not_close_the_next_failure(project, services, monkeypatch):
    late(notifying(project, SERVICE_URLS["pagerduty"]))()
    project.run()
    failures.announce_failure(project.settings, "The task extract", "It was killed.")
    failures.resolve_failure(project.settings, failures.RUN_FAILED)
    while_down(services, monkeypatch, lambda: notify(project))
    failures.announce_failure(project.settings, "The task extract", "It was killed again.")
    notify(project, datetime.now(UTC) + timedelta(hours=1))
    assert list(services.incidents.values()) == ["open"]


def test_a_run_that_fails_before_its_log_counts_as_late_opens_the_only_incident(project, services):
    deliver, channels = late(project), [SERVICE_URLS["pagerduty"]]
    project.set(alerts={"notify": channels, "late_after_hours": 8784}).run(code=3)
    [reason] = project.column("select reason from recall_days")
    failures.announce_failure(project.settings, "The task load", reason)
    notifying(project, *channels).run(code=3)
    assert project.rows("select kind, cause_id from recall_incidents order by id") == [
        ("run_failed", 1),
        ("data_late", 1),
    ]
    assert (len(services.texts), list(services.incidents.values())) == (1, ["open"])
    deliver()
    project.run()
    assert list(services.incidents.values()) == ["closed"]


def test_an_open_failure_is_not_repeated_when_the_warehouse_goes_down_too(project, hook):
    late(notifying(project, hook.url))()
    project.run()
    failures.announce_failure(project.settings, "The task extract", "It was killed.")
    project.set(warehouse=f"postgresql://127.0.0.1:{free_port()}/x")
    failures.announce_failure(project.settings, "The task extract", "It was killed.")
    failures.announce_failure(project.settings, "The task detect", "It was killed.", failures.ALERTS_FAILED)
    assert len(hook.messages) == 1


@pytest.mark.parametrize("url", ["slack://xoxb-1-2-abc/#a/#b", "ntfy://127.0.0.1/a/b", "tgram://1234:abc_def/1/2"])
def test_each_recipient_of_a_url_is_a_channel(project, url):
    assert [len(each.service) for each in open_channels(notifying(project, url).settings)] == [1, 1]


def test_a_url_that_apprise_does_not_know_silences_no_other_and_is_announced_once(project, hook):
    good = {"url": hook.url, "kinds": "data_late"}
    deliver = late(notifying(project, "slak://hunter2", good))
    project.run(code=3)
    deliver()
    said = project.run(code=2) + project.recall("check", code=2).err + project.recall("alerts test", code=2).err
    assert project.daily() == {2: (0, 1)}
    notifying(project, good).run()
    assert [(each["kind"], each["status"]) for each in hook.sent] == [
        ("data_late", "opened"),
        ("channel_broken", "opened"),
        ("data_late", "resolved"),
        ("test", "opened"),
        ("channel_broken", "resolved"),
    ]
    assert ("URL of channel 1" in hook.messages[1], "hunter2" in said + "".join(hook.messages)) == (True, False)


def test_a_url_that_is_taken_for_a_key_is_not_shown(project):
    said = notifying(project, {"slack://a/b/hunter2": {"kinds": "data_late"}}).run(code=2)
    assert ("url" in said, "hunter2" in said) == (True, False)


def test_a_log_that_stays_away_while_no_run_looks_is_one_incident(project):
    late(project)()
    project.set(end=None, relevant={"click": {"path": "clicks.csv", "complete": True}}).run(3)
    for day in range(4, 9):
        service.detect(project.settings, announce=True, now=datetime(2026, 3, day, 13, tzinfo=UTC))
    assert project.rows("select log, opened_on from recall_incidents") == [("retrieved", march(3))]


def test_a_stalled_pipeline_stays_late_when_the_workspace_forgets_since_when_it_is_watched(project):
    late(project)()
    for day in (3, 4):
        service.detect(project.settings, announce=True, now=datetime(2026, 3, day, 13, tzinfo=UTC))
    project.delete(".recall/recommenders/test/watching.json")
    service.detect(project.settings, announce=True, now=datetime(2026, 3, 4, 14, tzinfo=UTC))
    assert project.rows("select kind, resolved_on from recall_incidents") == [("data_late", None)]


def test_one_bad_mail_address_repeats_nothing_to_the_others(project):
    with Mailbox() as mail:
        late(notifying(project, f"{mail.url},gone@example.com"))
        for _ in range(2):
            assert "recipient 2 of channel 1" in project.run(code=3)
    assert len(mail.messages) == 1


def test_a_send_that_keeps_failing_backs_off_and_stops(project, hook):
    late(notifying(project, hook.url))
    hook.status = 500
    project.run(code=3)
    start, tried = datetime.now(UTC), []
    for hours in [*range(1, 70), 130, 500]:
        try:
            notify(project, start + timedelta(hours=hours))
        except RecallError as error:
            tried.append(hours)
            said = str(error)
    assert (tried, hook.requests, "given up" in said) == ([1, 2, 3, 5, 9, 17, 33, 65, 130], 10, True)


def test_a_new_recommender_is_not_late_but_its_late_log_is_under_its_own_date(project):
    settings = project.set(
        end=None, relevant={"click": {"path": "clicks.csv", "complete": True}}, retrieved={"path": "r/{day}.csv"}
    ).settings
    project.clicks(f"u,a,{at(2)}")
    for day in range(1, 6):
        project.retrieved(*filler(day), file=f"r/{march(day)}.csv")

    def opened(day, hour):
        service.detect(settings, announce=True, now=datetime(2026, 3, day, hour, tzinfo=UTC))
        return project.rows("select log, opened_on from recall_incidents order by id")

    assert opened(6, 13) == opened(6, 14) == []
    assert opened(7, 2) == [(None, march(2))]
    assert opened(7, 13) == [(None, march(2)), ("retrieved", march(6))]
