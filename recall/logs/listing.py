"""Finds a source's files. A listing that fails is an error, never an empty or expired log."""

import bisect
import fnmatch
import os
import re
import stat
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import date
from pathlib import Path, PurePosixPath
from typing import Protocol

from recall import storage
from recall.errors import RecallError, StorageError
from recall.logs.files import locate, signature
from recall.settings import Source
from recall.settings.log import path_on

UNDATED = date.min
"""The file date of a source whose path has no `{day}`."""


@dataclass(frozen=True)
class Listed:
    """A source's files for one date."""

    signatures: dict[str, str]
    """By path, spelt as the settings spell it, so that a project can be moved."""
    marked: bool


def list_files(source: Source, dates: Sequence[date]) -> dict[date, Listed]:
    spec = source.spec
    patterns = {day: path_on(spec.path, day) for day in dates} if spec.dated else {UNDATED: spec.path}
    try:
        listed = find_files(source.folder, list(patterns.values()), spec.success_marker)
    except OSError as error:
        raise StorageError(f"Cannot list the log {source.log}: {error.filename}: {error.strerror}.") from None
    except StorageError as error:
        raise StorageError(f"Cannot list the log {source.log}. {error}") from None
    return {day: files for day, files in zip(patterns, listed, strict=True) if files.signatures}


def find_files(base: Path, patterns: Sequence[str], marker: str | None = None) -> list[Listed]:
    """The files of each pattern. All are local, or all under one URL."""
    if not patterns or not storage.is_url(patterns[0]):
        return list(map(_Walker(_Disk(base), marker).listed, patterns))
    walker = _Walker(_Bucket(), marker)
    # The first goes alone, since the others may all need its folder.
    listed = [walker.listed(patterns[0])]
    with ThreadPoolExecutor(storage.THREADS) as pool:
        listed += pool.map(walker.listed, patterns[1:])
    if not any(files.signatures for files in listed):
        storage.check_root(patterns[0])
    return listed


def _check_name(path: str) -> None:
    if (spelt := path.encode(errors="replace").decode()) != path:
        raise RecallError(f"The name of {spelt} is not UTF-8. Rename it.")


class _Tree(Protocol):
    def names(self, folder: str) -> list[str]:
        """Sorted. There are none if the folder does not exist."""

    def signature(self, path: str) -> str | None:
        """None for a folder. Raises FileNotFoundError if there is neither."""


class _Disk:
    def __init__(self, base: Path) -> None:
        self._base = base

    def names(self, folder: str) -> list[str]:
        try:
            return sorted(entry.name for entry in os.scandir(locate(self._base, folder)))
        except (FileNotFoundError, NotADirectoryError):
            return []

    def signature(self, path: str) -> str | None:
        address = locate(self._base, path)
        return None if stat.S_ISDIR(Path(address).stat().st_mode) else signature(address)


class _Bucket:
    """A listing brings the signatures with it, so no file costs a request of its own."""

    def __init__(self) -> None:
        self._folders: dict[str, dict[str, str | None]] = {}

    def names(self, folder: str) -> list[str]:
        return sorted(self._entries(folder))

    def signature(self, path: str) -> str | None:
        folder, _, name = path.rpartition("/")
        entries = self._entries(f"{folder}/")
        if name not in entries:
            raise FileNotFoundError(path)
        return entries[name]

    def _entries(self, folder: str) -> dict[str, str | None]:
        if folder not in self._folders:
            self._folders[folder] = storage.list_folder(folder)
        return self._folders[folder]


class _Walker:
    """The globs of Python and fsspec hide errors, and list a folder again for every date. This does neither."""

    def __init__(self, tree: _Tree, marker: str | None) -> None:
        self._tree, self._marker = tree, marker
        self._folders: dict[str, list[str]] = {}

    def listed(self, pattern: str) -> Listed:
        start = storage.ROOT.match(pattern) or re.match(r"~?/", pattern)
        root = start[0] if start else ""
        parts = PurePosixPath(pattern.removeprefix(root)).parts
        signatures = dict(self._matches(root if root.endswith("/") or not root else f"{root}/", parts))
        folders = {path[: path.rfind("/") + 1] for path in signatures}
        return Listed(signatures, not self._marker or all(self._marker in self._names(folder) for folder in folders))

    def _matches(self, folder: str, parts: Sequence[str]) -> Iterator[tuple[str, str]]:
        part, *rest = parts or ["**"]
        if part == "**":
            yield from self._matches(folder, rest or ["*"])
            rest = [part, *rest]
        for name in self._like(folder, part):
            if rest and name == part:
                yield from self._matches(f"{folder}{name}/", rest)
                continue
            try:
                of_file = self._tree.signature(folder + name)
            except (FileNotFoundError, NotADirectoryError):
                continue
            if of_file and not rest:
                _check_name(folder + name)
                yield folder + name, of_file
            elif not of_file and (rest or part != "*"):
                yield from self._matches(f"{folder}{name}/", rest)

    def _like(self, folder: str, part: str) -> list[str]:
        prefix = re.split(r"[*?\[]", part, maxsplit=1)[0]
        if prefix == part:
            return [part]
        names = self._names(folder)
        near = names[bisect.bisect_left(names, prefix) : bisect.bisect_right(names, prefix + "\U0010ffff")]
        if part in near:
            return [part]
        hidden = () if prefix else ("_", ".")
        return [name for name in fnmatch.filter(near, part) if not name.startswith(hidden) and name != self._marker]

    def _names(self, folder: str) -> list[str]:
        if folder not in self._folders:
            self._folders[folder] = self._tree.names(folder)
        return self._folders[folder]
