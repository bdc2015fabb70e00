"""Solves an integer program in a process of its own, because HiGHS now and then prints to standard output."""

import pickle
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from scipy import optimize

from recall.core.errors import RecallError
from recall.core.statistics import Floats


def solve(**program: Any) -> Floats | None:
    """Takes the arguments of `scipy.optimize.milp`. None if no solution was found."""
    with TemporaryDirectory(prefix="recall-") as folder:
        (file := Path(folder, "program")).write_bytes(pickle.dumps(program))
        done = subprocess.run([sys.executable, "-P", "-m", __name__, file], capture_output=True, text=True)
        if done.returncode:
            raise RecallError(f"The solver failed: {done.stderr.strip().rpartition(chr(10))[2] or done.returncode}")
        solution: Floats | None = pickle.loads(file.read_bytes())
    return solution


if __name__ == "__main__":
    own = Path(sys.argv[1])
    own.write_bytes(pickle.dumps(optimize.milp(**pickle.loads(own.read_bytes())).x))
