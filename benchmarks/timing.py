"""Times whole processes."""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

RECALL = str(Path(sys.executable).with_name("recall"))


class Timing(NamedTuple):
    seconds: float
    gigabytes: float
    """The peak resident memory of the process, or of its largest child that has ended."""
    output: str
    processor_seconds: float


def timed(label: str | None, *command: object) -> Timing:
    """With a label, it prints a row of a Markdown table."""
    with TemporaryFile("w+") as output, TemporaryFile("w+") as errors:
        started = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdout=output, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        output.seek(0)
        errors.seek(0)
        if status:
            sys.exit(errors.read())
        timing = Timing(seconds, usage.ru_maxrss * 1024 / 1e9, output.read(), usage.ru_utime + usage.ru_stime)
    if label:
        print(f"| {label} | {timing.seconds:.1f} s | {timing.gigabytes:.2f} GB |", flush=True)
    return timing
