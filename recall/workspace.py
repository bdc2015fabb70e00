"""The pipeline's own data: immutable partitions named by fingerprint, and a few small state files."""

import json
import os
import re
import shutil
import uuid
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from pathlib import Path

from recall.errors import RecallError

FORMAT_VERSION = 1
PARTITION_KINDS = ("events", "rejected", "matches", "touches", "volumes", "signals", "deliveries", "staged")
PARTITION_NAME = re.compile(rf"(?:{'|'.join(PARTITION_KINDS)})/\w+")
GRACE = timedelta(days=2)


class Workspace:
    """One recommender's folder. A partition's name is `<kind>/<fingerprint>`; all but `.json` ones are Parquet."""

    def __init__(self, root: Path, recommender: str) -> None:
        self.folder = root / "recommenders" / recommender
        self.scratch = self.folder / "scratch"
        version = self.read("format")
        if version and int(version) > FORMAT_VERSION:
            raise RecallError(f"The workspace {self.folder} was written by a newer release. Upgrade retrieval-recall.")

    def prepare(self) -> None:
        """Call while holding the lock: whatever is in scratch was left by a run that died."""
        shutil.rmtree(self.scratch, ignore_errors=True)
        self.scratch.mkdir(parents=True, exist_ok=True)
        if not self.read("format"):
            self.write("format", str(FORMAT_VERSION).encode())

    def path(self, partition: str) -> Path:
        return self.folder / (partition if partition.endswith(".json") else f"{partition}.parquet")

    def has(self, partition: str) -> bool:
        return self.path(partition).exists()

    def partitions(self) -> set[str]:
        return {
            f"{kind}/{entry.name.removesuffix('.parquet')}"
            for kind in PARTITION_KINDS
            if (self.folder / kind).is_dir()
            for entry in os.scandir(self.folder / kind)
        }

    @contextmanager
    def writing(self, target: Path) -> Iterator[Path]:
        """Yields a draft that becomes `target` only once it is whole and on disk."""
        draft = self.scratch / uuid.uuid4().hex
        yield draft
        with draft.open("rb") as file:
            os.fsync(file.fileno())
        target.parent.mkdir(exist_ok=True)
        draft.replace(target)

    def read(self, name: str) -> bytes | None:
        try:
            return (self.folder / name).read_bytes()
        except FileNotFoundError:
            return None

    def write(self, name: str, content: bytes) -> None:
        with self.writing(self.folder / name) as draft:
            draft.write_bytes(content)

    def remove_starting(self, prefix: str) -> None:
        for file in self.folder.glob(f"{prefix}*"):
            file.unlink()

    def remove_unused(self, used: Collection[str], now: datetime) -> None:
        """Remove the partitions that nothing has referred to for two days."""
        noticed = json.loads(self.read("unused.json") or "{}")
        unused = {name: noticed.get(name, now.isoformat()) for name in self.partitions() if name not in used}
        for name, since in list(unused.items()):
            if now - datetime.fromisoformat(since) >= GRACE:
                self.path(name).unlink()
                del unused[name]
        if unused != noticed:
            self.write("unused.json", json.dumps(unused).encode())
