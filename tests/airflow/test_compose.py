"""No Docker engine is needed: the file is validated, and its commands are run as plain processes."""

import json
import shutil
import subprocess

import pytest
import yaml

from support.airflow import Airflow, until
from support.postgres import TOOLS, Postgres
from support.project import CHECKOUT, Project, lacking

pytestmark = pytest.mark.service
COMPOSE = shutil.which("docker-compose") or shutil.which("docker-compose", path=TOOLS / "compose/bin")
ENTRY_POINT = CHECKOUT / "scripts/container.sh"


def test_the_file_is_valid_with_loopback_ports_health_checks_and_no_fixed_secret():
    if not COMPOSE:
        lacking("docker-compose")
    resolved = subprocess.run(
        [COMPOSE, "config", "--format", "json"], cwd=CHECKOUT, capture_output=True, text=True, check=True
    )
    services = json.loads(resolved.stdout)["services"]
    assert {port["host_ip"] for service in services.values() for port in service.get("ports", [])} == {"127.0.0.1"}
    assert {name for name, service in services.items() if "healthcheck" not in service} == {"secrets", "init"}
    variables = {name for service in services.values() for name in service["environment"]}
    assert not [name for name in variables if name.endswith(("PASSWORD", "SECRET", "KEY"))]


def test_its_commands_bring_up_airflow_on_postgres_with_the_demo(tmp_path):
    services = yaml.safe_load((CHECKOUT / "docker-compose.yml").read_text())["services"]
    airflow = Airflow(tmp_path / "home", tmp_path / "demo", SECRETS_DIR=str(tmp_path), POSTGRES_ADDRESS="unknown yet")
    airflow.call(ENTRY_POINT, *services["secrets"]["command"])
    postgres = Postgres((tmp_path / "postgres").read_text().strip())
    try:
        postgres.execute("create database recall")
        airflow.environment |= services["init"]["environment"] | {
            "POSTGRES_ADDRESS": f"127.0.0.1:{postgres.port}",
            "AIRFLOW__API__HOST": "127.0.0.1",
            "AIRFLOW__API__PORT": str(airflow.port),
            "AIRFLOW__API__BASE_URL": airflow.url,
            "AIRFLOW__CORE__EXECUTION_API_SERVER_URL": f"{airflow.url}/execution/",
        }
        done = airflow.call(ENTRY_POINT, *services["init"]["command"], "--days", 9, "--seekers", 300)
        assert done.returncode == 0, done.stderr
        # Under load Airflow now and then fails a task of its own accord, and the retry must not take five minutes.
        with (tmp_path / "demo/recall.yaml").open("a") as settings:
            settings.write("airflow: {retry_minutes: 0.05}\n")
        with airflow.running(
            *([ENTRY_POINT, *services[name]["command"]] for name in ("api-server", "dag-processor", "scheduler"))
        ):
            assert airflow.finished("recall_daily_demo", "scheduled") == ["success"]
            for name in ("dag-processor", "scheduler"):
                check = services[name]["healthcheck"]["test"][2:]
                until(lambda check=check: airflow.call(ENTRY_POINT, *check).returncode == 0)
        reader = Project(tmp_path / "reader", postgres.url("recall"))
        assert reader.rows("select recommender, status from recall_days") == [("demo", "published")] * 2
    finally:
        postgres.remove()
