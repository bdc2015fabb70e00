"""One real scheduler, DAG processor and API server, started as `make airflow` starts them."""

import json
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta
from functools import cache
from urllib.parse import quote, urlsplit

import httpx
import psutil
import pytest
from filelock import FileLock

from support.airflow import Airflow, until
from support.inboxes import Webhook
from support.postgres import free_port
from support.project import CHECKOUT, Project

pytestmark = [pytest.mark.service, pytest.mark.xdist_group("scheduler")]


@cache
def today():
    """It waits out a midnight that is near, at which the scheduler would start runs that no test expects."""
    until(lambda: datetime.now(UTC).time() < time(23, 50), seconds=660)
    return datetime.now(UTC).date()


def ago(days):
    return today() - timedelta(days)


def recommender(folder, name, url, suffix=".yaml", **values):
    """Logs for the last five days, with one covered match a day."""
    project = Project(folder, url)
    project.config.unlink()
    project.config = folder / f"{name}{suffix}"
    logs = {"relevant": {"click": {"path": f"{name}/c/{{day}}.csv"}}, "retrieved": {"path": f"{name}/r/{{day}}.csv"}}
    # A retry must not take five minutes.
    values["airflow"] = {"retry_minutes": 0.05, **values.get("airflow", {})}
    project.set(name=name, start=str(ago(5)), end=None, settle_hours=0, **logs, **values)
    for back in range(1, 6):
        project.clicks(f"u,{back},{ago(back)} 12:00", file=f"{name}/c/{ago(back)}.csv")
        project.retrieved(f"u,{back},p,{ago(back)} 08:00", file=f"{name}/r/{ago(back)}.csv")
    return project


def matches(project):
    rows = project.rows(
        f"select day, matches from recall_daily where provider = '(all)' and recommender = '{project.values['name']}'"
    )
    return {(today() - datetime.fromisoformat(day).date()).days: count for day, count in rows}


def add_click(project, *days_back):
    for back in days_back:
        with project.path(f"good/c/{ago(back)}.csv").open("a") as file:
            file.write(f"v{file.tell()},{back},{ago(back)} 13:00\n")


@pytest.fixture(scope="module")
def hook():
    with Webhook() as server:
        yield server


@pytest.fixture(scope="module")
def fragile_hook():
    with Webhook() as server:
        yield server


@pytest.fixture(scope="module")
def digest_hook():
    with Webhook() as server:
        yield server


@pytest.fixture(scope="module")
def fragile(tmp_path_factory, fragile_hook):
    """Its connection is missing at first, its `extract` is then killed, and later its settings break."""
    channel = {"url": fragile_hook.url, "kinds": ["run_failed", "settings_broken"]}
    folder, warehouse = tmp_path_factory.mktemp("settings"), {"connection": "reports"}
    return recommender(folder, "fragile", warehouse, ".yml", airflow={"retries": 3}, alerts={"notify": [channel]})


def define_connection(airflow, url):
    parts = urlsplit(url)
    address = {"host": parts.hostname, "port": parts.port, "login": parts.username, "password": parts.password}
    extra = '{"connect_timeout": 20, "keepalives": true, "sslmode": ""}'
    airflow.api(
        "connections",
        {"connection_id": "reports", "conn_type": "postgres", "schema": parts.path[1:], "extra": extra, **address},
    )


def kill_extract_until_it_has_failed(airflow, dag):
    """Each attempt is killed while it waits for the lock, as the kernel kills a process for memory."""

    def has_failed():
        [task] = airflow.api(f"dags/{dag}/dagRuns/~/taskInstances?task_id=extract")["task_instances"]
        log = next(airflow.home.glob(f"logs/dag_id={dag}/*/task_id=extract/attempt={task['try_number']}.log"), None)
        if task["state"] == "running" and log and "Waiting for another run" in log.read_text():
            for child in psutil.Process().children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    if child.pid == task["pid"]:
                        child.kill()
        return task["state"] == "failed"

    until(has_failed)


