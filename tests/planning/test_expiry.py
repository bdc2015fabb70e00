"""What parts that are gone mean, from tables of listings. An event is its day times 100 plus its hour."""

from collections import Counter
from datetime import date

import pytest

from recall.planning.expiry import losses_after
from recall.sources import UNDATED
from recall.sources.catalog import Delivery, History, counted_pieces
from recall.sources.profile import Profile, Slice

DATED, FOLDER = {"path": "c/{day}/*"}, {"path": "c/*"}
QUERY = {"url": "sqlite://", "query": "select :start, :end"}


def on(day, first=0, last=9):
    return [100 * day + hour for hour in range(first, last + 1)]


def profile(source, name, events):
    by_day = {day: [each for each in events if each // 100 == day] for day in sorted({each // 100 for each in events})}
    slices = tuple(
        Slice(date(2026, 3, day), len(own), 0, sum(each**3 for each in own), (), False, min(own), max(own))
        for day, own in by_day.items()
    )
    return Profile(name, repr(events), source.reader_hash, days_seen=tuple(each.day for each in slices), slices=slices)


def after(project, spec, *listings):
    """Each day's events, and the days with nothing left. A listing is by name, which starts with its date."""
    [source] = project.set(relevant={"click": spec}).settings.relevant_logs[0].sources
    history, files = History(), {}
    for changes in listings:
        files = {name: events for name, events in (files | changes).items() if events is not None}
        dates = {name: date(2026, 3, int(name[0])) if source.spec.dated else UNDATED for name in files}
        for each in sorted({*dates.values(), *history.deliveries}):
            found = [profile(source, name, events) for name, events in files.items() if dates[name] == each]
            history.losses = losses_after(source, history, each, found)
            history.deliveries[each] = Delivery(tuple(found))
    events = Counter()
    for piece, _ in counted_pieces(source, history):
        events[piece.slice.day.day] += piece.slice.events
    return dict(events), [day.day for day, loss in sorted(history.losses.items()) if loss.on_purpose]


HALVES = {f"{day}{half}": on(day, *hours) for day in (1, 2, 3) for half, hours in (("a", (0, 4)), ("b", (5, 9)))}
WHOLE = {1: 10, 2: 10, 3: 10}


def gone(*names):
    return dict.fromkeys(names)


FILES = {
    "the oldest date, in part": ([gone("1a")], {}, []),
    "dates in order": ([gone("1a", "1b"), gone("2a")], {}, []),
    "after a date that has begun": ([gone("1a"), gone("2b")], {}, []),
    "a file of a later date": ([gone("2a")], {2: 5}, []),
    "which does not come back when retention gets there": ([gone("2a"), gone("1a", "1b")], {2: 5}, []),
    "all of a later date": ([gone("2a", "2b")], {}, [2]),
    "until retention gets there": ([gone("2a", "2b"), gone("1a", "1b")], {}, []),
    "or anything is delivered": ([gone("2a", "2b"), {"2c": on(2, 0, 0)}], {2: 1}, []),
    "a rewrite": ([gone("1a", "1b"), {"1c": on(1, 0, 5)}], {1: 6}, []),
    "a rewrite in steps": ([gone("1a", "1b"), {"1c": on(1, 0, 2)}, {"1d": on(1, 3, 6)}], {1: 7}, []),
    "late rows": ([gone("1a", "1b"), {"1c": on(1, 20, 23)}], {1: 14}, []),
    "late rows of exactly half": ([gone("1a", "1b"), {"1c": on(1, 3, 7)}], {1: 15}, []),
    "late rows beside what is left": ([gone("1a"), {"1c": on(1, 20, 23)}], {1: 14}, []),
    "a renamed file": ([gone("1a"), {"1c": on(1, 0, 4)}], {}, []),
    "a restored file": ([gone("1a", "1b"), {"1a": on(1, 0, 4)}], {}, []),
    "compaction, and then the originals go": ([{"1c": on(1)}, gone("1a"), gone("1b")], {}, []),
    "compaction of a later date": ([{"2c": on(2)}, gone("2a", "2b")], {}, []),
    "a correction of the oldest date": ([{"1a": on(1, 3, 4)}], {1: 7}, []),
}


@pytest.mark.parametrize("spec", [DATED, FOLDER], ids=["dated", "undated"])
@pytest.mark.parametrize("case", FILES)
def test_files(project, spec, case):
    listings, events, removed = FILES[case]
    assert after(project, spec, HALVES, *listings) == (WHOLE | events, removed)


@pytest.mark.parametrize("spec", [DATED, FOLDER], ids=["dated", "undated"])
@pytest.mark.parametrize("case", [case for case in FILES if "come back" not in case])
def test_a_run_between_the_steps_makes_no_difference(project, spec, case):
    listings = FILES[case][0]
    at_once = {name: events for listing in listings for name, events in listing.items()}
    assert after(project, spec, HALVES, at_once) == after(project, spec, HALVES, *listings)


@pytest.mark.parametrize(
    ("versions", "events"),
    [
        pytest.param([on(2) + on(3)], {}, id="sheds a day"),
        pytest.param([on(2, 3) + on(3), on(2, 8) + on(3), on(3)], {}, id="sheds hours"),
        pytest.param([on(1, 3) + on(2) + on(3) + on(4)], {4: 10}, id="sheds its first hours as it grows"),
        pytest.param([on(1, 3) + on(2) + on(3)], {1: 7}, id="its first day is corrected"),
        pytest.param([on(1) + on(2, 3) + on(3)], {2: 7}, id="a later day is corrected"),
        pytest.param([on(1) + on(3)], {2: None}, id="a later day is corrected away"),
        pytest.param([[], on(2, 2) + on(3)], {}, id="is empty for a moment"),
        pytest.param([[205, *on(3)]], {}, id="keeps a late row"),
        pytest.param([on(3), on(1) + on(2, 0, 8) + on(3)], {2: 9}, id="is exported again in full"),
    ],
)
def test_a_rolling_file(project, versions, events):
    listings = [{"all": rows} for rows in (on(1) + on(2) + on(3), *versions)]
    assert after(project, FOLDER, *listings) == ({day: n for day, n in (WHOLE | events).items() if n}, [])


def test_a_rolling_export_with_a_new_name_each_day(project):
    listings = {"x": on(1) + on(2) + on(3)}, {"x": None, "y": on(2, 3) + on(3) + on(4)}
    assert after(project, FOLDER, *listings) == (WHOLE | {4: 10}, [])


def test_a_stray_row_in_an_expired_file_still_counts(project):
    assert after(project, FOLDER, HALVES | {"1a": [*on(1, 0, 4), 320]}, gone("1a")) == (WHOLE | {3: 11}, [])


@pytest.mark.parametrize(
    ("answers", "events", "removed"),
    [
        pytest.param([{"1": []}, {"2": on(2, 4)}, {"2": []}], {}, [], id="oldest first"),
        pytest.param([{"2": []}], {}, [2], id="a later day is emptied"),
        pytest.param([{"2": on(2, 4)}], {2: 6}, [], id="a later day is corrected"),
        pytest.param([{"1": []}, {"1": on(1, 0, 7)}], {1: 8}, [], id="rewritten"),
        pytest.param([{"1": []}, {"1": on(1, 22, 23)}], {1: 12}, [], id="late rows"),
    ],
)
def test_a_query(project, answers, events, removed):
    assert after(project, QUERY, {str(day): on(day) for day in (1, 2, 3)}, *answers) == (WHOLE | events, removed)
