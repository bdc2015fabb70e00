"""Which of the workspace's partitions are still wanted."""

from collections.abc import Iterator
from datetime import date

from recall.core.units import Kind, Ledger
from recall.planning.partitions import deliveries_beside
from recall.planning.plan import Plan
from recall.settings import Role, Settings, SourceConfig
from recall.sources.catalog import Catalog, History
from recall.sources.profile import Profile
from recall.workspace import PARTITION_NAME


def partitions_in_use(settings: Settings, catalog: Catalog, plan: Plan, ledger: Ledger) -> set[str]:
    """Of the days before `plan.kept_from`, only what holds no user id is among them."""
    by_day = [(unit.day, each.partitions) for unit, each in plan.decisions.items() if unit.kind is not Kind.FORWARD]
    by_day += [(unit.day, PARTITION_NAME.findall(entry.sources)) for unit, entry in ledger.items() if entry.sources]
    kept = {name for day, names in by_day if day >= plan.kept_from for name in names}
    counts = {name for _, names in by_day for name in names if not holds_user_ids(name)}
    sources = (source for log in settings.logs for source in log.sources)
    copies = {name for source in sources for name in _copies(source, catalog[source.id], plan.kept_from)}
    return kept | counts | copies | set(map(deliveries_beside, kept))


def holds_user_ids(partition: str) -> bool:
    return not partition.startswith("volumes/")


def _is_past(file: Profile, file_date: date, kept_from: date) -> bool:
    """Whether a file's rejected rows may be from before the first day that is kept."""
    return min(file.days_seen, default=file_date) < kept_from


def _copies(source: SourceConfig, history: History, kept_from: date) -> Iterator[str]:
    dated = [(day, part, bool(each.refusal)) for day, each in history.deliveries.items() for part in each.parts]
    if not source.role.is_wide:
        dated += [(day, part, False) for day, loss in history.losses.items() for part in loss.parts]
    in_force = max((part_date for part_date, *_ in dated if part_date <= kept_from), default=date.min)
    for part_date, part, is_refused in dated:
        is_current_snapshot = source.role is Role.ITEMS or (source.role is Role.USERS and part_date >= in_force)
        kept = (piece for piece in part.slices if is_current_snapshot or piece.day >= kept_from)
        yield from (piece.partition for piece in kept if piece.partition)
        if part.rejected_partition and (is_current_snapshot or is_refused or not _is_past(part, part_date, kept_from)):
            yield part.rejected_partition
