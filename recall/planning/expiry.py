"""What it means that parts of a log are gone. Pure.

Retention takes the oldest first. So a part that is gone has expired only if the log's previous date is gone too, has
begun to expire, or does not exist. Otherwise it was removed on purpose.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date

from recall.settings import SourceConfig
from recall.sources import UNDATED
from recall.sources.catalog import Delivery, History, Loss, events_in, is_split_by_day, main_day, split_by_day
from recall.sources.profile import Profile


@dataclass(frozen=True)
class Change:
    """One date's parts before and after a listing."""

    before: Sequence[Profile]
    now: Sequence[Profile]
    expirable: Collection[str] = ()
    """The parts that retention could have reached."""
    corrected: Collection[str] = ()
    """The parts whose absence from the date is no loss, since they are still there to be read."""
    rolling: Collection[str] = ()
    """The parts that can lose their oldest rows and keep the rest: answers to queries, and files of several days."""
    follows_a_loss: bool = False
    replaced_by_any: bool = False
    """Whether any new part, however small, takes the place of what is lost."""


def loss_after(known: Loss, change: Change) -> Loss | None:
    """What the date has lost once the change is taken in."""
    now = {part.name: part for part in change.now}
    before = {part.name: part for part in change.before}
    missing = [part for part in change.before if part.name not in now and part.name not in known.remnants]
    contents_before = set(map(_content, [*missing, *known.parts]))
    changed = [part for part in change.now if not _is_same(before.get(part.name), part)]
    restored = {_content(part) for part in changed} & contents_before
    new = [part for part in changed if _content(part) not in restored]

    earlier = [part for part in known.parts if _content(part) not in restored]
    gone = [part for part in missing if _content(part) not in restored and part.name not in change.corrected]
    lost, gone = ([], [*earlier, *gone]) if known.on_purpose else (earlier, gone)
    lost += [part for part in gone if part.name in change.expirable]
    lost += [
        before[part.name]
        for part in new
        if part.name in before and part.name in change.expirable and part.name not in known.remnants
        if _is_remnant(part, [before[part.name]], change, is_known=False, is_lenient=change.follows_a_loss)
    ]
    if not lost:
        return Loss(tuple(gone), on_purpose=True) if gone and not now else None

    remnants = {name for name in known.remnants if name in now and now[name] not in changed}
    for part in new:
        own = [each for each in lost if each.name == part.name]
        was_cut = part.name in known.remnants or before.get(part.name) in own
        if _is_remnant(part, own or lost, change, is_known=was_cut, is_lenient=was_cut):
            remnants.add(part.name)
        elif own and 2 * events_in([part]) > events_in(own):
            lost = [each for each in lost if each not in own]
    newer = {name for name in (*known.newer, *(part.name for part in new)) if name in now} - remnants
    counted = [part for part in change.now if part.name not in remnants]
    if not lost or _is_replaced(lost, counted, newer, change.replaced_by_any):
        return None
    return Loss(tuple(lost), False, frozenset(newer), frozenset(remnants))


def _is_replaced(lost: Sequence[Profile], live: Sequence[Profile], newer: set[str], by_any: bool) -> bool:
    """By new parts with over half as many events, or by the same events in other files, as after compaction."""
    if any(_total(parts) == _total(lost) for parts in [live, *([part] for part in live)] if parts):
        return True
    new = [part for part in live if part.name in newer]
    if not new or by_any or not events_in(lost):
        return bool(new)
    if 2 * events_in(new) <= events_in(lost):
        return False
    # While old parts are left, a late part for other hours is no rewrite of the few that have expired.
    (first, last), (lost_first, lost_last) = _span(new), _span(lost)
    return len(new) == len(live) or (first <= lost_last and lost_first <= last)


