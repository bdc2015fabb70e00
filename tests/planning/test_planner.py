"""The planner and arrival, called directly on catalogs that are written as tables."""

from datetime import UTC, date, datetime

import pytest

from recall.core.units import Kind, State, Unit
from recall.planning.arrival import Arrivals
from recall.planning.entries import published_entry
from recall.planning.planner import Facts, make_plan
from recall.planning.scope import Scope
from recall.sources import UNDATED
from recall.sources.catalog import DayPart, Delivery, History, Kept
from recall.sources.profile import READING_RULES, Profile, Slice
from support.project import march

NOW = datetime(2026, 3, 7, 12, tzinfo=UTC)
SETTINGS = {
    "start": march(1),
    "end": None,
    "repeat_days": 1,
    "relevant": {"click": {"path": "c/{day}"}},
    "retrieved": {"path": "r/{day}"},
    "stages": {"sent": {"path": "s/{day}"}},
    "signals": {"reply": {"maturity_days": 2, "log": {"path": "y/{day}"}}},
}
LETTERS = {State.DUE: "D", State.PUBLISHED: "P", State.WAITING: "W", State.BLOCKED: "B", State.FROZEN: "F"}
LETTERS |= {State.SKIPPED: "S"}


def day(number):
    return date(2026, 3, number)


def part(source, *days, digest=1):
    slices = tuple(
        Slice(day(n), 1, digest, digest, ("p",), False, 0, 0, f"events/{source.log}{n}", {"p": {12: 1}}) for n in days
    )
    return Profile(
        f"{source.log}{days}", "1", source.reader_hash, READING_RULES, days_seen=tuple(map(day, days)), slices=slices
    )


def catalog(settings, **logs):
    """A letter for each day from the 1st: there, changed, missing, refused, empty, expired or taken on purpose."""
    histories = {}
    for log in settings.logs:
        [source], history = log.sources, History()
        for number, letter in enumerate(logs.get(log.name, "oooooo"), 1):
            own = (part(source, *[number] * (letter != "0"), digest=2 if letter == "c" else 1),)
            if letter in "oc0r":
                history.deliveries[day(number)] = Delivery(own, refusal="It is refused." if letter == "r" else None)
            elif letter in "xt":
                parts = (DayPart(day(number), own[0], own[0].slices),)
                history.kept[day(number)] = Kept(parts, letter == "x", None if letter == "x" else "Restore it.")
        histories[source.id] = history
    return histories


def plan(project, logs, *, published=False, scope=None, **changes):
    """With `published`, everything was published from whole logs before the settings and the logs changed."""
    settings, ledger = project.set(**SETTINGS).settings, {}
    stored = {f"events/{log.name}{number}" for log in settings.logs for number in range(1, 7)}
    for each in (
        make_plan(settings, Scope(), Facts(NOW, catalog(settings), stored, {}, "", {}, 1)).due if published else ()
    ):
        ledger[each.unit] = published_entry(each, None, {}, None, 1, NOW)
        stored |= set(each.partitions)
    settings = project.set(**changes).settings
    return make_plan(settings, scope or Scope(), Facts(NOW, catalog(settings, **logs), stored, ledger, "", {}, 1))


def states(plan, **unit):
    """A letter for each of the days 2 to 6, or a dot where the unit is not due."""
    decisions = (plan.decisions.get(Unit(day(number), **unit)) for number in range(2, 7))
    return "".join(LETTERS[each.state] if each else "." for each in decisions)


def all_states(plan):
    return " ".join(
        states(plan, **unit) for unit in ({}, {"stage": "sent"}, {"signal": "reply"}, {"kind": Kind.FORWARD})
    )


@pytest.mark.parametrize(
    ("logs", "expected", "code"),
    [
        ({}, "DDDDD DDDDD DDD.. DDDD.", 0),
        ({"retrieved": "oo-ooo"}, "DWWDD DWWDD DWW.. WWWD.", 3),
        ({"click": "ooooo-"}, "DDDDW DDDDW DDD.. DDDW.", 3),
        ({"sent": "oo-ooo"}, "DDDDD DWWDD DDD.. DDDD.", 3),
        ({"reply": "oooo-o"}, "DDDDD DDDDD DWW.. DDDD.", 3),
        ({"retrieved": "oo0ooo"}, "DBBDD DBBDD DBB.. BBBD.", 4),
        ({"click": "oo0ooo"}, "DDDDD DDDDD DDD.. DDDD.", 0),
        ({"click": "oorooo", "retrieved": "ooo-oo"}, "DBBWD DBBWD DBB.. BBBW.", 4),
        ({"retrieved": "xooooo"}, "WDDDD WDDDD WDD.. WDDD.", 3),
        ({"click": "xxoooo"}, "DDDDD DDDDD DDD.. DDDD.", 0),
    ],
)
def test_a_first_run(project, logs, expected, code):
    made = plan(project, logs)
    assert (all_states(made), made.exit_code) == (expected, code)


