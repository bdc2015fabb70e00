"""From logs to messages, through real HTTP and SMTP servers."""

from datetime import UTC, date, datetime

import pytest

from recall.alerts import service
from support.inboxes import Mailbox, Webhook
from support.postgres import free_port
from support.project import CLICKS, at, march

pytestmark = pytest.mark.slow

LOCALES = {"en": 200, "fr": 200}


def write_days(project, days, *, clicks=LOCALES, covers=None, silent=(), sent=0.2, other="b"):
    """Provider a covers 30% of each locale's matches and b another 20%, unless `covers` says otherwise."""
    for day in days:
        users = [(f"{locale}{i}", locale, i / count) for locale, count in clicks.items() for i in range(count)]
        project.write(
            f"c/{march(day)}.csv",
            f"{CLICKS},locale",
            *(f"{user},j{day},{at(day)},{locale}" for user, locale, _ in users),
        )
        rows = []
        for user, locale, place in users:
            a_covers = (covers or {}).get(locale, 0.3)
            for name, hit in (("a", place < a_covers), (other, place >= 0.8)):
                rows += [] if name in silent else [f"{user},{f'j{day}' if hit else 'dull'},{name},{at(day, '08:00')}"]
        project.retrieved(*rows, file=f"r/{march(day)}.csv")
        emailed = (f"{user},{f'j{day}' if place < sent else 'dull'},{at(day, '09:00')}" for user, _, place in users)
        project.clicks(*emailed, file=f"s/{march(day)}.csv")


@pytest.fixture
def hook():
    with Webhook() as server:
        yield server


def watch(project, *urls, **days):
    """Two steady weeks, published."""
    project.set(
        end=None,
        relevant={"click": {"path": "c/{day}.csv", "keep": ["locale"]}},
        retrieved={"path": "r/{day}.csv"},
        segments=["locale"],
        alerts={"notify": list(urls), "min_history_days": 14, "dimensions": ["locale"]},
    )
    write_days(project, range(1, 17), **days)
    project.run(17)
    return project


def incidents(project):
    return project.rows("select kind, provider, segment, opened_on, resolved_on from recall_incidents order by id")


def test_one_message_when_it_opens_none_on_a_rerun_or_a_backfill_and_one_when_it_resolves(on_both, hook):
    with Mailbox() as mail:
        project = watch(on_both, hook.url, mail.url)
        write_days(project, [17, 18], silent=["a"])
        project.backfill(17, as_of=18)
        assert (hook.messages, incidents(project)[0]) == ([], ("volume_drop", "a", "(all)", march(17), None))
        for as_of in (18, 18, 19):
            project.run(as_of)
        project.backfill(2, 18, 19)
        assert (len(hook.messages), len(mail.messages)) == (1, 1)
        for text in (hook.messages[0], mail.messages[0].replace("&nbsp;", " ")):
            assert "a fell from 400 to 0 events a day since 2026-03-17" in text
            assert "about 120 matches a day" in text
        assert project.rows("select distinct cause_id from recall_incidents") == [(1,)]
        assert project.column("select notified_at from recall_incidents where id = 1") != [None]

        write_days(project, [19, 20])
        project.run(20)
        project.run(21)
        assert (len(hook.messages), len(mail.messages)) == (2, 2)
        assert "back to normal on 2026-03-19" in hook.messages[1]
        assert project.records("alerts list --open") == []


def test_junk_at_the_usual_volume_is_traced_to_its_provider_and_segment_and_a_restatement_resolves_it(project, hook):
    watch(project, hook.url)
    write_days(project, [17], covers={"fr": 0})
    project.run(18)
    overall = project.rows(
        "select expected, observed, explanation from recall_incidents where provider = '(all)' and segment = '(all)'"
    )
    [(expected, observed, explanation)] = overall
    assert (expected, observed) == (0.5, 0.35)
    for words in (
        "50.0% to 35.0% since 2026-03-17",
        "60 matches a day",
        "a accounts for -15.0",
        "+0.0 points are a change of mix and -15.0",
        "-15.0 in fr",
    ):
        assert words in explanation
    assert [row["kind"] for row in project.records("alerts backtest")] == [row[0] for row in incidents(project)]
    write_days(project, [17])
    project.run(18)
    assert len(hook.messages) == 2
    assert "Restated data no longer shows the drop" in hook.messages[1]


def test_a_change_of_mix_alone_does_not_page(project, hook):
    rates = {"en": 0.7, "fr": 0.1}
    watch(project, hook.url, clicks={"en": 400, "fr": 100}, covers=rates)
    write_days(project, [17, 18], clicks={"en": 400, "fr": 900}, covers=rates)
    project.run(19)
    assert project.daily()[17] == (630, 1300)
    assert (hook.messages, incidents(project)) == ([], [])