def _is_remnant(part: Profile, whole: Sequence[Profile], change: Change, *, is_known: bool, is_lenient: bool) -> bool:
    """Whether a rolling part is what is left once the first rows are cut: it starts later, and ends as before.

    Rows are cut in the order of their arrival, so once retention has reached the day, any fewer rows will do.
    """
    if part.name not in change.rolling or not events_in(whole):
        return False
    if any(each.reader_hash != part.reader_hash for each in whole):
        return is_known
    if not part.slices:
        return is_lenient
    (first, last), (whole_first, whole_last) = _span([part]), _span(whole)
    return events_in([part]) < events_in(whole) and (is_lenient or whole_first < first <= whole_last <= last)


def _is_same(before: Profile | None, now: Profile) -> bool:
    return before is not None and (before.version == now.version or now.has_the_events_of(before))


def _content(part: Profile) -> object:
    return tuple((piece.day, piece.events, piece.digest) for piece in part.slices) or part.name


def _total(parts: Iterable[Profile]) -> tuple[int, int]:
    slices = [piece for part in parts for piece in part.slices]
    return sum(piece.events for piece in slices), sum(piece.digest for piece in slices)


def _span(parts: Sequence[Profile]) -> tuple[int, int]:
    slices = [piece for part in parts for piece in part.slices]
    return min(piece.first_at for piece in slices), max(piece.last_at for piece in slices)


def previous_date(source: SourceConfig, history: History, part_date: date) -> date | None:
    """The last earlier date that has or had anything."""
    dates = sorted((day for day in {*history.deliveries, *history.losses} if day < part_date), reverse=True)
    held = (day for day in dates if day in history.losses or _present(source, history.deliveries[day].live))
    return next(held, None)


def _present(source: SourceConfig, parts: Sequence[Profile]) -> list[Profile]:
    """A query always answers, so an empty answer stands for no part."""
    return [part for part in parts if part.days_seen or part.rows or not source.spec.query]


def losses_after(
    source: SourceConfig,
    history: History,
    part_date: date,
    found: Sequence[Profile],
    *,
    elsewhere: Collection[str] = (),
    counts_from: date = date.min,
) -> dict[date, Loss]:
    """The source's losses once `found` are its parts for a date. Call it for the oldest date first.

    `elsewhere` names parts that an earlier path found and that still exist. Rows from before `counts_from` have a
    wrong time, and must not hide that the oldest true day is gone.
    """
    delivery = history.deliveries.get(part_date, Delivery())
    if is_split_by_day(source):
        return _losses_by_day(history, delivery, found, elsewhere, counts_from)
    known = history.losses.get(part_date, Loss())
    before, now = _present(source, delivery.live), _present(source, found)
    if not known.parts and not source.spec.query and _names(before) <= _names(now):
        return history.losses
    previous = previous_date(source, history, part_date)
    is_reached = previous is None or previous in history.losses or (bool(known.parts) and not known.on_purpose)
    names = _names([*before, *known.parts, *now])
    # An edited query may rightly find nothing on a date that retention has not reached.
    edited = {
        part.name for part in before if source.spec.query and part.reader_hash != source.reader_hash and not is_reached
    }
    change = Change(
        before,
        now,
        expirable=names - set(elsewhere) if is_reached else (),
        corrected={*elsewhere, *edited},
        rolling=_names(before) if source.spec.query else (),
        follows_a_loss=previous in history.losses,
        replaced_by_any=source.role.is_snapshot or (delivery.inherited and _is_another_log(before, now)),
    )
    return _with(history.losses, part_date, loss_after(known, change))


