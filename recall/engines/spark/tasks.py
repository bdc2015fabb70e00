"""What an executor does with a file: `sql/extract/parse.sql` for the big logs, in Arrow."""

import json
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from recall.engines.duckdb.faults import faults_of_the_file
from recall.engines.duckdb.mapping import NOTHING, column_for, unmatched_columns
from recall.engines.duckdb.table import Column, hive_values
from recall.engines.duckdb.text import format_of
from recall.engines.spark import values
from recall.engines.spark.conditions import Condition
from recall.engines.spark.tables import Chunk, Opened, open_file
from recall.errors import UnreadableFile
from recall.limits import MAX_ID_BYTES, MAX_SLATE
from recall.markers import unmarked
from recall.settings import Role, SourceConfig
from recall.sources.files import locate, open_binary
from recall.sources.profile import SLATE_TOO_LONG

EVENTS = pa.schema(
    {
        "day": pa.date32(),
        "user_id": pa.string(),
        "item_id": pa.string(),
        "happened_at": pa.int64(),
        "provider": pa.string(),
        "rank": pa.int32(),
    }
)
PARSED = pa.schema(
    [
        *EVENTS,
        ("file_no", pa.int32()),
        ("outcome", pa.string()),
        ("starts_row", pa.bool_()),
        ("row_number", pa.int64()),
        ("culprit", pa.string()),
    ]
)
"""A rejected row has a `row_number` while it is among those kept. The outcome `note` has JSON about the whole file."""
REJECTED = ("malformed", "user", "item", "time", "provider")
Note = dict[str, object]
_MAX_REJECTED_KEPT = 1000


class Part(NamedTuple):
    """A share of a file's rows."""

    source: SourceConfig
    path: str
    part: int
    parts: int


def profiled_rows(file_no: int, part: Part) -> Iterator[pa.RecordBatch]:
    note: Note = {}
    return profiled(file_no, part.part, _of_file(part, note), note)


def profiled(file_no: int, part_no: int, batches: Iterator[pa.RecordBatch], note: Note) -> Iterator[pa.RecordBatch]:
    """Parsed rows in the shape of `PARSED`, and then the note that parsing them has filled in."""
    kept = 0
    try:
        for batch in batches:
            # Only a row's first fault counts, and only the first rejected rows come back to the driver.
            rejected = pc.is_in(batch["outcome"], pa.array(REJECTED))
            rank_among_rejected = pc.add(pc.cumulative_sum(rejected.cast(pa.int64())), kept)
            kept += rejected.true_count
            is_kept = pc.and_(rejected, pc.less_equal(rank_among_rejected, _MAX_REJECTED_KEPT))
            own = {name: pc.if_else(is_kept, batch[name], None) for name in ("row_number", "culprit")}
            own["file_no"] = pa.repeat(pa.scalar(file_no, pa.int32()), batch.num_rows)
            yield pa.record_batch([own[name] if name in own else batch[name] for name in PARSED.names], PARSED)
    except UnreadableFile as fault:
        note["error"] = str(fault)
    note_row = {"file_no": file_no, "outcome": "note", "row_number": part_no, "culprit": json.dumps(note)}
    yield pa.RecordBatch.from_pylist([note_row], PARSED)


def events_on(days: list[date], part: Part) -> Iterator[pa.RecordBatch]:
    return (events_among(batch, days) for batch in _of_file(part, {}))


def events_among(batch: pa.RecordBatch, days: list[date]) -> pa.RecordBatch:
    wanted = pc.and_(pc.equal(batch["outcome"], "event"), pc.is_in(batch["day"], pa.array(days, pa.date32())))
    return batch.select(EVENTS.names).filter(wanted)


def copied_events(address: str) -> Iterator[pa.RecordBatch]:
    with open_binary(address) as file:
        for batch in pq.ParquetFile(file).iter_batches(columns=EVENTS.names, use_threads=False):
            yield batch.select(EVENTS.names).cast(EVENTS)


def _of_file(part: Part, note: Note) -> Iterator[pa.RecordBatch]:
    yield from parsed(part, note, locate(part.source.folder, part.path), format_of(part.source, part.path))


def parsed(part: Part, note: Note, address: str, kind: str) -> Iterator[pa.RecordBatch]:
    source = part.source
    with faults_of_the_file(source, pa.ArrowException), open_file(source, address, kind, part.part, part.parts) as file:
        if not file:
            note["blank"] = kind != "jsonl"
            return
        parser = _Parser(source, file, part.path)
        note.update(absent=parser.condition.absent, unmatched=unmatched_columns(source, parser.table))
        yield from map(parser.parse, file.chunks([column for column in parser.columns if column not in parser.folders]))
        note["unended"] = file.lines and file.lines.unended