@pytest.mark.parametrize(
    ("logs", "changes", "expected"),
    [
        ({}, {}, "PPPPP PPPPP PPP.. PPPP."),
        ({"retrieved": "oocooo"}, {}, "PDDPP PPPPP PDD.. DDDP."),
        ({"sent": "oocooo"}, {}, "PPPPP PDDPP PPP.. PPPP."),
        ({"reply": "oooooc"}, {}, "PPPPP PPPPP PPD.. PPPP."),
        ({"retrieved": "xxoooo", "click": "xxoooo"}, {}, "PPPPP PPPPP PPP.. PPPP."),
        ({"retrieved": "xcoooo"}, {}, "DDPPP PPPPP DDP.. DDPP."),
        ({"retrieved": "xooooo", "click": "ocoooo"}, {}, "FDPPP FDPPP FDD.. FDPP."),
        ({"retrieved": "ooooot"}, {}, "PPPPF PPPPF PPP.. PPPF."),
        ({"retrieved": "--oooo"}, {}, "FFPPP FFPPP FFP.. FFPP."),
        ({}, {"min_lead_seconds": 60}, "DDDDD DDDDD DDD.. DDDD."),
        ({"retrieved": "xooooo"}, {"min_lead_seconds": 60}, "FDDDD FDDDD FDD.. FDDD."),
        ({}, {"start": march(3)}, "..PPP ..PPP ..D.. ..PP."),
        ({"retrieved": "xooooo"}, {"start": march(3)}, "F.PPP F.PPP F.D.. F.PP."),
        ({}, {"retrieved": {"path": "r/{day}", "lost_days": march(3)}}, "PSSPP PSSPP PSS.. SSSP."),
    ],
)
def test_a_later_run(project, logs, changes, expected):
    assert all_states(plan(project, logs, published=True, **changes)) == expected


@pytest.mark.parametrize(
    ("logs", "published", "changes", "expected"),
    [
        ({"retrieved": "ooocoo"}, True, {}, ("..DD.", ".DDD.")),
        ({"retrieved": "oooooc"}, True, {}, ("..P.D", ".PPD.")),
        ({"retrieved": "ooooor"}, True, {}, ("..P.B", ".PPB.")),
        ({}, True, {"min_lead_seconds": 60}, ("FFDFF", "FFFF.")),
        ({}, False, {}, ("..D..", ".....")),
    ],
)
def test_a_backfill_takes_its_day_and_those_whose_logs_changed(project, logs, published, changes, expected):
    made = plan(project, logs, published=published, scope=Scope(start=day(4), end=day(4)), **changes)
    assert (states(made), states(made, kind=Kind.FORWARD)) == expected


def test_force_withdraws_what_a_run_would_keep(project):
    logs, later = {"retrieved": "xooooo"}, {"start": march(3)}
    assert Unit(day(2)) in plan(project, logs, published=True, **later).retained
    assert (
        Unit(day(2)) in plan(project, logs, published=True, scope=Scope(None, day(2), day(2), True), **later).withdrawn
    )


@pytest.mark.parametrize(
    ("log", "top", "rows_on", "expected"),
    [
        ({}, {}, (1, 2, 4), "...WWW"),
        ({"complete": True}, {}, (1, 2, 4), "......"),
        ({}, {"end": march(6)}, (1, 2), "......"),
        ({}, {}, (1, 2, 30), ".WWWWW"),
        ({"empty_days": march(4)}, {}, (1, 2), ".WW.WW"),
        ({"lost_days": march(2)}, {}, (1, 6), ".S...W"),
        ({"end": march(2)}, {}, (1, 2), ".W...."),
        ({}, {}, (), "WWWWWW"),
    ],
)
def test_the_arrival_of_an_undated_log(project, log, top, rows_on, expected):
    settings = project.set(**{"end": None} | top, relevant={"click": {"path": "c", **log}}).settings
    [click] = settings.relevant_logs
    deliveries = {UNDATED: Delivery((part(click.sources[0], *rows_on),))} if rows_on else {}
    arrivals = Arrivals(settings, {click.sources[0].id: History(deliveries)}, set(), NOW)
    days = arrivals.window(click, day(1), day(6))
    assert "".join(LETTERS[each.hold.state] if each.hold else "." for each in days) == expected
