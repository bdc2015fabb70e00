"""A simulated site whose logs expire a part of a day at a time: dated files by the file, and a rolling one by the hour.

`tests/history/expiring/` holds what warehouse 0002 and workspace 2 stored for it. It is never made again.
"""

from support.project import at, march

LAST_DAY = 9
SETTINGS = {
    "end": None,
    "relevant": {"click": {"path": "clicks.csv", "complete": True}},
    "retrieved": {"path": "r/{day}/*.csv"},
}


def write_logs(project, last):
    """They keep four days and the evening before. Each day has 48 matches, of which 24 are covered."""
    hours = [(day, hour) for day in range(1, last + 1) for hour in range(24) if (day, hour) >= (last - 4, 18)]
    project.clicks(*(f"u{hour},{item}{day},{at(day, f'{hour:02}:30')}" for day, hour in hours for item in "ab"))
    for day in range(1, last + 1):
        for name, own in {"early": range(18), "late": range(18, 24)}.items():
            if (day, own[0]) not in hours:
                project.path(f"r/{march(day)}/{name}.csv").unlink(missing_ok=True)
            elif not project.path(file := f"r/{march(day)}/{name}.csv").exists():
                project.retrieved(*(f"u{hour},a{day},p,{at(day, f'{hour:02}:00')}" for hour in own), file=file)


def live_through(project):
    """How the history was made."""
    for last in range(2, LAST_DAY + 1):
        write_logs(project.set(**SETTINGS), last)
        project.run(last + 1)
