"""What the warehouse remembers of the logs, which is all that is left of them once the workspace is lost."""

from datetime import date

from recall.core.names import ALL
from recall.core.units import Ledger
from recall.metrics import tables
from recall.planning.partitions import Evidence
from recall.settings import Log, Settings
from recall.sources.log_day import events_of
from recall.warehouse.database import reading


def published_events(settings: Settings, ledger: Ledger, log: Log) -> dict[date, int]:
    """How many events a log had on each day when rows were last published from it."""
    if not any(entry.fingerprint for entry in ledger.values()):
        return {}
    events: dict[date, int] = {}
    for unit, entry in sorted(ledger.items()):
        if entry.sources and unit.signal == ALL:
            evidence = Evidence.from_json(entry.sources, unit.day, unit.stage, unit.signal)
            joined = evidence.retrievals.digests if unit.stage == log.name else {}
            counts = {day: events_of(digest) for day, digest in joined.items()} | evidence.warm_up.get(log.name, {})
            events |= {date.fromisoformat(day): count for day, count in counts.items()}
    volumes = tables.volumes.table
    with reading(settings) as warehouse:
        own = warehouse.select(volumes, "day", "event_count").where(
            volumes.c.log == log.name, volumes.c.provider == ALL
        )
        events |= {row.day: row.event_count for row in warehouse.connection.execute(own)}
    return {day: count for day, count in events.items() if count}
