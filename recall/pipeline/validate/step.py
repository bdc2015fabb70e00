"""Validate a batch's staged rows before any of them is visible."""

import logging
from collections.abc import Iterable, Sequence

from pydantic import TypeAdapter

from recall.core.days import describe
from recall.core.fingerprint import fingerprint
from recall.core.units import Kind, Ledger
from recall.core.wording import counted
from recall.pipeline.context import StepContext
from recall.pipeline.inputs import UNIT_COLUMNS, batch_inputs
from recall.pipeline.validate.id_overlap import IdComparison
from recall.pipeline.validate.results import Validation
from recall.pipeline.validate.suite_files import SuiteFile
from recall.planning.batches import Batch
from recall.planning.entries import counts_alike

logger = logging.getLogger(__name__)

_STORED = TypeAdapter(Validation)


def validate(
    context: StepContext, batches: Iterable[Batch], ledger: Ledger, suites: Sequence[SuiteFile]
) -> list[Validation]:
    """Changed files may not halve the ledger's counts. Results are staged too, so that loading need not check again."""
    validations, results = [], []
    for batch in batches:
        published = [
            (unit.day, unit.stage, unit.signal, entry.covered, entry.matches)
            for unit, decision in batch.due.items()
            if unit.kind.is_recall and (entry := ledger.get(unit)) and counts_alike(entry, decision)
        ]
        partition = batch.staged(f"{fingerprint(published, [tuple(map(str, unit)) for unit in batch.due])}.json")
        if saved := context.workspace.read_state(partition, _STORED):
            validations.append(saved)
            continue

        from recall.pipeline.validate.checker import check_batch  # Great Expectations takes seconds to import.

        with batch_inputs(context, batch) as inputs:
            comparison = IdComparison(context, inputs)
            backward = (each for each in batch.due.values() if each.unit.kind is Kind.BACKWARD)
            mismatches = [
                (each.unit.day, each.unit.stage, each.unit.signal, *mismatch)
                for each in backward
                for mismatch in comparison.mismatches(each)
            ]
            inputs.add("published", f"{UNIT_COLUMNS}, covered bigint, matches bigint", published)
            inputs.add("mismatches", f"{UNIT_COLUMNS}, is_misspelt boolean, advice varchar", mismatches)
            validations.append(check_batch(context.db, batch, inputs, suites))
        context.workspace.write(partition, _STORED.dump_json(validations[-1]))
        results += validations[-1].results
    if results:
        logger.info("Ran %s: %d failed.", counted(len(results), "check"), sum(not each.success for each in results))
    return validations


def log_warnings(validations: Sequence[Validation]) -> None:
    warnings = [warning for each in validations for warning in each.warnings]
    for message in dict.fromkeys(message for _, message in warnings):
        logger.warning("%s: %s", describe(day for day, said in warnings if said == message), message)
