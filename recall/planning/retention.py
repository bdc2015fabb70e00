"""Which of the workspace's partitions are still wanted."""

from collections.abc import Iterator
from datetime import date

from recall.core.units import Kind, Ledger
from recall.planning.partitions import deliveries_beside, values_beside
from recall.planning.plan import Plan
from recall.settings import Role, Settings, SourceConfig
from recall.sources.catalog import Catalog, History
from recall.workspace import PARTITION_NAME


def partitions_in_use(settings: Settings, catalog: Catalog, plan: Plan, ledger: Ledger) -> set[str]:
    """Of the days before `plan.kept_from`, only what holds no user id is among them."""
    by_day = [(unit.day, each.partitions) for unit, each in plan.decisions.items() if unit.kind is not Kind.FORWARD]
    by_day += [(unit.day, PARTITION_NAME.findall(entry.sources)) for unit, entry in ledger.items() if entry.sources]
    kept = {name for day, names in by_day if day >= plan.kept_from for name in names}
    counts = {name for _, names in by_day for name in names if not holds_user_ids(name)}
    copies = {name for source in settings.sources for name in _copies(source, catalog[source.id], plan)}
    return kept | counts | copies | {own for name in kept for own in (deliveries_beside(name), *values_beside(name))}


def holds_user_ids(partition: str) -> bool:
    return not partition.startswith("volumes/")


def _copies(source: SourceConfig, history: History, plan: Plan) -> Iterator[str]:
    parts = [(day, part, part.slices) for day, each in history.deliveries.items() for part in each.parts]
    parts += [] if source.role.is_wide else [part for kept in history.kept.values() for part in kept.parts]
    in_force = max((part_date for part_date, *_ in parts if part_date <= plan.kept_from), default=date.min)

    def is_kept(day: date, part_date: date) -> bool:
        if source.role.is_snapshot:
            return source.role in (Role.ITEMS, Role.ITEM_LINKS) or part_date >= in_force
        # An event that is dated far ahead is as old as its file. It is copied again if its day comes.
        return (day if day <= plan.newest_day else min(day, part_date)) >= plan.kept_from

    for part_date, part, slices in parts:
        yield from (piece.partition for piece in slices if piece.partition and is_kept(piece.day, part_date))
        is_refused = part_date in history.deliveries and history.deliveries[part_date].refusal
        if part.rejected_partition and (is_refused or is_kept(min(part.days_seen, default=part_date), part_date)):
            yield part.rejected_partition
