"""How often a day that is whole is taken for one that is not.

Run it with `python -m benchmarks.holds SETTINGS...`, on logs in which nothing is missing.
"""

import argparse
from datetime import UTC, datetime
from pathlib import Path

from recall import pipeline
from recall.core.days import between
from recall.planning.arrival import Arrivals
from recall.planning.scope import Scope
from recall.settings import load_settings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("settings", nargs="+", type=Path)
    now = datetime.now(UTC)
    print("| settings | days | days of logs | held |\n| --- | ---: | ---: | ---: |")
    for file in parser.parse_args().settings:
        settings = load_settings(file)
        preview = pipeline.preview(settings, Scope(), now=now)
        arrivals = Arrivals(settings, preview.catalog, set(), now)
        logs = [*settings.relevant_logs, *settings.stage_logs.values(), *settings.signal_logs.values()]
        last = min(preview.plan.last_day, arrivals.days_with_events(settings.relevant_logs[0])[-1])
        days = between(settings.start, last)
        held = [reason for log in logs for day in days if (reason := arrivals.shortfall(log, day))]
        print(f"| {file} | {len(days)} | {len(days) * len(logs)} | {len(held)} |", *held, sep="\n", flush=True)


if __name__ == "__main__":
    main()
