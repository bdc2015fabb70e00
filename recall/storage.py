"""Files by their address, an absolute path or a URL that fsspec knows.

A failure at a URL is the storage's, and never counts against a file or as its absence.
"""

import re
import uuid
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from recall.errors import RecallError, StorageError, UsageError, first_line

ROOT = re.compile(r"[A-Za-z][\w+.-]+://[^/]*/?")
"""The scheme and the bucket or host."""
THREADS = 16

_VERSION_KEYS = ("ETag", "etag", "generation", "mtime", "LastModified", "last_modified", "modify", "created")
# These show an object only once it is whole, have no folders, and would take a request for one as one for a bucket.
_OBJECT_STORES = ("s3", "s3a", "gs", "gcs", "az", "abfs", "abfss")


class Denied(StorageError):
    """The credentials do not allow it."""


def is_url(path: str) -> bool:
    return bool(ROOT.match(path))


def locate(folder: Path, path: str) -> str:
    """The address of a path as the settings spell it."""
    return path if is_url(path) else str(folder / Path(path).expanduser())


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


def check_bucket(url: str) -> None:
    """A missing bucket must not pass for an empty folder. Only the folder is listed: a role may have no more."""
    root = next(ROOT.finditer(url))[0]
    if root.partition(":")[0] not in _OBJECT_STORES:
        return
    with _using(url) as (system, path):
        system.invalidate_cache()
        if root.startswith("s3"):
            bucket, _, prefix = path.partition("/")
            try:
                system.call_s3("list_objects_v2", Bucket=bucket, Prefix=prefix and f"{prefix}/", MaxKeys=1)
                return
            except FileNotFoundError:
                pass
        elif system.exists(path.partition("/")[0]):
            return
    raise StorageError(f"Cannot use {root}: it does not exist, or the credentials may not list it.")


def signature(address: str) -> str:
    """The size, a dash, and what changes when the file may have."""
    if not is_url(address):
        # The change time catches a copy that keeps the size and the modification time.
        status = Path(address).stat()
        return f"{status.st_size}-{status.st_mtime_ns}-{status.st_ctime_ns}"
    with _using(address) as (system, path):
        system.invalidate_cache(path)
        return _signature(system.info(path))


def read(url: str) -> bytes:
    with _using(url) as (system, path):
        content: bytes = system.cat_file(path)
        return content


def download(url: str, file: Path) -> None:
    with _using(url) as (system, path):
        system.get_file(path, str(file))


@contextmanager
def on_this_machine(addresses: Sequence[str]) -> Iterator[list[Path]]:
    """Remote files are downloaded for the while, because the queries scan them several times."""
    if not any(map(is_url, addresses)):
        yield list(map(Path, addresses))
        return
    with TemporaryDirectory(prefix="recall-") as folder:
        files = [Path(folder, str(number)) for number in range(len(addresses))]
        with ThreadPoolExecutor(THREADS) as pool:
            list(pool.map(download, addresses, files))
        yield files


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
        kind = Denied if isinstance(error, PermissionError) else StorageError
        raise kind(f"Cannot use {url}: {first_line(error).rstrip('.')}.") from None
