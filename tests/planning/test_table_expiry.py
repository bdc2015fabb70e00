"""Which of a table's changes are expiry. A file is a list of its rows' days and hours."""

from collections import Counter
from datetime import date

import pytest

from recall.planning.table_expiry import losses_after
from recall.sources import UNDATED
from recall.sources.catalog import Delivery, History, counted_pieces
from recall.sources.profile import Profile, Slice


def rows(*days, hours=range(24), each=1):
    return [(day, hour) for day in days for hour in hours for _ in range(each)]


@pytest.fixture
def after(project):
    """Takes the table's states in turn. Gives the events that count on each day, and the days that are frozen."""
    [source] = project.settings.relevant_logs[0].sources

    def profile(file):
        slices = []
        for day in sorted({day for day, _ in file}):
            hours = Counter(hour for own, hour in file if own == day)
            own = (date(2026, 3, day), hours.total(), 0, 0, (), False, 24 * day + min(hours), 24 * day + max(hours))
            slices.append(Slice(*own, hours={"": dict(hours)}))
        days = tuple(each.day for each in slices)
        return Profile(str(file), "", source.reader_hash, days_seen=days, slices=tuple(slices))

    def counts(*states, unread=()):
        history, events = History(), Counter()
        for files in states:
            now = Delivery(tuple(map(profile, files)), is_table=True, days_unread=unread)
            history.losses = losses_after(source, history, now, elsewhere=(), counts_from=date.min)
            history.deliveries[UNDATED] = now
        for piece, _ in counted_pieces(source, history):
            events[piece.slice.day.day] += piece.slice.events
        return events, [day.day for day, loss in history.losses.items() if loss.on_purpose]

    return counts


def test_deleting_the_user_who_begins_every_day_is_a_correction(after):
    assert after([rows(1, 2)], [rows(1, 2, hours=range(1, 24))]) == ({1: 23, 2: 23}, [])


def test_a_few_first_rows_have_expired_only_if_the_table_rolls(after):
    assert after([rows(1, 2)], [rows(1, 2)[2:]])[0][1] == 22
    assert after([rows(1, 2)], [rows(1, 2)[2:], rows(3)])[0][1] == 24
    assert after([rows(1, 2)], [rows(1, 2)[26:]])[0][2] == 24
    assert after([rows(1, 2)], [rows(1, 2)[20:]], [rows(1, 2)[22:]])[0][1] == 24


def test_a_cut_is_expiry_though_a_user_was_deleted_too(after):
    left = rows(1, hours=range(6, 24), each=10)[:-1] + rows(2, each=10)[1:]
    assert after([rows(1, 2, each=10)], [left]) == ({1: 240, 2: 239}, [])


def test_overwriting_the_oldest_day_with_later_rows_is_a_correction(after):
    assert after([rows(1, hours=[8, 9]), rows(2)], [rows(1, hours=[10]), rows(2)]) == ({1: 1, 2: 24}, [])


def test_only_the_first_day_that_is_left_can_be_cut(after):
    evening = rows(1, hours=[22, 23])
    assert after([rows(1, 2)], [evening + rows(2)], [evening + rows(2)[1:]]) == ({1: 24, 2: 23}, [])


def test_dropping_a_partition_is_expiry_though_late_rows_of_its_day_are_left(after):
    first, second = [*rows(1), (2, 5)], [(1, 0), (1, 9), *rows(2)]
    assert after([first, second, rows(3)], [second, rows(3)], [rows(3)]) == ({1: 26, 2: 25, 3: 24}, [])


def test_dropping_one_providers_partitions_is_a_correction(after):
    ours, theirs = [rows(1), rows(2)], [rows(1, each=2), rows(2, each=2)]
    assert after(ours + theirs, ours) == ({1: 24, 2: 24}, [])
    assert after([rows(1, 1, 2, 3), rows(1, 2, 2, 3)], [rows(1, 2, 2, 3)]) == ({1: 24, 2: 48, 3: 24}, [])


def test_a_late_row_adds_to_an_expired_day_and_a_restore_replaces_it(after):
    states = [rows(1), rows(2)], [rows(2)], [[(1, 3)], rows(2)]
    assert after(*states)[0][1] == after(*states, [rows(2)])[0][1] == 25
    assert after(*states, [rows(1)[:20], rows(2)])[0][1] == 20


def test_a_late_row_does_not_restore_a_day_that_is_cut(after):
    assert after([rows(1, 2)], [rows(1, 2)[20:]], [rows(1, 2)[20:], [(1, 0)]])[0][1] == 24


def test_a_hole_freezes_unless_the_day_was_small_or_retention_reaches_it(after):
    assert after([rows(1, 2, 3)], [rows(1, 3)]) == ({1: 24, 2: 24, 3: 24}, [2])
    assert after([rows(1, 2, 3)], [rows(1, 3)], [rows(3)]) == ({1: 24, 2: 24, 3: 24}, [])
    assert after([rows(1, 2, 3, hours=[8])], [rows(1, 3, hours=[8])]) == ({1: 1, 3: 1}, [])
    assert after([rows(2, 3)], [rows(3)], unread=(date(2026, 3, 1),))[1] == [2]