def trigger(airflow, dag, **conf):
    """Runs a DAG, and returns the run's state."""
    run = until(lambda: airflow.api(f"dags/{dag}/dagRuns", {"logical_date": None, "conf": conf}).get("dag_run_id"))
    path = f"dags/{dag}/dagRuns/{quote(run)}"
    return until(lambda: (state := airflow.api(path)["state"]) in ("success", "failed") and state)


@pytest.fixture(scope="module")
def site(tmp_path_factory, postgres, hook, digest_hook, fragile):
    folder, url = fragile.folder, postgres.new_database()
    digest = {"digest": "weekly", "notify": [{"url": digest_hook.url, "kinds": ["digest"]}]}
    good = recommender(folder, "good", url, alerts=digest)
    troubled = recommender(
        folder,
        "troubled",
        url,
        airflow={"wait_hours": 0.002, "poke_minutes": 0.4},
        alerts={"notify": hook.url, "notify_within_days": 7},
    )
    troubled.retrieved(file=f"troubled/r/{ago(5)}.csv")
    troubled.delete(f"troubled/r/{ago(1)}.csv")
    good.write("broken.yaml", "name: [")
    good.write("accent.yaml", good.config.read_text().replace("name: good", "name: café"))
    lock = FileLock(fragile.path(".recall/recommenders/fragile/run.lock"))
    # On SQLite, a command and the scheduler now and then fail on each other's lock.
    state = postgres.new_database().replace("postgresql:", "postgresql+psycopg2:")
    variables = dict.fromkeys(("RECALL_AIRFLOW_DATABASE", "AIRFLOW__DATABASE__SQL_ALCHEMY_CONN"), state)
    home = tmp_path_factory.mktemp("home")
    lineage = json.dumps({"type": "file", "log_file_path": str(home / "lineage.jsonl"), "append": True})
    airflow = Airflow(home, folder, AIRFLOW__OPENLINEAGE__TRANSPORT=lineage, **variables)
    with airflow.running([CHECKOUT / "scripts/local-airflow.sh"]):
        with lock:
            until(lambda: "reports was not found" in airflow.logs("recall_daily_fragile", task="extract"))
            define_connection(airflow, url)
            kill_extract_until_it_has_failed(airflow, "recall_daily_fragile")
        assert airflow.finished("recall_daily_good", "scheduled") == ["success"]
        yield airflow, good, troubled


def test_a_scheduled_run_publishes_all_that_is_due(site):
    airflow, good, _ = site
    assert matches(good) == {1: 1, 2: 1, 3: 1, 4: 1}
    assert f"This run is for {ago(1)}" in airflow.logs("recall_daily_good", "scheduled*", "load")
    assert "Joined the log retrieved" in airflow.logs("recall_daily_good", "scheduled*", "build_dataset")
    [error] = until(lambda: airflow.api("importErrors")["import_errors"])
    assert all(name in error["stack_trace"] for name in ("broken.yaml", "accent.yaml"))
    validate = airflow.logs("recall_daily_good", "scheduled*", "validate")
    assert "checks: 0 failed" in validate
    assert "great_expectations" not in validate


def test_nothing_listens_beyond_loopback(site):
    listening = []
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            listening += [each.laddr for each in child.net_connections() if each.status == "LISTEN"]
    assert site[0].port in [address.port for address in listening]
    assert {address.ip.removeprefix("::ffff:") for address in listening} <= {"127.0.0.1", "::1"}


def test_late_and_blocked_days_fail_the_run_without_retries_after_the_good_ones_are_loaded(site):
    airflow, _, troubled = site
    assert airflow.finished("recall_daily_troubled", "scheduled") == ["failed"]
    tasks = airflow.tasks("recall_daily_troubled")
    assert [tasks[name][0] for name in ("wait_for_logs", "validate", "load")] == ["failed", "success", "failed"]
    attempts = airflow.home.glob("logs/dag_id=recall_daily_troubled/*/task_id=load/*.log")
    assert sum("Everything else was loaded" in log.read_text() for log in attempts) == 1
    assert matches(troubled) == {2: 1, 3: 1}
    for task in ("extract", "validate", "load"):
        assert "empty_days" in airflow.logs("recall_daily_troubled", task=task), task


