"""Measures the report of a simulated year with 10 providers and 50 segments, and of 28 days of 50 providers.

Run it with `python -m benchmarks.report FOLDER`. It needs Chromium, and keeps the year in FOLDER for the next time.
"""

import argparse
import shutil
import statistics
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from benchmarks.logs import Shape, write_logs
from benchmarks.timing import RECALL, timed

_YEAR = Shape(372, 20_000, 2000, providers=10, items=5000, segments=50)
_WIDE = Shape(35, 200_000, 5000, providers=50, items=5000)
_OPENINGS = 7


def seconds_to_draw(browser: Browser, url: str) -> float:
    """From the start of navigation to the frame after every view has been drawn."""
    page = browser.new_page(viewport={"width": 1280, "height": 900})
    page.goto(url)
    page.wait_for_selector("body[data-drawn]")
    milliseconds = page.evaluate("new Promise(done => requestAnimationFrame(() => done(performance.now())))")
    page.close()
    return float(milliseconds) / 1000


def many_providers() -> None:
    """The report should take at most half the processor time of the run that published its days."""
    with TemporaryDirectory() as folder:
        config = write_logs(Path(folder), _WIDE, segments=["locale"], end=str(_WIDE.day(-1)))
        run = timed(None, RECALL, "run", "--config", config).processor_seconds
        report = timed(
            None, RECALL, "report", "--config", config, "--out", Path(folder, "report.html")
        ).processor_seconds
    print(f"| 50 providers | {report:.1f} processor seconds | {report / run:.0%} of the run's {run:.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--signals", type=int, default=1)
    arguments = parser.parse_args()
    folder = arguments.folder.absolute() / f"recall-report-{arguments.signals}"
    config, page = folder / "recall.yaml", folder / "report.html"
    if not config.exists():
        signals = {
            f"signal_{n}": {
                "maturity_days": 3,
                "log": {"path": "clicks/{day}.parquet", "where": f"hash(item_id) % {n} = 0"},
            }
            for n in range(2, 2 + arguments.signals)
        }
        write_logs(folder, _YEAR, segments=["locale"], signals=signals, end=str(_YEAR.day(-1)))
    timed(None, RECALL, "run", "--config", config)
    year = timed("`recall report`", RECALL, "report", "--config", config, "--out", page)
    print(f"| the same | {year.processor_seconds:.1f} processor seconds | |")
    timed("`recall report --format markdown`", RECALL, "report", "--config", config, "--format", "markdown")
    print(f"| the file | {page.stat().st_size / 1e6:.1f} MB | |")
    many_providers()
    with sync_playwright() as playwright:
        program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-background-networking"])
        for label, address in (("the last 28 days", ""), ("the whole year", "#range=all")):
            times = [seconds_to_draw(browser, page.as_uri() + address) for _ in range(_OPENINGS)]
            print(f"| drawing {label} | {statistics.median(times):.2f} s, and at most {max(times):.2f} s | |")


if __name__ == "__main__":
    main()