class _Parser:
    def __init__(self, source: SourceConfig, file: Opened, path: str) -> None:
        self._source = source
        self.folders = {Column(name, f"folder {i}"): value for i, (name, value) in enumerate(hive_values(path))}
        self.table = replace(file.table, columns=[*file.table.columns, *self.folders])
        self.condition = Condition(source, self.table)
        roles = ("user", "item", "time", "provider", "rank")
        chosen = {role: column_for(source, self.table, role, optional=role == "rank") for role in roles}
        self._roles = {role: column for role, column in chosen.items() if column is not NOTHING}
        self.columns = list({*self._roles.values(), *self.condition.columns})

    def parse(self, chunk: Chunk) -> pa.RecordBatch:
        source, size = self._source, len(chunk.row_numbers)
        found = chunk.values | {
            column: pa.repeat(pa.scalar(value, pa.string()), size) for column, value in self.folders.items()
        }
        raw = {role: found[column] for role, column in self._roles.items()}
        wanted, misfit = self.condition.evaluate(found, size)
        user = values.clean_text(raw["user"])
        instants = values.instants(raw["time"], source.zone, source.spec.time_format)
        has_rank = "rank" in raw and not self._roles["rank"].is_list
        rows = {
            "row_number": chunk.row_numbers,
            "day": values.days(instants, source.day_zone),
            "user_id": values.ids(raw["user"], user),
            "happened_at": instants,
            "provider": self._providers(raw, size),
            "rank": values.ranks(raw["rank"], source.spec.first_rank) if has_rank else pa.nulls(size, pa.int32()),
        }
        provider, malformed = (
            rows["provider"],
            misfit if chunk.malformed is None else pc.coalesce(chunk.malformed, misfit),
        )
        no_provider = pc.greater(pc.binary_length(provider), MAX_ID_BYTES).fill_null(source.role is Role.RETRIEVED)
        rows["outcome"], rows["culprit"] = pa.repeat("event", size), pa.nulls(size, pa.string())
        _judge(rows, "provider", no_provider, provider)
        _judge(rows, "time", instants.is_null(), raw["time"])
        _judge(rows, "user", rows["user_id"].is_null(), user)
        _judge(rows, "left out", pc.invert(wanted), None)
        _judge(rows, "malformed", malformed.is_valid(), malformed)
        return pa.record_batch(self._with_items(rows, raw["item"]))

    def _providers(self, raw: dict[str, pa.Array], size: int) -> pa.Array:
        if "provider" in raw:
            return values.provider_names(raw["provider"])
        fixed = self._source.spec.provider if self._source.role is Role.RETRIEVED else None
        return pa.repeat(pa.scalar(fixed and unmarked(fixed), pa.string()), size)

    def _with_items(self, rows: dict[str, pa.Array], items: pa.Array) -> dict[str, pa.Array]:
        separator = self._source.spec.item_separator
        if separator and items.type in (pa.string(), pa.large_string()):
            items = pc.split_pattern(items.fill_null(""), separator)
        is_slate = pa.types.is_nested(items.type)
        rows["starts_row"] = pa.repeat(True, len(items))
        if is_slate:
            rows, items = _unnested(rows, items)
        text = values.clean_text(items)
        rows["item_id"] = values.ids(items, text)
        unread = pc.and_(pc.equal(rows["outcome"], "event"), rows["item_id"].is_null())
        _judge(rows, "item", unread, text)
        if is_slate:
            _judge(rows, "gap", pc.and_(unread, pc.and_(text.is_null(), rows.pop("in_slate"))), None)
            _judge(rows, "gap", _is_later_fault(rows), None)
        return rows


def _judge(rows: dict[str, pa.Array], outcome: str, chosen: pa.Array, culprits: pa.Array | None) -> None:
    """A later judgement overrules an earlier one."""
    if chosen.true_count:
        rows["outcome"] = pc.if_else(chosen, outcome, rows["outcome"])
        if culprits is not None:
            shown = culprits if outcome == "malformed" else values.clean_text(culprits)
            rows["culprit"] = pc.if_else(chosen, pc.utf8_slice_codeunits(shown, 0, 200), rows["culprit"])


def _unnested(rows: dict[str, pa.Array], slates: pa.Array) -> tuple[dict[str, pa.Array], pa.Array]:
    """A row for each item. An empty slate keeps one row, so that it is still counted."""
    sizes = pc.list_value_length(slates).cast(pa.int64())
    if (pc.max(sizes).as_py() or 0) > MAX_SLATE:
        raise UnreadableFile(SLATE_TOO_LONG)
    slates = pc.if_else(pc.greater(sizes, 0).fill_null(False), slates, pa.scalar([None], slates.type))
    parents, lengths = pc.list_parent_indices(slates), pc.list_value_length(slates).cast(pa.int64())
    firsts = pc.subtract(pc.cumulative_sum(lengths), lengths).take(parents)
    positions = pc.subtract(pa.arange(1, len(parents) + 1), firsts).cast(pa.int32())
    unnested = {name: column.take(parents) for name, column in rows.items()}
    own = {"rank": positions, "starts_row": pc.equal(positions, 1), "in_slate": sizes.is_valid().take(parents)}
    return unnested | own, slates.flatten()


def _is_later_fault(rows: dict[str, pa.Array]) -> pa.Array:
    """A slate is rejected once, however many of its items are."""
    rejected = pc.is_in(rows["outcome"], pa.array(REJECTED))
    numbers = pc.fill_null_forward(pc.if_else(rejected, rows["row_number"], None))
    before = pa.concat_arrays([pa.nulls(1, pa.int64()), numbers])[:-1]
    return pc.and_(rejected, pc.equal(numbers, before).fill_null(False))
