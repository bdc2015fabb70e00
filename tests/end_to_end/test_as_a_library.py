"""The library leaves its caller's process as it was. Only a fresh one shows what first imports do."""

import json
import logging
import os
import subprocess
import sys

import pytest

from recall.core.process import silenced
from support import caller
from support.inboxes import Webhook
from support.project import at, filler


@pytest.mark.slow
@pytest.mark.parametrize(("engine", "habits"), [("duckdb", "usual"), ("duckdb", "unusual"), ("spark", "usual")])
def test_a_run_with_alerts_changes_nothing_and_calls_nobody_else(project, engine, habits):
    project.set(relevant={"click": {"path": "c/{day}.csv"}}, engine=engine)
    project.clicks(f"u,b,{at(1)}", file="c/2026-03-01.csv")
    project.clicks(f"u,a,{at(2)}", file="c/2026-03-02.csv")
    project.retrieved(f"u,a,p,{at(1)}", *filler(2, 3))
    project.write(".great_expectations/great_expectations.conf", "[anonymous_usage_statistics]", "enabled = True")
    environment = os.environ | {"HOME": str(project.folder)}
    environment |= {"GX_ANALYTICS_ENABLED": "true"} if habits == "unusual" else {}
    with Webhook() as webhook:
        project.set(alerts={"notify": [webhook.url]})
        command = [sys.executable, "-P", caller.__file__, habits]
        done = subprocess.run(command, cwd=project.folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    found = json.loads(done.stdout)
    assert found["changed"] == {"import": [], "run": [], "questions": []}
    assert {*found["heard"]} & {"recall", "py", "great_expectations", "apprise"} == {"recall", "py"}
    assert {*found["hosts"]} <= {"127.0.0.1", "::1", "localhost"}
    assert (project.daily(), bool(webhook.messages)) == ({2: (1, 1)}, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("module", "survives"), [("great_expectations", False), ("recall.pipeline.validate.library", True)]
)
def test_great_expectations_can_be_imported_beside_pyspark_only_while_that_is_hidden(module, survives):
    done = subprocess.run([sys.executable, "-c", f"import {module}; print('imported')"], capture_output=True, text=True)
    assert ("imported" in done.stdout) == survives


def test_uses_that_overlap_as_in_threads_restore_what_the_first_found():
    logger, first, second = logging.getLogger("noisy"), silenced("noisy"), silenced("noisy")
    first.__enter__()
    second.__enter__()
    first.__exit__(None, None, None)
    assert not logger.propagate
    second.__exit__(None, None, None)
    assert (logger.propagate, logger.handlers) == (True, [])
