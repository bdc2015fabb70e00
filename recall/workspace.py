"""The pipeline's own data: immutable partitions named by fingerprint, and a few small state files."""

import os
import re
import shutil
import uuid
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from recall import storage
from recall.errors import RecallError
from recall.fingerprint import fingerprint
from recall.settings import Settings

FORMAT_VERSION = 2
PARTITION_KINDS = ("events", "rejected", "matches", "touches", "volumes", "signals", "deliveries", "staged")
PARTITION_NAME = re.compile(rf"(?:{'|'.join(PARTITION_KINDS)})/\w+")
GRACE = timedelta(days=2)
_UNUSED_SINCE = TypeAdapter(dict[str, datetime])

T = TypeVar("T")


def open_workspace(settings: Settings) -> "Workspace":
    root, own = settings.workspace, f"recommenders/{settings.name}"
    workspace = _Local(root / own) if isinstance(root, Path) else _Remote(f"{root}/{own}")
    version = workspace.read_state("format", TypeAdapter(int))
    if version is None and isinstance(root, str):
        storage.check_bucket(workspace.root)
    workspace.version = version or FORMAT_VERSION
    if version and version > FORMAT_VERSION:
        raise RecallError(f"The workspace {workspace.root} was written by a newer release. Upgrade retrieval-recall.")
    return workspace


class Workspace(ABC):
    """One recommender's folder. A partition's name is `<kind>/<fingerprint>`; all but `.json` ones are Parquet."""

    root: str
    version = FORMAT_VERSION
    scratch: Path
    """A local folder for what no later run needs."""

    def prepare(self) -> None:
        """Call while holding the lock: whatever is in scratch was left by a run that died."""
        shutil.rmtree(self.scratch, ignore_errors=True)
        self.scratch.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not self.read("format"):
            self.record_format()

    def record_format(self) -> None:
        self.write("format", str(FORMAT_VERSION).encode())
        self.version = FORMAT_VERSION

    def address(self, partition: str) -> str:
        return address_in(self.root, partition)

    def partitions(self) -> set[str]:
        names = (f"{kind}/{name}" for kind in PARTITION_KINDS for name in self._names(kind) if not name.startswith("."))
        return {name.removesuffix(".parquet") for name in names}

    @contextmanager
    def writing(self, partition: str) -> Iterator[Path]:
        """Yields a draft that becomes the partition only once it is whole and stored."""
        draft = self.scratch / uuid.uuid4().hex
        yield draft
        self._keep(draft, _file_name(partition))

    def read_state(self, name: str, shape: TypeAdapter[T]) -> T | None:
        try:
            return shape.validate_json(stored) if (stored := self.read(name)) else None
        except ValidationError:
            raise RecallError(f"{self.root}/{name} is damaged. Restore it from a backup, or else delete it.") from None

    def states(self, folder: str) -> list[str]:
        return [name for name in self._names(folder) if name.endswith(".json")]

    def write(self, name: str, content: bytes) -> None:
        draft = self.scratch / uuid.uuid4().hex
        draft.write_bytes(content)
        self._keep(draft, name)

    def remove(self, partitions: Iterable[str]) -> None:
        for partition in partitions:
            with suppress(FileNotFoundError):
                self._remove(_file_name(partition))

    def remove_staged(self, prefix: str) -> None:
        staged = (f"staged/{name.removesuffix('.parquet')}" for name in self._names("staged"))
        self.remove([name for name in staged if name.startswith(prefix)])

    def remove_unused(self, used: Collection[str], now: datetime) -> None:
        """Remove the partitions that nothing has referred to for two days."""
        noticed = self.read_state("unused.json", _UNUSED_SINCE) or {}
        unused = {name: noticed.get(name, now) for name in self.partitions() if name not in used}
        recent = {name: since for name, since in unused.items() if now - since < GRACE}
        self.remove(unused.keys() - recent.keys())
        if recent != noticed:
            self.write("unused.json", _UNUSED_SINCE.dump_json(recent))

    @abstractmethod
    def files(self, partitions: Iterable[str]) -> list[Path]:
        """Local files that hold the partitions."""

    @abstractmethod
    def has(self, partition: str) -> bool: ...

    @abstractmethod
    def read(self, name: str) -> bytes | None: ...

    @abstractmethod
    def _names(self, folder: str) -> Iterable[str]: ...

    @abstractmethod
    def _keep(self, draft: Path, name: str) -> None: ...

    @abstractmethod
    def _remove(self, name: str) -> None: ...


