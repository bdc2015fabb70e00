"""Commands as real processes, with a fault built in. They fork from a server that has done the slow imports."""

import importlib
import multiprocessing
import os
import resource
import shlex
import signal
import sys
import tempfile
from pathlib import Path

from recall.cli.main import main
from support.project import Said

CONTEXT = multiprocessing.get_context("forkserver")
CONTEXT.set_forkserver_preload(["recall.pipeline.validate.checker", "recall.alerts.drops", "recall.pipeline"])


class Process:
    def __init__(self, project, command, fault=None, *arguments):
        """`fault(*arguments)` is called in the new process, before the command."""
        handle, self._output = tempfile.mkstemp()
        os.close(handle)
        words = [*shlex.split(command), "--config", str(project.config)]
        self._process = CONTEXT.Process(target=_run, args=(words, self._output, dict(os.environ), fault, arguments))
        self._process.start()

    def kill_after(self, seconds):
        self._process.join(seconds)
        self._process.kill()
        return self.wait()

    def wait(self):
        self._process.join(600)
        self._process.kill()
        output = Path(self._output).read_text()
        Path(self._output).unlink()
        assert "Traceback" not in output, output
        return Said(self._process.exitcode, "", output)


def _run(words, output, environment, fault, arguments):
    os.environ.update(environment)
    with Path(output).open("a") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    if fault:
        fault(*arguments)
    try:
        main(words)
    finally:
        sys.stdout.flush()


def after(target, action):
    """Call `action` whenever `module:name`, which may be dotted, returns."""
    module, _, name = target.partition(":")
    *owners, last = name.split(".")
    owner = importlib.import_module(module)
    for each in owners:
        owner = getattr(owner, each)
    original = getattr(owner, last)

    def patched(*arguments, **options):
        result = original(*arguments, **options)
        action()
        return result

    setattr(owner, last, patched)


def die_after(target):
    after(target, lambda: os.kill(os.getpid(), signal.SIGKILL))


def pause_after(target, reached, go_on):
    after(target, lambda: (reached.set(), go_on.wait(300)))


def limit(kind, size):
    resource.setrlimit(kind, (size, size))


def lose_an_executor_then_run_again(words):
    """The first run has an executor die in the join. The process then goes on to the second."""
    from recall.engines.spark import tasks

    events, tasks.events = tasks.events, _kill_own_executor
    try:
        main(words)
    except SystemExit as stop:
        print(f"The first run exited with {stop.code}.", file=sys.stderr)
    tasks.events = events


def _kill_own_executor(*_):
    import psutil

    executor = next(parent for parent in psutil.Process().parents() if "java" in parent.name())
    assert "CoarseGrainedExecutorBackend" in " ".join(executor.cmdline())
    executor.kill()
    os._exit(1)
