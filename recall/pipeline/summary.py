"""Puts plans and their outcomes into words and small tables, for terminals and task logs alike."""

import logging
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from recall.core.days import between, describe, shift
from recall.core.names import ALL
from recall.core.rows import Row
from recall.core.units import Hold, Kind, State, Unit
from recall.core.wording import counted
from recall.pipeline.runner import Preview, RunResult
from recall.planning.plan import Decision, Plan
from recall.settings import Settings

logger = logging.getLogger(__name__)

_MAX_REASONS = 6


def log_outcome(outcome: RunResult) -> None:
    changes, plan = outcome.changes, outcome.plan
    for verb, units in (("Published", changes.published), ("Restated", changes.restated), ("Removed", changes.removed)):
        for line in _by_label(units):
            logger.info("%s %s.", verb, line)
    if changes.left_out:
        outside, total = map(sum, zip(*changes.left_out.values(), strict=True))
        said = f"{outside:,} of {counted(total, 'match', 'matches')} on {describe(changes.left_out)}"
        logger.info("Left out %s, which are outside the population.", said)
    if past := [unit.day for unit in plan.withdrawn if unit.kind is Kind.DATASET and unit.day < plan.kept_from]:
        logger.info("Removed the dataset's rows for %s, by dataset_retention_days.", describe(past))
    if not (changes.published or changes.restated or changes.removed):
        logger.info(
            "No recall has changed." if plan.first_day <= plan.last_day else "No reported day in range is over yet."
        )
    for line in _all_held_lines(plan):
        logger.warning("%s", line)


def log_step(plan: Plan) -> None:
    """What a step before `load` found: the units that go on to the next, and those that are held up."""
    held = _all_held_lines(plan)
    if due := _by_label(decision.unit for decision in plan.due if decision.unit.kind.is_reported):
        logger.info("This step is done. Due: %s.", "; ".join(due))
    else:
        logger.info("All that is not up to date is held up." if held else "Nothing is due or stale.")
    for line in held:
        logger.warning("%s", line)


def _all_held_lines(plan: Plan) -> list[str]:
    return [line for state in (State.FROZEN, State.WAITING, State.BLOCKED) for line in held_lines(plan, state)]


def held_lines(plan: Plan, state: State) -> list[str]:
    """A line for each log or check that holds units up, with its first reason and all the days that it holds."""
    groups: dict[str | None, list[Decision]] = defaultdict(list)
    for decision in plan.in_state(state):
        if state is State.FROZEN and decision.unit.day < plan.kept_from:
            continue  # That is what retention was asked to do.
        groups[(decision.hold and decision.hold.log) or decision.reason].append(decision)
    lines = []
    for held in list(groups.values())[:_MAX_REASONS]:
        label, days = Unit.root_of([decision.unit for decision in held])
        first, *others = dict.fromkeys(decision.reason for decision in held)
        also = f" `recall status` gives {counted(len(others), 'more reason')} in this log." if others else ""
        lines.append(f"{state.capitalize()}: {label} for {describe(days)}. {first}{also}")
    if len(groups) > _MAX_REASONS:
        lines.append(
            f"{state.capitalize()} for {counted(len(groups) - _MAX_REASONS, 'more reason')}: see `recall status`."
        )
    return lines


def status_rows(settings: Settings, preview: Preview) -> list[Row]:
    plan = preview.plan
    by_day: dict[date, list[Decision]] = defaultdict(list)
    for unit, decision in plan.decisions.items():
        if unit.kind.is_reported:
            by_day[unit.day].append(_as_last_found(decision, preview))
    rows = []
    for day in sorted({*between(plan.first_day, plan.last_day), *(unit.day for unit in plan.retained if unit.is_base)}):
        base, *others = sorted(by_day[day], key=lambda each: not each.unit.is_base)
        entry = preview.ledger.get(base.unit)
        held = {each.reason: each for each in reversed(others) if each.reason and each.reason != base.reason}
        due = [each.unit.label for each in others if each.state is State.DUE and base.state is not State.DUE]
        notes = [base.reason] if base.reason else []
        notes += [f"{each.unit.label} is {each.state}: {each.reason}" for each in reversed(held.values())]
        notes += [f"Due: {'; '.join(due[:3])}{' and more' if due[3:] else ''}."] if due else []
        rows.append(
            {
                "day": day,
                "status": "stale" if base.state is State.DUE and entry and entry.fingerprint else base.state.value,
                "revision": entry and entry.revision,
                "covered": entry and entry.covered,
                "matches": entry and entry.matches,
                "signals": ", ".join(_signal_state(settings, by_day[day], name) for name in settings.signals) or None,
                "reason": " ".join(notes) or None,
            }
        )
    return rows


def dry_run_rows(preview: Preview) -> list[Row]:
    rows = []
    for unit, decision in sorted(preview.plan.decisions.items()):
        if unit.kind.is_reported and decision.state is not State.PUBLISHED:
            entry = preview.ledger.get(unit)
            verb = "restate" if entry and entry.fingerprint else "publish"
            action = verb if decision.state is State.DUE else decision.state.value
            rows.append(
                {"day": unit.day, "direction": unit.kind.value, "stage": unit.stage, "signal": unit.signal}
                | {"action": action, "reason": decision.reason}
            )
    return rows


def _as_last_found(decision: Decision, preview: Preview) -> Decision:
    """Only a run can try the checks again, so a unit that failed one shows as blocked until then."""
    entry = preview.ledger.get(decision.unit)
    if decision.state is State.DUE and entry and entry.status == State.BLOCKED:
        hold = Hold(State.BLOCKED, f"{entry.reason} The next run tries again.")
        return replace(decision, state=hold.state, hold=hold)
    return decision


def _signal_state(settings: Settings, decisions: list[Decision], signal: str) -> str:
    day = decisions[0].unit.day
    if decision := next((each for each in decisions if each.unit == Unit(day, signal=signal)), None):
        return f"{signal} {decision.state}"
    closes = shift(day, settings.signals[signal].maturity_days)
    return f"{signal} never matures" if settings.end and closes > settings.end else f"{signal} matures after {closes}"


def _by_label(units: Iterable[Unit]) -> list[str]:
    days: dict[str, list[date]] = defaultdict(list)
    for unit in units:
        signal = f" of {unit.signal}" if unit.signal != ALL and unit.kind is Kind.BACKWARD else ""
        days["the drops" if unit.kind is Kind.DROPS else f"{unit.kind} recall{signal}"].append(unit.day)
    return [f"{label} for {describe(listed)}" for label, listed in days.items()]