class _Local(Workspace):
    def __init__(self, folder: Path) -> None:
        self._folder, self.root, self.scratch = folder, str(folder), folder / "scratch"

    def files(self, partitions: Iterable[str]) -> list[Path]:
        return [self._folder / _file_name(partition) for partition in partitions]

    def has(self, partition: str) -> bool:
        return (self._folder / _file_name(partition)).exists()

    def read(self, name: str) -> bytes | None:
        try:
            return (self._folder / name).read_bytes()
        except FileNotFoundError:
            return None

    def _names(self, folder: str) -> Iterable[str]:
        return [entry.name for entry in os.scandir(self._folder / folder)] if (self._folder / folder).is_dir() else []

    def _keep(self, draft: Path, name: str) -> None:
        with draft.open("rb") as file:
            os.fsync(file.fileno())
        (self._folder / name).parent.mkdir(exist_ok=True)
        draft.replace(self._folder / name)

    def _remove(self, name: str) -> None:
        (self._folder / name).unlink()


class _Remote(Workspace):
    """Partitions never change, so one download serves for as long as this object lives."""

    def __init__(self, url: str) -> None:
        self._temporary = TemporaryDirectory(prefix="recall-")
        self.root, self.scratch = url, Path(self._temporary.name)

    def prepare(self) -> None:
        """The folder is named after the workspace, so that a run can remove the user ids that a killed one left."""
        prefix = f"recall-{fingerprint(self.root)}-"
        for left in Path(gettempdir()).glob(f"{prefix}*"):
            shutil.rmtree(left, ignore_errors=True)
        self._temporary.cleanup()
        self._temporary = TemporaryDirectory(prefix=prefix, ignore_cleanup_errors=True)
        self.scratch = Path(self._temporary.name)
        super().prepare()

    def files(self, partitions: Iterable[str]) -> list[Path]:
        names = list(map(_file_name, partitions))
        with ThreadPoolExecutor(storage.THREADS) as pool:
            list(pool.map(self._fetch, {name for name in names if not self._cached(name).exists()}))
        return list(map(self._cached, names))

    def has(self, partition: str) -> bool:
        try:
            return self._cached(_file_name(partition)).exists() or bool(storage.signature(self.address(partition)))
        except FileNotFoundError:
            return False

    def read(self, name: str) -> bytes | None:
        try:
            return storage.read(f"{self.root}/{name}")
        except FileNotFoundError:
            return None

    def _names(self, folder: str) -> Iterable[str]:
        return storage.list_folder(f"{self.root}/{folder}")

    def _keep(self, draft: Path, name: str) -> None:
        storage.upload(draft, f"{self.root}/{name}")
        # Copies of events can be as large as the logs.
        if name.startswith("events/"):
            draft.unlink()
        else:
            draft.replace(self._cached(name))

    def _remove(self, name: str) -> None:
        self._cached(name).unlink(missing_ok=True)
        storage.remove(f"{self.root}/{name}")

    def _cached(self, name: str) -> Path:
        return self.scratch / name.replace("/", "-")

    def _fetch(self, name: str) -> None:
        draft = self.scratch / uuid.uuid4().hex
        storage.download(f"{self.root}/{name}", draft)
        draft.replace(self._cached(name))


def address_in(root: str, partition: str) -> str:
    return f"{root}/{_file_name(partition)}"


def _file_name(partition: str) -> str:
    return partition if partition.endswith(".json") else f"{partition}.parquet"