def test_backfills_update_the_asset_without_notifying_and_a_trigger_with_no_date_takes_the_rest(site):
    airflow, good, _ = site
    add_click(good, 4)

    assert trigger(airflow, "recall_backfill_good", start=str(ago(-1)), end=str(ago(-2))) == "failed"
    assert trigger(airflow, "recall_backfill_good", start=str(ago(9)), end=str(ago(4))) == "success"
    said = airflow.logs("recall_backfill_good", task="split_range")
    assert "has no reported day that is over" in said
    assert f"is clipped to {ago(4)}..{ago(4)}" in said
    assert matches(good) == {1: 1, 2: 1, 3: 1, 4: 2}
    [event] = airflow.api("assets/events?source_dag_id=recall_backfill_good")["asset_events"]
    assert (event["name"], event["extra"]) == ("recall_tables_good", {"backfilled": True})
    until(lambda: "A backfill never notifies" in airflow.logs("recall_alerts_good", "asset*", "notify"))

    add_click(good, 2, 3)
    created = airflow.call(
        "airflow", "backfill", "create", "--dag-id", "recall_daily_good", "--from-date", ago(3), "--to-date", ago(2)
    )
    assert created.returncode == 0, created.stderr
    assert airflow.finished("recall_daily_good", "backfill", 2) == ["success"] * 2
    assert matches(good) == {1: 1, 2: 2, 3: 2, 4: 2}

    add_click(good, 1)
    airflow.api("dags/recall_daily_good/dagRuns", {"logical_date": None})
    assert airflow.finished("recall_daily_good", "manual") == ["success"]
    assert matches(good) == {1: 2, 2: 2, 3: 2, 4: 2}
    assert f"This run is for {ago(1)}" in airflow.logs("recall_daily_good", "manual*", "load")


def test_a_user_is_forgotten_by_a_file_and_stands_in_no_parameter_or_log(site):
    airflow, good, _ = site
    good.write(
        "erase.txt",
        "someone@example.com",
        *(users := good.column("select user_id from recall_dataset where user_id like 'v%'")),
    )
    assert users
    assert trigger(airflow, "recall_forget_good", file="erase.txt") == "success"
    assert good.column("select distinct user_id from recall_dataset") == ["u"]
    said = airflow.logs("recall_forget_good") + str(airflow.api("dags/recall_forget_good/dagRuns"))
    assert ("Forgot" in said, "someone@" in said) == (True, False)


def test_the_report_page_is_linked_from_load_and_no_route_answers_without_a_login(site):
    airflow, _, _ = site
    [run] = [
        run["dag_run_id"]
        for run in airflow.api("dags/recall_daily_good/dagRuns")["dag_runs"]
        if run["run_type"] == "scheduled"
    ]
    links = airflow.api(f"dags/recall_daily_good/dagRuns/{quote(run)}/taskInstances/load/links")["extra_links"]
    assert links == {"Recall report": f"{airflow.url}/recall/good"}

    def get(path, **options):
        return httpx.get(f"{airflow.url}/recall{path}", trust_env=False, timeout=120, **options)

    for path in ("/", "/good", "/nobody", "/docs", "/redoc", "/openapi.json"):
        for headers in ({}, {"Authorization": "Bearer wrong"}, {"Cookie": "_token=wrong"}):
            answer = get(path, headers=headers)
            assert (answer.headers["location"], answer.text) == (
                f"/api/v2/auth/login?next={quote(f'/recall{path}', safe='')}",
                "",
            )
    logged_in = {"headers": {"Cookie": f"_token={airflow.token}"}}
    assert 'href="/recall/good"' in get("/", **logged_in).text
    answers = [get("/good", **logged_in)]
    until(lambda: answers.append(get("/good", **logged_in)) or answers[-1].status_code == 200)
    assert all(("95% interval" if each.status_code == 200 else "is being made") in each.text for each in answers)
    assert {each.headers["cache-control"] for each in answers} == {"no-store"}
    missing = get("/broken", **logged_in)
    assert (missing.status_code, missing.headers["content-type"]) == (404, "text/html; charset=utf-8")
    assert "broken.yaml, line" in missing.text