def test_a_later_stage_is_named_and_its_trouble_is_a_cause_of_its_own(project, hook):
    watch(project.set(stages={"sent": {"path": "s/{day}.csv"}}), hook.url)
    write_days(project, [17], silent=["b"])
    project.run(18)
    write_days(project, [18], silent=["b"], sent=0)
    project.run(19)
    assert len(hook.messages) == 2
    assert "begins at stage sent" in hook.messages[1]


def test_an_old_drop_is_recorded_silently_and_an_accepted_level_is_normal(project, hook):
    watch(project, hook.url)
    write_days(project, range(17, 24), covers={"en": 0.05, "fr": 0.05})
    project.run(23)
    assert {row[3:] for row in incidents(project)} == {(march(17), None)}
    assert "not open" in project.recall("alerts accept 99", code=2).err
    project.recall("alerts accept")
    project.run(24)
    assert ({row[4] for row in incidents(project)}, hook.messages) == ({march(22)}, [])


def test_missing_and_refused_logs_are_late_or_blocked_and_never_a_drop(project, hook):
    watch(project, hook.url)
    write_days(project, [17, 18])
    project.delete(f"r/{march(17)}.csv")
    project.run(18, code=3)
    project.run(19, code=3)
    assert project.rows("select kind, log, opened_on from recall_incidents") == [("data_late", "retrieved", march(17))]
    project.write(f"r/{march(17)}.csv", "wrong,header", "1,2")
    project.run(19, code=4)
    write_days(project, [17])
    project.run(19)
    assert project.rows("select kind, resolution from recall_incidents order by id") == [
        ("data_late", "recovered"),
        ("data_blocked", "recovered"),
    ]
    assert len(hook.messages) == 4
    assert "r/2026-03-17.csv" in hook.messages[0]


def test_the_gaps_of_a_new_history_are_announced_once_and_a_backfill_resolves_what_it_mends(project, hook):
    project.set(relevant={"click": {"path": "c/{day}.csv"}}, retrieved={"path": "r/{day}.csv"})
    write_days(project.set(alerts={"notify": [hook.url]}), range(1, 17), clicks={"en": 20})
    project.delete(f"r/{march(3)}.csv", f"r/{march(7)}.csv")
    project.backfill(2, 16, 17, code=3)
    assert hook.messages == []
    project.run(17, code=3)
    [said] = hook.messages
    assert all(f"r/{march(day)}.csv" in said for day in (3, 7))
    write_days(project, [3, 7], clicks={"en": 20})
    project.backfill(2, 16, 17, "--force")
    assert (project.records("alerts list --open"), len(hook.messages)) == ([], 1)
    project.run(17)
    assert "resolved" in hook.messages[1]


def test_a_pipeline_that_nobody_runs_is_late_once_its_hours_are_up(project):
    settings = watch(project).settings
    write_days(project, [17])
    assert service.detect(settings, announce=True, now=datetime(2026, 3, 17, 15, tzinfo=UTC)) == []
    assert service.detect(settings, announce=True, now=datetime(2026, 3, 18, 11, 59, tzinfo=UTC)) == []
    [notification] = service.detect(settings, announce=True, now=datetime(2026, 3, 18, 12, tzinfo=UTC))
    assert "daily run is scheduled" in notification.body
    assert [each.opened_on for each in service.backtest(settings, date(2026, 3, 1), None)[0]] == []


def test_a_failing_channel_loses_nothing_and_the_others_get_no_duplicate(project, hook):
    with Webhook() as failing:
        watch(project, hook.url, failing.url, other="<!channel>")
        write_days(project, [17], silent=["<!channel>"], other="<!channel>")
        failing.status = 500
        said = project.run(18, code=1)
        assert "channel 2 (JSON) answered with HTTP 500" in said
        assert hook.token not in said
        assert 17 in project.daily()
        failing.status = 200
        project.run(18)
        project.run(18)
        assert len(hook.messages) == 1
        assert hook.messages == failing.messages
        assert "!channel" in hook.messages[0]
        assert "<" not in hook.messages[0]


def test_status_lists_what_is_armed_and_what_it_can_catch(project):
    watch(project, clicks={"en": 400, "fr": 100})
    project.set(alerts=project.values["alerts"] | {"min_history_days": 15, "min_matches": 200}).run(17)
    rows = {row["series"]: row for row in project.records("status --series")}
    assert 0.05 < rows["overall recall"]["detectable_in_a_week"] < rows["overall recall"]["detectable_in_a_day"] < 0.4
    project.set(alerts={}).run(17)
    assert "unarmed: 15 of 28 days" in project.recall("status --as-of 2026-03-17").out


