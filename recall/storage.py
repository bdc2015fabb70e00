"""Files at URLs, through fsspec. A failure here is the storage's, and never counts against a file or as its absence."""

import io
import re
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

from recall.errors import RecallError, StorageError, UsageError, first_line

ROOT = re.compile(r"[A-Za-z][\w+.-]+://[^/]*/?")
"""The scheme and the bucket or host."""
THREADS = 16

_VERSION_KEYS = ("ETag", "etag", "generation", "mtime", "LastModified", "last_modified", "modify", "created")
# These show an object only once it is whole, have no folders, and would take a request for one as one for a bucket.
_OBJECT_STORES = ("s3", "s3a", "gs", "gcs", "az", "abfs", "abfss")


def is_url(path: str) -> bool:
    return bool(ROOT.match(path))


def list_folder(url: str) -> dict[str, str | None]:
    """Each name's signature, or None for a folder. A folder that does not exist is empty."""
    try:
        with _using(url) as (system, path):
            system.invalidate_cache(path)
            entries = system.ls(path, detail=True)
    except (FileNotFoundError, NotADirectoryError):
        return {}
    return {
        entry["name"].rstrip("/").rpartition("/")[2]: None if entry["type"] == "directory" else _signature(entry)
        for entry in entries
        if entry["name"].strip("/") != path.strip("/")
    }


def check_root(url: str) -> None:
    """A bucket that is missing must not pass for one that is empty."""
    root = next(ROOT.finditer(url))[0]
    if root.partition(":")[0] in _OBJECT_STORES:
        with _using(root) as (system, path):
            system.invalidate_cache()
            if not system.exists(path):
                raise StorageError(f"Cannot use {root}: it does not exist, or the credentials may not list it.")


def signature(url: str) -> str:
    with _using(url) as (system, path):
        system.invalidate_cache(path)
        return _signature(system.info(path))


def read(url: str) -> bytes:
    with _using(url) as (system, path):
        content: bytes = system.cat_file(path)
        return content


def download(url: str, file: Path) -> None:
    with _using(url) as (system, path):
        system.get_file(path, str(file))


def upload(file: Path, url: str) -> None:
    """The file appears whole or not at all."""
    with _using(url) as (system, path):
        if url.partition(":")[0] in _OBJECT_STORES:
            system.put_file(str(file), path)
        else:
            folder = path.rpartition("/")[0]
            system.makedirs(folder, exist_ok=True)
            draft = f"{folder}/.{uuid.uuid4().hex}"
            system.put_file(str(file), draft)
            system.mv(draft, path)


def remove(url: str) -> None:
    with _using(url) as (system, path):
        system.rm_file(path)


class Stream(io.RawIOBase):
    """A remote file whose failures stay the storage's, although they pass through a decoder."""

    def __init__(self, url: str) -> None:
        self._url = url
        with _using(url) as (system, path):
            system.invalidate_cache(path)
            self._file = system.open(path, "rb")

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = 0) -> int:
        return int(self._file.seek(offset, whence))

    def read(self, size: int = -1) -> bytes:
        with _failures(self._url):
            content: bytes = self._file.read(size)
            return content


def _signature(entry: dict[str, Any]) -> str:
    version = next((entry[key] for key in _VERSION_KEYS if entry.get(key)), "")
    # Some file systems spell a time one way in a listing and another way for a single file.
    return f"{entry['size']}-{version.timestamp() if isinstance(version, datetime) else version}"


@contextmanager
def _using(url: str) -> Iterator[tuple[Any, str]]:
    import fsspec  # Local files need none of it.

    scheme = url.partition(":")[0]
    try:
        fsspec.get_filesystem_class(scheme)
    except ValueError:
        raise UsageError(f"{scheme}:// in {url} is no scheme that fsspec knows.") from None
    except ImportError as error:
        fix = (
            "Install the extra retrieval-recall[s3], as `make install-all` does."
            if scheme.startswith("s3")
            else first_line(error)
        )
        raise UsageError(f"{scheme}:// needs a package that is not installed. {fix}") from None
    with _failures(url):
        yield fsspec.url_to_fs(url)


@contextmanager
def _failures(url: str) -> Iterator[None]:
    try:
        yield
    except (FileNotFoundError, NotADirectoryError) as error:
        raise type(error)(2, "it does not exist", url) from None
    except RecallError:
        raise
    except Exception as error:  # Each file system has exceptions of its own.
        raise StorageError(f"Cannot use {url}: {first_line(error).rstrip('.')}.") from None
