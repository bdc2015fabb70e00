"""Immutable partitions named by fingerprint, and a few small state files."""

import re
import shutil
import uuid
import weakref
from collections.abc import Collection, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from datetime import datetime, timedelta
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from recall.core import storage
from recall.core.errors import RecallError
from recall.core.temporary import remove_abandoned_folders, temporary_folder
from recall.settings import Settings
from recall.workspace.forgotten import HASHES, Forgotten

FORMAT_VERSION = 3
# A match's retrievals are stored under `touches`.
_KINDS: tuple[str, ...] = ("events", "rejected", "matches", "touches", "volumes", "signals", "deliveries", "staged")
_KINDS += ("spellings", "opportunities", "values")
PARTITION_NAME = re.compile(rf"(?:{'|'.join(_KINDS)})/\w+")
_FORGOTTEN, _FORGETTING = "forgotten.json", "forgetting.json"
_GRACE = timedelta(days=2)
_UNUSED_SINCE = TypeAdapter(dict[str, datetime])

T = TypeVar("T")


def open_workspace(settings: Settings) -> "Workspace":
    workspace = Workspace(f"{settings.workspace}/recommenders/{settings.name}")
    if workspace.version is None:
        storage.check_bucket(workspace.root)
    elif workspace.version > FORMAT_VERSION:
        raise RecallError(f"The workspace {workspace.root} was written by a newer release. Upgrade retrieval-recall.")
    return workspace


class Workspace:
    """One recommender's folder. A partition's name is `<kind>/<fingerprint>`; all but `.json` ones are Parquet."""

    def __init__(self, root: str) -> None:
        self.root = root

    @cached_property
    def version(self) -> int | None:
        return self.read_state("format", TypeAdapter(int))

    @cached_property
    def scratch(self) -> Path:
        """A local folder for what no later run needs."""
        weakref.finalize(self, (stack := ExitStack()).close)
        return stack.enter_context(temporary_folder())

    def prepare(self) -> None:
        """Call while holding the lock. A run that was killed may have left user ids in drafts and scratch folders."""
        remove_abandoned_folders()
        for kind in _KINDS:
            storage.remove_drafts(f"{self.root}/{kind}")
        if not storage.is_url(self.root):
            self.scratch = Path(self.root, "scratch")
            shutil.rmtree(self.scratch, ignore_errors=True)
            self.scratch.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not self.version:
            self.record_format()

    def record_format(self) -> None:
        self.write("format", str(FORMAT_VERSION).encode())
        self.version = FORMAT_VERSION

    def address(self, partition: str) -> str:
        return f"{self.root}/{partition}{'' if partition.endswith('.json') else '.parquet'}"

    def partitions(self, kinds: Iterable[str] = _KINDS) -> set[str]:
        names = ((kind, name) for kind in kinds for name in storage.names_in(f"{self.root}/{kind}"))
        return {f"{kind}/{name.removesuffix('.parquet')}" for kind, name in names if not name.startswith(".")}

    def has(self, partition: str) -> bool:
        return storage.signature(self.address(partition)) is not None

    def files(self, partitions: Iterable[str]) -> list[Path]:
        """Local files that hold the partitions. They never change, so one download serves."""
        local = [(name, self._local(name)) for name in partitions]
        if storage.is_url(self.root):
            with ThreadPoolExecutor(storage.THREADS) as pool:
                missing = {self.address(name): file for name, file in local if not file.exists()}
                list(pool.map(storage.download, missing, missing.values()))
        return [file for _, file in local]

    @contextmanager
    def writing(self, partition: str) -> Iterator[Path]:
        """Yields a draft that becomes the partition only once it is whole, and rid of the users who are forgotten."""
        yield (draft := self.scratch / uuid.uuid4().hex)
        if self.forgotten:
            from recall.workspace import erasing  # A run with nothing to do need not import Arrow.

            with self.forgotten.lock:
                if erasing.add_aliases(self.forgotten, draft):
                    self.begin_forgetting()
            if erasing.rid(self.forgotten, draft, cleaned := self.scratch / uuid.uuid4().hex):
                cleaned.replace(draft)
            cleaned.unlink(missing_ok=True)
        storage.put(draft, self.address(partition))
        # Copies of events can be as large as the logs.
        if draft.exists() and not partition.startswith("events/"):
            draft.replace(self._local(partition))
        draft.unlink(missing_ok=True)

    @cached_property
    def forgotten(self) -> Forgotten:
        return Forgotten(self.read_state(_FORGOTTEN, HASHES) or {})

    @property
    def is_forgetting(self) -> bool:
        """Whether something may still be stored of a user who is forgotten."""
        return self.has(_FORGETTING)

    def begin_forgetting(self) -> None:
        self.write(_FORGETTING, b"{}")
        self.write(_FORGOTTEN, HASHES.dump_json(self.forgotten.hashes))

    def end_forgetting(self) -> None:
        self.remove([_FORGETTING])

    def rid(self, partition: str, *, persist: bool) -> int:
        """Counts its rows of forgotten users. With `persist`, it is written again without them, under its old name."""
        from recall.workspace import erasing

        cleaned = self.scratch / uuid.uuid4().hex if persist else None
        with self._briefly(partition) as file:
            if (count := erasing.rid(self.forgotten, file, cleaned)) and cleaned:
                storage.put(cleaned, self.address(partition))
        if cleaned:
            cleaned.unlink(missing_ok=True)
        return count

    def links(self) -> list[str]:
        """The copies of links, also of those that have since been replaced."""
        from recall.workspace.erasing import has_links

        found = []
        for partition in self.partitions(["events"]):
            with self._briefly(partition) as file:
                found += [partition] if has_links(file) else []
        return found

    @contextmanager
    def _briefly(self, partition: str) -> Iterator[Path]:
        """A download is not kept, since the whole workspace may not fit on the disk."""
        [file] = self.files([partition])
        yield file
        if storage.is_url(self.root):
            file.unlink()

    def read(self, name: str) -> bytes | None:
        return storage.read(f"{self.root}/{name}")

    def read_state(self, name: str, shape: TypeAdapter[T]) -> T | None:
        try:
            return shape.validate_json(stored) if (stored := self.read(name)) else None
        except ValidationError:
            raise RecallError(f"{self.root}/{name} is damaged. Restore it from a backup, or else delete it.") from None

    def write(self, name: str, content: bytes) -> None:
        draft = self.scratch / uuid.uuid4().hex
        draft.write_bytes(content)
        storage.put(draft, f"{self.root}/{name}")
        draft.unlink(missing_ok=True)

    def remove(self, partitions: Iterable[str]) -> None:
        for partition in partitions:
            storage.remove(self.address(partition))
            self._local(partition).unlink(missing_ok=True)

    def remove_unused(self, used: Collection[str], now: datetime) -> None:
        """Remove the partitions that nothing has referred to for two days."""
        noticed = self.read_state("unused.json", _UNUSED_SINCE) or {}
        unused = {name: noticed.get(name, now) for name in self.partitions() if name not in used}
        recent = {name: since for name, since in unused.items() if now - since < _GRACE}
        self.remove(unused.keys() - recent.keys())
        if recent != noticed:
            self.write("unused.json", _UNUSED_SINCE.dump_json(recent))

    def _local(self, partition: str) -> Path:
        is_remote = storage.is_url(self.root)
        return self.scratch / partition.replace("/", "-") if is_remote else Path(self.address(partition))
