"""Validate a batch's staged rows before any of them is visible."""

import logging
from collections.abc import Sequence
from datetime import date

from pydantic import TypeAdapter

from recall.checks.results import Verdict
from recall.checks.suite_files import SuiteFile
from recall.fingerprint import fingerprint
from recall.planning.batches import Batch
from recall.planning.entries import counts_alike
from recall.planning.units import Kind, Ledger
from recall.steps.bench import Bench
from recall.steps.correspondence import IdComparison
from recall.steps.metrics import open_evidence
from recall.wording import counted

logger = logging.getLogger(__name__)

_STORED = TypeAdapter(Verdict)
Counts = list[tuple[date, str, str, int | None, int | None]]


def validate(
    bench: Bench, batches: Sequence[Batch], ledger: Ledger, suites: Sequence[SuiteFile], *, force: bool
) -> list[Verdict]:
    """Verdicts are kept beside the staged rows, so that the task that loads them need not check them again."""
    verdicts, results = [], []
    for batch in bench.track(batches, "Validating"):
        published = [] if force else _published_counts(batch, ledger)
        partition = batch.staged(f"{fingerprint(published, [tuple(map(str, unit)) for unit in batch.due])}.json")
        if saved := bench.workspace.read(partition):
            verdicts.append(_STORED.validate_json(saved))
            continue

        from recall.checks.batch import check_batch  # Great Expectations takes seconds to import.

        _open_tables(bench, batch, published)
        verdicts.append(check_batch(bench.duck, batch, suites))
        bench.workspace.write(partition, _STORED.dump_json(verdicts[-1]))
        results += verdicts[-1].results
    if results:
        logger.info("Ran %s: %d failed.", counted(len(results), "check"), sum(not each.success for each in results))
    return verdicts


def _published_counts(batch: Batch, ledger: Ledger) -> Counts:
    """The counts that changed files may not halve. Changed settings may."""
    return [
        (unit.day, unit.stage, unit.signal, entry.covered, entry.matches)
        for unit, decision in batch.due.items()
        if unit.kind.is_recall and (entry := ledger.get(unit)) and counts_alike(entry, decision)
    ]


def _open_tables(bench: Bench, batch: Batch, published: Counts) -> None:
    duck = bench.duck
    bench.open_staged(batch)
    open_evidence(bench, batch)
    duck.run("set variable direction = $direction", direction=batch.direction.value)
    duck.run("set variable lead_is_default = $default", default=bench.settings.min_lead_seconds is None)
    counts = {"day": "date", "stage": "varchar", "signal": "varchar", "covered": "bigint", "matches": "bigint"}
    duck.values("published", counts, published)
    duck.values("dataset_days", {"day": "date"}, [(each.unit.day,) for each in batch.of_kind(Kind.DATASET)])
    read = [each.volumes.events for each in batch.of_kind(Kind.VOLUME) if each.volumes and each.volumes.events]
    profiled = [(log_day.day, log_day.log.name, log_day.events) for log_day in read]
    _open_mismatches(bench, batch)
    duck.values("profiled", {"day": "date", "log": "varchar", "profiled": "bigint"}, profiled)


def _open_mismatches(bench: Bench, batch: Batch) -> None:
    comparison = IdComparison(bench)
    rows = [
        (unit.day, unit.stage, unit.signal, *mismatch)
        for unit, decision in batch.due.items()
        if unit.kind is Kind.BACKWARD
        for mismatch in comparison.mismatches(decision)
    ]
    columns = {"day": "date", "stage": "varchar", "signal": "varchar", "is_misspelt": "boolean", "advice": "varchar"}
    bench.duck.values("mismatches", columns, rows)
