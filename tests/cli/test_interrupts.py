import subprocess
import sys

import pytest

from support.project import RECALL, at, filler

# The program gets Ctrl-C when it first imports a module, in one of the ways that libraries meet it.
INTERRUPTED = """
import runpy, signal, sys, time
module, how, sys.argv = sys.argv[1], sys.argv[2], sys.argv[3:]
signal.signal(signal.SIGINT, signal.default_int_handler)

class Finalized:
    def __del__(self):
        signal.raise_signal(signal.SIGINT)

class Finder:
    def find_spec(self, name, *_):
        if name == module:
            sys.meta_path.remove(self)
            try:
                Finalized() if how == "in a finalizer" else signal.raise_signal(signal.SIGINT)
                time.sleep(60)
            except KeyboardInterrupt:
                if how == "twice":
                    signal.raise_signal(signal.SIGINT)
                raise ImportError("it failed") if how == "as another error" else KeyboardInterrupt

sys.meta_path.insert(0, Finder())
runpy.run_path(sys.argv[0], run_name="__main__")
"""


@pytest.mark.parametrize(
    ("module", "how"),
    [
        ("typer", "plainly"),
        ("duckdb", "plainly"),
        ("pydantic", "as another error"),
        ("pydantic", "in a finalizer"),
        ("pydantic", "twice"),
    ],
)
def test_ctrl_c_exits_with_130_and_one_line(project, module, how):
    project.clicks(f"u,a,{at(2)}")
    project.retrieved(*filler(1, 2))
    command = [sys.executable, "-c", INTERRUPTED, module, how, RECALL, "run"]
    done = subprocess.run(command, cwd=project.folder, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (130, "", "Interrupted.\n")
