"""Files by their address, an absolute path or a URL that fsspec knows.

A failure at a URL is the storage's, and never counts against a file or as its absence.
"""

import errno
import os
import re
import stat
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from recall.core.errors import RecallError, StorageError, UsageError, first_line
from recall.core.temporary import temporary_folder

ROOT = re.compile(r"[A-Za-z][\w+.-]+://[^/]*/?")
"""The scheme and the bucket or host."""
THREADS = 16
FOLDER = "folder"
"""The signature of every folder."""

Options = Mapping[str, Any] | None
"""For S3's file system, where the environment does not say all."""

_ABSENT = (FileNotFoundError, NotADirectoryError)
_VERSION_KEYS = ("ETag", "etag", "generation", "mtime", "LastModified", "last_modified", "modify", "created")
# These show an object only once it is whole, have no folders, and would take a request for one as one for a bucket.
_AZURE = ("az", "abfs", "abfss")
_OBJECT_STORES = ("s3", "s3a", "gs", "gcs", *_AZURE)


class Denied(StorageError):
    """The credentials do not allow it."""


def is_url(path: str) -> bool:
    return bool(ROOT.match(path))


def locate(folder: Path, path: str) -> str:
    """The address of a path as the settings spell it."""
    return path if is_url(path) else str(folder / Path(path).expanduser())


def names_in(folder: str) -> dict[str, str | None]:
    """Each name, with its signature where a listing brings that for free. A folder that does not exist is empty."""
    with suppress(*_ABSENT):
        if not is_url(folder):
            return {entry.name: None for entry in os.scandir(folder)}
        with _using(folder) as (system, path):
            entries = (entry for entry in system.ls(path, detail=True) if entry["name"].strip("/") != path.strip("/"))
            return {entry["name"].rstrip("/").rpartition("/")[2]: _signature(entry) for entry in entries}
    return {}


def check_bucket(folder: str) -> None:
    """A missing bucket must not pass for an empty folder. Only the folder is listed: a role may have no more."""
    if folder.partition(":")[0] not in _OBJECT_STORES:
        return
    with suppress(FileNotFoundError), _using(folder) as (system, path):
        bucket, _, prefix = path.partition("/")
        system.invalidate_cache()
        if folder.startswith("s3"):
            system.call_s3("list_objects_v2", Bucket=bucket, Prefix=prefix and f"{prefix}/", MaxKeys=1)
        else:
            system.info(bucket)
        return
    raise StorageError(f"Cannot use {next(ROOT.finditer(folder))[0]}: it does not exist.")


def signature(address: str, options: Options = None) -> str | None:
    """The size, a dash, and what changes when the file may have. None if there is no such file."""
    with suppress(*_ABSENT):
        if is_url(address):
            with _using(address, options) as (system, path):
                return _signature(system.info(path))
        # The change time catches a copy that keeps the size and the modification time. fsspec would round both.
        own = Path(address).stat()
        return FOLDER if stat.S_ISDIR(own.st_mode) else f"{own.st_size}-{own.st_mtime_ns}-{own.st_ctime_ns}"
    return None


def read(address: str, options: Options = None) -> bytes | None:
    with suppress(FileNotFoundError), _using(address, options) as (system, path):
        return bytes(system.cat_file(path))
    return None


def read_ranges(url: str, ranges: Sequence[tuple[int, int]], options: Options = None) -> list[bytes]:
    """Each from its start to before its end. An object store is asked for them all at once."""
    with _using(url, options) as (system, path):
        starts, ends = map(list, zip(*ranges, strict=True))
        found = system.cat_ranges([path] * len(ranges), starts, ends)
        if failure := next((each for each in found if isinstance(each, Exception)), None):
            raise failure
        return list(found)


def remove(address: str) -> None:
    with suppress(FileNotFoundError), _using(address) as (system, path):
        system.rm_file(path)


def download(url: str, file: Path, options: Options = None) -> None:
    draft = file.with_name(uuid.uuid4().hex)
    with _using(url, options) as (system, path):
        system.get_file(path, str(draft))
    draft.replace(file)


@contextmanager
def on_this_machine(addresses: Sequence[str], fetch: Callable[[str, Path], None] = download) -> Iterator[list[Path]]:
    """Remote files are downloaded for the while, because the queries scan them several times."""
    if not any(map(is_url, addresses)):
        yield list(map(Path, addresses))
        return
    with temporary_folder() as folder:
        files = [Path(folder, str(number)) for number in range(len(addresses))]
        with ThreadPoolExecutor(THREADS) as pool:
            list(pool.map(fetch, addresses, files))
        yield files


def put(file: Path, address: str) -> None:
    """The file appears whole or not at all. On one disk it is moved, and otherwise it is copied."""
    with _using(address) as (system, path):
        if address.partition(":")[0] in _OBJECT_STORES:
            system.put_file(str(file), path)
            return
        folder = path.rpartition("/")[0]
        system.makedirs(folder, exist_ok=True)
        draft = f"{folder}/.{uuid.uuid4().hex}"
        (system.put_file if is_url(address) else system.mv)(str(file), draft)
        if not is_url(address):
            with Path(draft).open("rb") as written:
                os.fsync(written.fileno())
        system.mv(draft, path)


def remove_drafts(folder: str) -> None:
    """Those that `put` left when it was killed. An object store has none."""
    for name in names_in(folder) if folder.partition(":")[0] not in _OBJECT_STORES else ():
        if name.startswith(".") and re.fullmatch(r"\.[0-9a-f]{32}", name):
            remove(f"{folder}/{name}")


def _signature(entry: dict[str, Any]) -> str:
    if entry["type"] == "directory":
        return FOLDER
    version = next((entry[key] for key in _VERSION_KEYS if entry.get(key)), "")
    # Some file systems spell a time one way in a listing and another way for a single file.
    return f"{entry['size']}-{version.timestamp() if isinstance(version, datetime) else version}"


@contextmanager
def _using(address: str, options: Options = None) -> Iterator[tuple[Any, str]]:
    """The file system and the path in it, with nothing remembered of that path."""
    import fsspec  # Reading the settings needs none of it.

    if not is_url(address):
        yield fsspec.filesystem("file"), address
        return
    scheme = address.partition(":")[0]
    try:
        fsspec.get_filesystem_class(scheme)
    except ValueError:
        raise UsageError(f"{scheme}:// in {address} is no scheme that fsspec knows.") from None
    except ImportError as error:
        extra = "Install the extra retrieval-recall[s3], as `make install-all` does."
        fix = extra if scheme.startswith("s3") else first_line(error)
        raise UsageError(f"{scheme}:// needs a package that is not installed. {fix}") from None
    try:
        own = options if options and scheme.startswith("s3") else {}
        # adlfs would answer from the listing of the folder above, which it does not forget with the path.
        system, path = fsspec.url_to_fs(address, **({"use_listings_cache": False} if scheme in _AZURE else own))
        system.invalidate_cache(path)
        yield system, path
    except _ABSENT as error:
        raise type(error)(errno.ENOENT, "it does not exist", address) from None
    except RecallError:
        raise
    except Exception as error:  # Each file system has exceptions of its own.
        kind = Denied if isinstance(error, PermissionError) else StorageError
        raise kind(f"Cannot use {address}: {first_line(error).rstrip('.')}.") from None
