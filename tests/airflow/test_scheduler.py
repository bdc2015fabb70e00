"""One real scheduler, DAG processor and API server, started as `make airflow` starts them."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from urllib.parse import quote

import httpx
import psutil
import pytest

from support.airflow import Airflow, until
from support.inboxes import Webhook
from support.project import CHECKOUT, Project

pytestmark = [pytest.mark.service, pytest.mark.xdist_group("scheduler")]
TODAY = datetime.now(UTC).date()


def ago(days):
    return TODAY - timedelta(days)


def recommender(folder, name, url, **values):
    """Logs for the last five days, with one covered match a day."""
    project = Project(folder, url)
    project.config.unlink()
    project.config = folder / f"{name}.yaml"
    logs = {"relevant": {"click": {"path": f"{name}/c/{{day}}.csv"}}, "retrieved": {"path": f"{name}/r/{{day}}.csv"}}
    # Airflow on SQLite now and then fails a task of its own accord, and the retry must not take five minutes.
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
    return {(TODAY - datetime.fromisoformat(day).date()).days: count for day, count in rows}


def add_click(project, *days_back):
    for back in days_back:
        with project.path(f"good/c/{ago(back)}.csv").open("a") as file:
            file.write(f"v{file.tell()},{back},{ago(back)} 13:00\n")


@pytest.fixture(scope="module")
def hook():
    with Webhook() as server:
        yield server


@pytest.fixture(scope="module")
def site(tmp_path_factory, postgres, hook):
    folder, url = tmp_path_factory.mktemp("settings"), postgres.new_database()
    good = recommender(folder, "good", url)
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
    airflow = Airflow(tmp_path_factory.mktemp("home"), folder)
    with airflow.running([CHECKOUT / "scripts/local-airflow.sh"]):
        assert airflow.finished("recall_daily_good", "scheduled") == ["success"]
        yield airflow, good, troubled


def test_a_scheduled_run_publishes_all_that_is_due(site):
    airflow, good, _ = site
    assert matches(good) == {1: 1, 2: 1, 3: 1, 4: 1}
    assert f"This run is for {ago(1)}" in airflow.logs("recall_daily_good", "scheduled*", "load")
    assert "Joined the log retrieved" in airflow.logs("recall_daily_good", "scheduled*", "build_dataset")
    assert "broken.yaml" in until(lambda: airflow.api("importErrors")["import_errors"])[0]["stack_trace"]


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
    assert "empty_days" in airflow.logs("recall_daily_troubled", task="load")


def test_backfills_take_only_their_days_and_a_trigger_with_no_date_takes_the_rest(site):
    airflow, good, _ = site
    add_click(good, 1, 2, 3, 4)

    airflow.api(
        "dags/recall_backfill_good/dagRuns", {"logical_date": None, "conf": {"start": str(ago(4)), "end": str(ago(4))}}
    )
    assert airflow.finished("recall_backfill_good", "manual") == ["success"]
    assert matches(good) == {1: 1, 2: 1, 3: 1, 4: 2}

    created = airflow.call(
        "airflow", "backfill", "create", "--dag-id", "recall_daily_good", "--from-date", ago(3), "--to-date", ago(2)
    )
    assert created.returncode == 0, created.stderr
    assert airflow.finished("recall_daily_good", "backfill", 2) == ["success"] * 2
    assert matches(good) == {1: 1, 2: 2, 3: 2, 4: 2}

    airflow.api("dags/recall_daily_good/dagRuns", {"logical_date": None})
    assert airflow.finished("recall_daily_good", "manual") == ["success"]
    assert matches(good) == {1: 2, 2: 2, 3: 2, 4: 2}
    assert f"This run is for {ago(1)}" in airflow.logs("recall_daily_good", "manual*", "load")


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
        assert get(path).status_code == 401, path
        assert get(path, headers={"Authorization": "Bearer wrong"}).status_code in (401, 403), path
    logged_in = {"headers": {"Cookie": f"_token={airflow.token}"}}
    assert 'href="./good"' in get("/", **logged_in).text
    assert "Retrieval covered" in get("/good", **logged_in).text
    assert get("/nobody", **logged_in).status_code == 404


def test_a_failed_run_is_announced_and_the_alerts_dag_follows_the_asset(site, hook):
    airflow, _, _ = site
    assert airflow.finished("recall_alerts_good", "asset_triggered")[0] == "success"
    said = until(lambda: [text for text in hook.messages if "recall_daily_troubled failed" in text])
    assert len(said) == 1
    assert sum("(data_blocked) opened" in text for text in hook.messages) == 1
    assert hook.token not in airflow.logs("recall_*")
