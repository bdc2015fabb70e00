"""The rule for a log that has changed, from tables of cases. A letter stands for each day, from March 1."""

from datetime import date

import pytest

from recall.planning.reconcile import Change, Retention, reconcile
from support.states import state

SHARES = {"o": 100, "+": 120, "-": 80, "h": 40, "s": 1, ".": 0}


def march(day):
    return date(2026, 3, day)


def outcomes(before, now, *, kept_days=None, lookback=1, last=None, **change):
    """Accepted, Expired, Missing or Short, or a space for a day that has not changed."""
    states = [[state(SHARES[letter], range(24) if letter != "s" else [0]) for letter in own] for own in (before, now)]
    changes = {
        march(day): Change(old, new, is_absent=not new.events, **change)
        for day, (old, new) in enumerate(zip(*states, strict=True), 1)
        if old != new
    }
    events = {march(day): own.events for day, own in enumerate(states[1], 1) if own.events}
    last = last or len(now)
    retention = Retention(march(last), kept_days, *[march(last - lookback)] * 2)
    verdicts = reconcile(changes, events, states[1][-1], retention)
    return "".join(verdicts[march(n)].outcome.name[0] if march(n) in verdicts else " " for n in range(1, len(now) + 1))


@pytest.mark.parametrize(
    ("before", "now", "expected"),
    [
        pytest.param("oooooooo", "..oooooo", "EE      ", id="by the day"),
        pytest.param("oooooooo", ".o-.oooo", "E EE    ", id="out of order"),
        pytest.param("oooooooo", "hhhh--oo", "EEEEEE  ", id="by the day of ingestion"),
        pytest.param("oooooooo", "--------", "EEEAAAAA", id="a clean-up"),
        pytest.param("oooooooo", "hhhhhhhh", "EEEAAAAA", id="a much smaller export"),
        pytest.param("oooooooo", "++++++++", "AAAAAAAA", id="a bigger export"),
        pytest.param("oooooooo", "ooo-.ooo", "   AM   ", id="beyond the old end"),
        pytest.param("oooooooo", "........", "EEEEEEEE", id="all of it"),
        pytest.param("sssooooo", "sss.--oo", "   EEE  ", id="stray rows before it"),
        pytest.param("ooo", "---", "EAA", id="never the newest day's lookback"),
    ],
)
def test_without_a_declared_retention(before, now, expected):
    assert outcomes(before, now) == expected


@pytest.mark.parametrize(
    ("now", "last", "expected"),
    [
        ("--------", 8, "EEEEAAAA"),
        ("ooo-.ooo", 8, "   EM   "),
        ("--------", 2, "EEEEAAAA"),
        ("oooooo-o", 20, "      E "),
    ],
)
def test_a_declared_retention_goes_by_age_alone(now, last, expected):
    assert outcomes("oooooooo", now, kept_days=5, last=last) == expected


def test_an_expiring_day_stays_so_until_it_is_whole_or_needed():
    assert outcomes("oooooooo", "oooo-+o-", was_expiring=True) == "    EA A"


def test_other_settings_lose_nothing_until_retention_has_begun():
    assert outcomes("oooooo", "------", has_same_settings=False) == "AAAAAA"
    assert outcomes("oooooo", ".-----", has_same_settings=False) == "EEEEAA"


def verdict_on(day, before, now, **change):
    events = {march(n): before.events for n in range(1, 9)} | {march(day): now.events}
    retention = Retention(march(8), None, march(7), march(7))
    return reconcile({march(day): Change(before, now, **change)}, events, before, retention)[march(day)].outcome.name


def files(*names, events=10, hours=range(24)):
    return state(files={name: state(events, hours) for name in names})


@pytest.mark.parametrize(
    ("day", "before", "now", "expected"),
    [
        pytest.param(5, state(), state(hours=range(15)), "SHORT", id="rewritten up to an hour"),
        pytest.param(5, state(2), state(2, hours=range(23)), "ACCEPTED", id="the users of a quiet hour are erased"),
        pytest.param(5, files(*"abcd"), files(*"xyz"), "SHORT", id="rewritten up to a shard"),
        pytest.param(5, files(*"abcd"), files("x", events=35), "ACCEPTED", id="compacted and cleaned"),
        pytest.param(5, files(*"abcd"), files(*"abc"), "ACCEPTED", id="a file is removed"),
        pytest.param(5, files("n/0", "s/0", "e/0"), files("n/0", "s/0"), "SHORT", id="a region is removed"),
        pytest.param(1, files(*"ab"), files("a"), "ACCEPTED", id="the originals of a compaction go"),
    ],
)
def test_a_correction_must_leave_the_day_whole(day, before, now, expected):
    assert verdict_on(day, before, now, has_lost_files=True) == expected


def test_late_rows_do_not_hide_that_a_file_has_expired():
    morning, evening, late = state(hours=range(12)), state(hours=range(12, 24)), state(70, hours=range(12, 24))
    before, now = state(files={"a": morning, "b": evening}), state(files={"b": evening, "c": late})
    assert verdict_on(1, before, now, has_lost_files=True) == "EXPIRED"
