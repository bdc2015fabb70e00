"""A real Airflow in a scratch home, driven through its command line and its REST API."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

from support.postgres import free_port
from support.project import CHECKOUT


def until(condition, seconds=300, describe=str):
    """The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, f"gave up waiting. {describe()}"
        time.sleep(1)
    return found


class Airflow:
    def __init__(self, home, config_dir, **variables):
        self.home, self.port = home, free_port()
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith("AIRFLOW")} | {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "AIRFLOW_HOME": str(home),
            "AIRFLOW_PORT": str(self.port),
            "AIRFLOW__CORE__DAGS_FOLDER": str(CHECKOUT / "dags"),
            "AIRFLOW__CORE__LOAD_EXAMPLES": "false",
            "RECALL_CONFIG_DIR": str(config_dir),
            **variables,
        }
        self.url = f"http://127.0.0.1:{self.port}"

    def call(self, *command):
        return subprocess.run(list(map(str, command)), env=self.environment, capture_output=True, text=True)

    @contextmanager
    def running(self, *commands):
        processes = [
            subprocess.Popen(list(map(str, command)), env=self.environment, stdout=subprocess.DEVNULL)
            for command in commands
        ]
        try:
            until(lambda: self._logs_in() or not all(process.poll() is None for process in processes))
            yield self
        finally:
            for process in processes:
                process.terminate()
            for process in processes:
                # Airflow's DAG processor now and then misses the signal.
                with suppress(subprocess.TimeoutExpired):
                    process.wait(20)
                process.kill()

    def _logs_in(self):
        try:
            password = json.loads((self.home / "simple_auth_manager_passwords.json.generated").read_text())["admin"]
            answer = httpx.post(
                f"{self.url}/auth/token", json={"username": "admin", "password": password}, trust_env=False
            )
        except (OSError, ValueError, httpx.TransportError):
            return False
        self.password, self.token = password, answer.json()["access_token"]
        return True

    def api(self, path, body=None):
        headers = {"Authorization": f"Bearer {self.token}"}
        method = "GET" if body is None else "POST"
        return httpx.request(
            method, f"{self.url}/api/v2/{path}", json=body, headers=headers, trust_env=False, timeout=60
        ).json()

    def finished(self, dag, run_type, count=1):
        """The states of a DAG's runs of one type, once that many have ended."""

        def ended():
            runs = [run for run in self.api(f"dags/{dag}/dagRuns").get("dag_runs", []) if run["run_type"] == run_type]
            states = [run["state"] for run in runs if run["state"] in ("success", "failed")]
            return len(states) >= count and states

        return until(ended, describe=lambda: f"{self.tasks(dag)}\n{self.logs(dag)[-3000:]}")

    def tasks(self, dag):
        found = self.api(f"dags/{dag}/dagRuns/~/taskInstances")["task_instances"]
        return {task["task_id"]: (task["state"], task["try_number"]) for task in found}

    def logs(self, dag, run="*", task="*"):
        return "".join(
            file.read_text() for file in self.home.glob(f"logs/dag_id={dag}/run_id={run}/task_id={task}/**/*.log")
        )
