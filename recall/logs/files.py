"""Gets at a log's file, local or at a URL. An address is an absolute path or a URL."""

import io
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from recall import storage


def locate(folder: Path, path: str) -> str:
    """The address of a path as the settings spell it."""
    return path if storage.is_url(path) else str(folder / Path(path).expanduser())


def signature(address: str) -> str:
    """The size, a dash, and what changes when the file may have."""
    if storage.is_url(address):
        return storage.signature(address)
    # The change time catches a copy that keeps the size and the modification time.
    status = Path(address).stat()
    return f"{status.st_size}-{status.st_mtime_ns}-{status.st_ctime_ns}"


def size_in(known_signature: str) -> int:
    return int(known_signature.partition("-")[0])


def exists(folder: Path, path: str) -> bool:
    return _signature_if_any(folder, path) is not None


def is_unchanged(folder: Path, path: str, known: str) -> bool:
    return _signature_if_any(folder, path) == known


def _signature_if_any(folder: Path, path: str) -> str | None:
    try:
        return signature(locate(folder, path))
    except FileNotFoundError:
        return None


def open_binary(address: str) -> io.RawIOBase | io.BufferedReader:
    return storage.Stream(address) if storage.is_url(address) else Path(address).open("rb")


@contextmanager
def on_this_machine(addresses: Sequence[str]) -> Iterator[list[Path]]:
    """Remote files are downloaded for the while, because the queries scan them several times."""
    if not any(map(storage.is_url, addresses)):
        yield list(map(Path, addresses))
        return
    with TemporaryDirectory(prefix="recall-") as folder:

        def fetch(number: int, address: str) -> Path:
            if not storage.is_url(address):
                return Path(address)
            storage.download(address, Path(folder, str(number)))
            return Path(folder, str(number))

        with ThreadPoolExecutor(storage.THREADS) as pool:
            files = list(pool.map(fetch, range(len(addresses)), addresses))
        yield files
