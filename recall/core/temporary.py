"""Temporary folders, which may hold user ids, and so must not outlast a process that is killed."""

import fcntl
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import gettempdir, mkdtemp

_PREFIX = "recall-scratch-"


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """It is locked while it is in use, and gets its name only then, so that no other process removes it."""
    created = Path(mkdtemp())
    with _locked(created):
        folder = created.rename(created.with_name(_PREFIX + created.name))
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)


def remove_abandoned_folders() -> None:
    """The system releases the locks of a process however it ends."""
    for folder in Path(gettempdir()).glob(f"{_PREFIX}*"):
        with suppress(OSError), _locked(folder):
            shutil.rmtree(folder)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
    finally:
        os.close(descriptor)