def test_channels_can_be_tested_and_bad_ones_are_named_without_their_tokens(project, hook):
    assert "alerts.notify" in project.recall("alerts test", code=2).err
    project.set(alerts={"notify": [hook.url]}).recall("alerts test")
    assert "Nothing is wrong" in hook.messages[0]
    for url, command, code in [
        (f"json://127.0.0.1:{free_port()}/t0ps3cret", "alerts test", 1),
        ("nosuchservice://t0ps3cret", "run", 3),
        ("t0ps3cret", "check", 2),
    ]:
        said = project.set(alerts={"notify": [url]}).recall(command, code=code).err
        assert "channel" in said
        assert "t0ps3cret" not in said


def test_a_recovery_that_is_restated_away_is_announced_again(project, hook):
    watch(project, hook.url)
    for day, silent in [(17, ["b"]), (18, []), (19, [])]:
        write_days(project, [day], silent=silent)
        project.run(day + 1)
    write_days(project, [18, 19], silent=["b"])
    project.run(20)
    assert ["resolved" in text.splitlines()[0] for text in hook.messages] == [False, True, False]


def test_a_late_log_stays_late_while_another_is_blocked(project):
    write_days(watch(project), [17])
    project.delete(f"r/{march(17)}.csv")
    project.run(18, code=3)
    project.write(f"c/{march(17)}.csv", "wrong,header", "1,2")
    project.run(18, code=4)
    assert project.rows("select kind, resolved_on from recall_incidents order by id") == [
        ("data_late", None),
        ("data_blocked", None),
    ]


@pytest.mark.parametrize("stops_at_noon", [False, True])
def test_each_provider_that_stops_is_announced_and_listed_by_name(project, hook, stops_at_noon):
    """A third provider keeps the log from being empty."""

    def deliver(days, silent=()):
        write_days(project, days, silent=silent)
        for day in days:
            with project.path(f"r/{march(day)}.csv").open("a") as file:
                file.writelines(f"en{i},j{day},c,{at(day, '08:00')}\n" for i in range(200))

    watch(project, hook.url)
    deliver(range(1, 17))
    for day, silent in [(17, "a"), (18, "a" if stops_at_noon else "ab"), (19, "ab")]:
        deliver([day], silent)
        lines = project.path(f"r/{march(day)}.csv").read_text().splitlines()
        if day == 18:
            project.write(f"r/{march(day)}.csv", *(line for i, line in enumerate(lines) if ",b," not in line or i % 2))
        project.run(day + 1)
    assert [text.splitlines()[0] for text in hook.messages] == [
        f"Recall of test: the volume of {name} fell" for name in "ab"
    ]
    project.recall("report --out", project.path("report.html"))
    assert all(f"The volume of {name} fell" in project.path("report.html").read_text() for name in "ab")


def test_a_holiday_pages_nobody_unless_a_provider_is_out(project, hook):
    """The 17th is St Patrick's Day."""
    watch(project, hook.url)
    write_days(project, [17, 18], clicks={"en": 30, "fr": 30})
    write_days(project, [19], clicks={"en": 30, "fr": 30}, silent=["b"])
    project.set(alerts=project.values["alerts"] | {"holidays": "ie", "quiet_days": [march(18), march(19)]}).run(19)
    assert (incidents(project), hook.messages) == ([], [])
    project.run(20)
    assert [row[:2] for row in incidents(project) if row[0] == "volume_drop"] == [("volume_drop", "b")]
    assert "not a country" in project.set(alerts={"holidays": "Atlantis"}).run(code=2)


def test_a_backtest_says_how_many_days_it_judged(project):
    watch(project)
    assert "Judged 1 of 15 days" in project.recall("alerts backtest").err
    said = project.recall("alerts backtest --end 2026-03-15").err
    assert ("Judged 0 of 14 days" in said, "Nothing would have fired" in said) == (True, False)


def test_an_incident_names_a_release_near_its_first_day_even_one_listed_later(project):
    write_days(watch(project), [17], covers={"en": 0.05, "fr": 0.05})
    project.run(18)
    releases = [{"day": march(16), "name": "new index", "provider": "a"}, {"day": march(10), "name": "old"}]
    project.set(releases=releases).run(18)
    told = project.column("select explanation from recall_incidents")
    assert {each.partition("Released about then: ")[2] for each in told} == {"new index (a) on 2026-03-16."}