def test_at_localhost_the_page_leads_through_the_login_to_the_report_and_back_to_the_list(site, browser):
    airflow, page = site[0], browser.new_page()
    page.set_default_timeout(120_000)
    page.goto(f"http://localhost:{airflow.port}/recall/good")
    page.locator("input[name=username]").fill("admin")
    page.locator("input[name=password]").fill(airflow.password)
    page.locator("button[type=submit]").click()
    page.get_by_role("link", name="All recommenders").click()
    page.get_by_role("link", name="troubled").wait_for()
    assert page.url == f"http://localhost:{airflow.port}/recall/"

    page.goto(f"http://localhost:{airflow.port}/plugin/recall")
    frame = page.frame_locator("iframe")
    frame.get_by_role("link", name="good").click()
    assert frame.get_by_role("heading", name="recall of good").inner_text() == "Retrieval recall of good"
    frame.get_by_role("link", name="Providers").click()
    page.wait_for_url("**/plugin/recall/recall/good#view=providers")
    page.reload()
    with page.expect_download() as coming:
        frame.locator("#recall-by-provider .csv").click()
    assert coming.value.path().read_text().startswith("provider,recall")
    frame.get_by_role("link", name="Health").click()
    page.wait_for_url("**#view=health")
    page.evaluate("history.back()")
    frame.locator("#recall-by-provider").wait_for()

    page.goto(f"http://localhost:{airflow.port}/recall/good")
    page.get_by_role("heading", name="recall of good").wait_for()
    page.goto(f"http://localhost:{airflow.port}/api/v2/auth/logout")
    page.locator("input[name=username]").wait_for()
    page.go_back()
    page.locator("input[name=username]").wait_for()
    assert "95% interval" not in page.content()
    page.close()


def test_a_failed_run_is_announced_and_the_alerts_dag_follows_the_asset(site, hook):
    airflow, _, _ = site
    assert airflow.finished("recall_alerts_good", "asset_triggered")[0] == "success"
    said = until(lambda: [text for text in hook.messages if "recall_daily_troubled failed" in text])
    assert len(said) == 1
    assert sum("(data_blocked) opened" in text for text in hook.messages) == 1
    assert hook.token not in airflow.logs("recall_*")


def test_the_alerts_dag_sends_the_digest(site, digest_hook):
    assert until(lambda: digest_hook.messages)[0].startswith("Recall of good: the digest for the week of")
    assert "95% interval" in digest_hook.messages[0]


def test_a_killed_task_is_announced_once_and_resolved_by_the_next_run(site, fragile_hook):
    airflow = site[0]
    assert airflow.finished("recall_daily_fragile", "scheduled") == ["failed"]
    [said] = fragile_hook.messages
    assert "The task extract of recall_daily_fragile failed. It left no message" in said

    assert trigger(airflow, "recall_daily_fragile") == "success"
    [resolved] = until(lambda: fragile_hook.messages[1:])
    assert "resolved" in resolved.lower()


