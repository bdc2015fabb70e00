"""The segments that an experiment's users were in when they entered."""

import numpy as np

from recall.core.limits import MAX_SEGMENTS
from recall.core.mix import Segments
from recall.core.queries import query, subquery
from recall.core.wording import counted
from recall.pipeline.activity import activity_bands
from recall.pipeline.aliases import Aliases
from recall.pipeline.context import StepContext
from recall.planning.entry_attributes import USER_ACTIVITY, EntryAttributes


def segments_at_entry(
    context: StepContext, assigned: str, attributes: EntryAttributes, aliases: Aliases
) -> tuple[dict[str, Segments], list[str]]:
    """By dimension, and notes on what is missing from them."""
    if not attributes.dimensions:
        return {}, []
    db, segments, notes = context.db, {}, []
    entrants = dict(db.rows(f"select entered_on, count(variant) from {assigned} group by all"))
    attributes = attributes.on(entrants)  # The assignments' other days are those of other experiments.
    [(size,)] = db.rows(f"select count(*) from {assigned}")
    from_snapshots = _snapshot_values(context, assigned, attributes, aliases)
    for dimension in attributes.dimensions:
        is_built_in = dimension in context.settings.activity_dimensions
        values = _activity_values(context, assigned, attributes, aliases) if is_built_in else from_snapshots
        sql = query("experiments/user_segments", assigned=assigned, entry_values=values)
        found = db.run(sql, dimension=dimension, limit=MAX_SEGMENTS + 1).fetchnumpy()
        if len(found["segment"]) > MAX_SEGMENTS:
            notes.append(f"There are no results by {dimension}, because it has over {MAX_SEGMENTS:,} values.")
            continue
        of_user = np.zeros(size, dtype=np.intp)
        for number, users in enumerate(found["users"]):
            of_user[users] = number
        segments[dimension] = Segments(list(found["segment"]), of_user)
        known = attributes.activity if is_built_in else attributes.snapshots
        if unknown := sum(users for day, users in entrants.items() if day not in known):
            who = f"{counted(unknown, 'user')} who entered on a day for which it is not on record"
            notes.append(f"{dimension} is (unknown) for {who}.")
    return segments, notes


def _snapshot_values(context: StepContext, assigned: str, attributes: EntryAttributes, aliases: Aliases) -> str:
    context.restore(piece for own in attributes.snapshots.values() for each in own for piece in each.pieces)
    by_day = {day: tuple(name for each in own for name in each.partitions) for day, own in attributes.snapshots.items()}
    numbers = {names: number for number, names in enumerate(dict.fromkeys([(), *by_day.values()]))}
    snapshots = " union all ".join(
        f"select {number} as snapshot_no, user_id, item_id, attributes from {context.partitions('events', names)}"
        for names, number in numbers.items()
    )
    in_force = context.db.values("day date, snapshot_no integer", [(day, numbers[own]) for day, own in by_day.items()])
    sql = query(
        "experiments/entry_values", assigned=assigned, in_force=in_force, snapshots=aliases.folded(f"({snapshots})")
    )
    return context.db.temporary(sql, dimensions=attributes.dimensions)


def _activity_values(context: StepContext, assigned: str, attributes: EntryAttributes, aliases: Aliases) -> str:
    days = context.db.values("day date", [(day,) for day in attributes.activity])
    asked = f"(select day, user_id from {assigned} join {days} on day = entered_on)"
    relevant = context.events(each for window in attributes.activity.values() for each in window)
    bands = activity_bands(USER_ACTIVITY, asked, aliases.folded(relevant), context.settings.lookback_days)
    return subquery("experiments/entry_bands", assigned=assigned, bands=bands)
