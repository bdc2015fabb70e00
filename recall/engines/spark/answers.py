"""What an executor does with a log in a database. An answer can change, so its events are copied to the workspace."""

import hashlib
from collections.abc import Iterator
from contextlib import ExitStack
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

import pyarrow as pa
import pyarrow.parquet as pq

from recall import storage
from recall.engines.spark import tasks
from recall.fingerprint import fingerprint
from recall.settings import SourceConfig
from recall.sources.queries import query_lines
from recall.workspace import address_in


def profiled_rows(file_no: int, source: SourceConfig, day: date, workspace: str | None) -> Iterator[pa.RecordBatch]:
    """Without a workspace's root, nothing is written. The note names each day's copy either way."""
    note: tasks.Note = {}
    return tasks.profiled(file_no, 0, _copied(source, day, workspace, note), note)


def _copied(source: SourceConfig, day: date, workspace: str | None, note: tasks.Note) -> Iterator[pa.RecordBatch]:
    with TemporaryDirectory(prefix="recall-") as folder, ExitStack() as stack:
        answer = Path(folder, "answer.jsonl")
        with answer.open("w", encoding=source.spec.encoding) as file:
            file.writelines(f"{line}\n" for line in query_lines(source, day))
        with answer.open("rb") as written:
            content = hashlib.file_digest(written, "sha256").hexdigest()
        writers: dict[date, pq.ParquetWriter] = {}
        for batch in tasks.parsed(tasks.Part(source, "", 0, 1), note, str(answer), "jsonl"):
            for own in filter(None, batch["day"].unique().to_pylist()):
                if own not in writers:
                    writers[own] = stack.enter_context(pq.ParquetWriter(Path(folder, str(own)), tasks.EVENTS))
                writers[own].write(tasks.events_among(batch, [own]))
            yield batch
        stack.close()
        note["copies"] = copies = {str(own): f"events/{fingerprint(source.reading, own, content)}" for own in writers}
        for name, partition in copies.items() if workspace else ():
            address = address_in(str(workspace), partition)
            storage.upload(Path(folder, name), address if storage.is_url(address) else f"file://{address}")