def _losses_by_day(
    history: History, delivery: Delivery, found: Sequence[Profile], elsewhere: Collection[str], counts_from: date
) -> dict[date, Loss]:
    losses, there = history.losses, _names(found)
    before, now = split_by_day(delivery.live), split_by_day(found)
    rolling = {part.name for part in (*delivery.live, *found) if len(part.days_seen) > 1}
    rolling |= {name for loss in losses.values() for name in loss.remnants}
    gone = _names(delivery.live) - there - set(elsewhere)
    expired = _expired_files(delivery.live, found, gone, losses, counts_from)
    has_moved_on = bool(events_in(found) and events_in(delivery.live)) and _span(found)[1] > _span(delivery.live)[1]
    is_another_log = delivery.inherited and _is_another_log(
        *([p for day in each.values() for p in day] for each in (before, now))
    )

    previous = None
    for day in sorted({*before, *now, *losses}):
        known, own = losses.get(day, Loss()), now.get(day, [])
        is_reached = previous is None or previous in losses or (bool(known.parts) and not known.on_purpose)
        # On the first day of a file that has not grown, fewer rows are a correction.
        may_be_cut = previous in losses or known.parts or has_moved_on or not own
        cut = rolling & there if is_reached and may_be_cut else set()
        left_behind = _names(known.parts)
        change = Change(
            before.get(day, []),
            own,
            expirable=expired | cut | (left_behind if is_reached else set()),
            corrected={*elsewhere, *(there - cut)},
            rolling=rolling,
            follows_a_loss=previous in losses,
            replaced_by_any=is_another_log,
        )
        if known.parts or change.before != change.now:
            losses = _with(losses, day, loss_after(known, change))
        if day >= counts_from and (own or day in losses):
            previous = day
    return losses


def _expired_files(
    before: Sequence[Profile], now: Sequence[Profile], gone: set[str], losses: Collection[date], counts_from: date
) -> set[str]:
    """Among undated files, each is as old as its main day. A date whose files were replaced has not begun to expire."""
    names = _names(before)
    was, new = (_by_main_day(parts) for parts in (before, [part for part in now if part.name not in names]))
    expired, is_reached = set(), True
    for day in sorted({*was, *new, *losses}):
        own = [part for part in was.get(day, ()) if part.name in gone]
        if is_reached:
            expired |= _names(own)
        has_lost = loss_after(Loss(), Change(own, new.get(day, []), expirable=gone)) is not None
        is_left = day in new or len(own) < len(was.get(day, ()))
        is_reached = day < counts_from or not is_left or (is_reached and (has_lost or day in losses))
    return expired


def _by_main_day(parts: Iterable[Profile]) -> dict[date, list[Profile]]:
    days: dict[date, list[Profile]] = {}
    for part in parts:
        days.setdefault(main_day(part) or date.min, []).append(part)
    return days


def _is_another_log(before: Sequence[Profile], now: Sequence[Profile]) -> bool:
    """Whether a changed path was a correction. Had the log only moved, some of its events would be the same."""
    return set(map(_content, before)).isdisjoint(map(_content, now))


def inherited(source: SourceConfig, old: History, was_dated: bool, still_exists: Collection[str]) -> History:
    """The history of a log's earlier path, for its new one. It holds no lost rows of a file that still exists."""
    deliveries = {day: replace(delivery, inherited=True) for day, delivery in old.deliveries.items()}
    losses = old.losses
    if was_dated != source.spec.dated:
        if source.role.is_snapshot:
            return History()
        live = [part for delivery in old.deliveries.values() for part in delivery.live]
        dated = split_by_day(live) if source.spec.dated else {UNDATED: live}
        # A part that is split must be read again, should the new path find it too.
        deliveries = {
            day: Delivery(tuple(replace(part, version="") for part in parts), inherited=True)
            for day, parts in dated.items()
        }
        lost = split_by_day(part for loss in losses.values() for part in loss.parts)
        losses = {day: Loss(tuple(parts)) for day, parts in lost.items()}
    if source.spec.dated:
        deliveries |= {day: Delivery(inherited=True) for day in losses if day not in deliveries}
    kept = {day: loss for day, loss in losses.items() if _names(loss.parts).isdisjoint(still_exists)}
    # The rows of those days stay published, but nothing is built on the old file's events.
    published = {day: 1 for day, loss in losses.items() if day not in kept and events_in(loss.parts)}
    return replace(old, deliveries=deliveries, losses=kept, published=old.published | published)


def _names(parts: Iterable[Profile]) -> set[str]:
    return {part.name for part in parts}


def _with(losses: dict[date, Loss], day: date, loss: Loss | None) -> dict[date, Loss]:
    if loss == losses.get(day):
        return losses
    return losses | {day: loss} if loss else {other: own for other, own in losses.items() if other != day}
