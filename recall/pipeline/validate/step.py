"""Validate a batch's staged rows before any of them is visible."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import date
from importlib import import_module

from pydantic import TypeAdapter

from recall.core.days import describe
from recall.core.fingerprint import fingerprint
from recall.core.names import ALL, RETRIEVED
from recall.core.queries import query
from recall.core.units import Kind, Ledger
from recall.core.wording import counted
from recall.pipeline.context import StepContext
from recall.pipeline.inputs import UNIT_COLUMNS, BatchInputs, batch_inputs
from recall.pipeline.validate.id_schemes import KnownIds, changed_scheme
from recall.pipeline.validate.results import Validation
from recall.pipeline.validate.suite_files import SuiteFile
from recall.planning.batches import Batch
from recall.planning.entries import counts_alike

logger = logging.getLogger(__name__)

_STORED = TypeAdapter(Validation)
_KNOWN_IDS, _BY_DAY = "known_ids.json", TypeAdapter(dict[date, KnownIds])


@contextmanager
def importing_checks(context: StepContext) -> Iterator[None]:
    """Imports Great Expectations on another core, while the caller waits for DuckDB or a database."""
    with ThreadPoolExecutor(1) as thread:
        # The import hides pyspark for a while. What is staged has most likely been checked by an earlier task.
        if not context.settings.spark and not context.workspace.partitions(["staged"]):
            thread.submit(import_module, "recall.pipeline.validate.checker")
        yield


def validate(
    context: StepContext, batches: Iterable[Batch], ledger: Ledger, suites: Sequence[SuiteFile], *, force: bool
) -> list[Validation]:
    """Changed files may not halve the ledger's counts. Results are staged too, so that loading need not check again."""
    validations, results = [], []
    for batch in batches:
        published = [
            (unit.day, unit.stage, unit.signal, *entry.counts_left)
            for unit, decision in batch.due.items()
            if unit.kind.is_recall and not force and (entry := ledger.get(unit)) and counts_alike(entry, decision)
        ]
        partition = batch.staged(f"{fingerprint(force, published, [tuple(map(str, unit)) for unit in batch.due])}.json")
        if saved := context.workspace.read_state(partition, _STORED):
            validations.append(saved)
            continue

        from recall.pipeline.validate.checker import check_batch  # Great Expectations takes seconds to import.
        from recall.pipeline.validate.id_overlap import IdComparison

        with batch_inputs(context, batch) as inputs:
            comparison = IdComparison(context, inputs)
            backward = (each for each in batch.due.values() if each.unit.kind is Kind.BACKWARD)
            mismatches = [
                (each.unit.day, each.unit.stage, each.unit.signal, *mismatch)
                for each in backward
                for mismatch in comparison.mismatches(each)
            ]
            mismatches += [
                (day, RETRIEVED, ALL, True, said)
                for day, said in _changed_schemes(context, batch, inputs, force).items()
            ]
            inputs.add("published", f"{UNIT_COLUMNS}, covered bigint, matches bigint", published)
            inputs.add("forgotten", "users bigint", [(len(context.workspace.forgotten),)])
            inputs.add("mismatches", f"{UNIT_COLUMNS}, is_misspelt boolean, advice varchar", mismatches)
            validations.append(check_batch(context.db, batch, inputs, suites))
        context.workspace.write(partition, _STORED.dump_json(validations[-1]))
        results += validations[-1].results
    if results:
        logger.info("Ran %s: %d failed.", counted(len(results), "check"), sum(not each.success for each in results))
    return validations


def _changed_schemes(context: StepContext, batch: Batch, inputs: BatchInputs, force: bool) -> dict[date, str]:
    """The days that pass are remembered, and give the input `days_with_known_ids`."""
    bases = {unit.day: each.evidence[0].retrievals.window for unit, each in batch.due.items() if unit.is_base}
    passed, changed = context.workspace.read_state(_KNOWN_IDS, _BY_DAY) or {}, {}
    for day, *counts in sorted(context.db.rows(query("validate/known_ids", inputs))) if bases else ():
        if bases.get(day):
            own = KnownIds(bases[day][-1].events, *counts)
            if not force and (reason := changed_scheme(day, own, passed)):
                changed[day] = reason
            else:
                passed[day] = own
    if bases:
        context.workspace.write(_KNOWN_IDS, _BY_DAY.dump_json(passed))
    inputs.add(
        "days_with_known_ids", "day date", [(day,) for day, own in passed.items() if own.users and own.items][:1]
    )
    return changed


def log_warnings(validations: Sequence[Validation]) -> None:
    warnings = [warning for each in validations for warning in each.warnings]
    for message in dict.fromkeys(message for _, message in warnings):
        logger.warning("%s: %s", describe(day for day, said in warnings if said == message), message)
