"""Times whole processes."""

import subprocess
import sys
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import NamedTuple

RECALL = str(Path(sys.executable).with_name("recall"))
# A process inherits the peak memory of the one that starts it, so a small one stands between.
_LAUNCHER = """
import os, sys, time
started = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[2], sys.argv[2:], os.environ), 0)
with open(sys.argv[1], "w") as file:
    print(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss, file=file)
sys.exit(bool(status))
"""


class Timing(NamedTuple):
    seconds: float
    gigabytes: float
    """The peak resident memory of the process, or of its largest child that has ended."""
    output: str
    processor_seconds: float


def timed(label: str | None, *command: object) -> Timing:
    """With a label, it prints a row of a Markdown table."""
    with NamedTemporaryFile("r") as usage:
        launched = [sys.executable, "-S", "-c", _LAUNCHER, usage.name, *map(str, command)]
        done = subprocess.run(launched, capture_output=True, text=True, check=False)
        if done.returncode:
            sys.exit(done.stderr)
        seconds, processor_seconds, kilobytes = map(float, usage.read().split())
    timing = Timing(seconds, kilobytes * 1024 / 1e9, done.stdout, processor_seconds)
    if label:
        print(f"| {label} | {timing.seconds:.1f} s | {timing.gigabytes:.2f} GB |", flush=True)
    return timing