def test_a_load_through_a_connection_reports_its_lineage(site, fragile, postgres):
    airflow = site[0]
    assert "success" in airflow.finished("recall_daily_fragile", "manual")

    def loads():
        sent = map(json.loads, (airflow.home / "lineage.jsonl").read_text().splitlines())
        return [
            each
            for each in sent
            if (each["job"]["name"], each["eventType"]) == ("recall_daily_fragile.load", "COMPLETE")
        ]

    [load] = until(loads)
    assert [each["name"] for each in load["inputs"]] == [str(fragile.folder / "fragile" / name) for name in "cr"]
    assert {each["namespace"] for each in load["outputs"]} >= {f"postgres://127.0.0.1:{postgres.port}"}
    assert postgres.password not in (airflow.home / "lineage.jsonl").read_text() + airflow.logs("recall_*")


def test_settings_that_break_are_announced_once_and_resolved_when_they_load_again(site, fragile, fragile_hook):
    airflow, good, before = site[0], fragile.config.read_text(), len(fragile_hook.messages)
    fragile.config.write_text(f"{good}lookback_days: [")
    assert [trigger(airflow, "recall_settings_alerts") for _ in range(2)] == ["success"] * 2
    [said] = fragile_hook.messages[before:]
    assert "Loading the settings of fragile failed" in said
    assert "fragile.yml, line" in said
    noted = airflow.api("variables/recall_last_good_settings")["value"]
    assert "fragile" in noted
    assert fragile_hook.token not in noted + airflow.logs("recall_*")

    fragile.config.write_text(good)
    until(lambda: trigger(airflow, "recall_alerts_fragile") == "success")
    [resolved] = fragile_hook.messages[before + 1 :]
    assert "resolved" in resolved.lower()


def test_a_new_recommender_is_hurried_as_its_sensor_says_and_is_heard_of_if_it_breaks_at_once(site):
    airflow, good, _ = site
    assert airflow.call("airflow", "dags", "pause", "recall_settings_alerts").returncode == 0
    with Webhook() as hook:
        channel = {"url": hook.url, "kinds": "settings_broken"}
        new = recommender(good.folder, "new", None, airflow={"poke_minutes": 60}, alerts={"notify": [channel]})
        file = new.path(f"new/r/{ago(1)}.csv")
        aside = file.rename(new.path("aside"))
        until(lambda: "To make it look now, clear it" in airflow.logs("recall_daily_new", task="wait_for_logs"))
        until(lambda: airflow.tasks("recall_daily_new")["wait_for_logs"][0] == "up_for_reschedule")
        aside.rename(file)
        airflow.api(
            "dags/recall_daily_new/clearTaskInstances",
            {"task_ids": ["wait_for_logs"], "dry_run": False, "only_failed": False},
        )
        until(lambda: airflow.tasks("recall_daily_new")["wait_for_logs"][0] == "success")

        assert airflow.call("airflow", "dags", "pause", "recall_daily_new").returncode == 0
        new.config.write_text(f"{new.config.read_text()}lookback_days: [")
        assert airflow.call("airflow", "dags", "unpause", "recall_settings_alerts").returncode == 0
        assert trigger(airflow, "recall_settings_alerts") == "success"
        assert ["new.yaml, line" in text for text in hook.messages] == [True]
    assert all(name in airflow.logs("recall_settings_alerts") for name in ("new.yaml", "broken.yaml"))
    new.config.unlink()


def test_a_failure_of_the_alerts_dag_is_announced_and_resolved(site, fragile):
    airflow, good = site[0], fragile.config.read_text()
    with Webhook() as hook:
        alerts = {"notify": [{"url": hook.url, "kinds": "alerts_failed"}]}
        fragile.set(alerts=alerts, warehouse=f"postgresql://127.0.0.1:{free_port()}/x")
        assert trigger(airflow, "recall_alerts_fragile") == "failed"
        [said] = hook.messages
        assert "The task detect of recall_alerts_fragile failed. Cannot use the warehouse" in said
        fragile.set(warehouse={"connection": "reports"})
        assert trigger(airflow, "recall_alerts_fragile") == "success"
        assert ["resolved" in text for text in hook.messages] == [False, True]
    fragile.config.write_text(good)
