"""Finds the files that a path matches, their success markers, and the table formats that they belong to."""

import bisect
import fnmatch
import os
import re
import stat
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Protocol

from recall import storage
from recall.errors import RecallError
from recall.settings.log import path_on, through_date
from recall.sources.base import UNDATED, Listing

USUAL_MARKER = "_SUCCESS"
_TABLE_FOLDERS = {"_delta_log": "Delta Lake", ".hoodie": "Hudi"}


def find_files(base: Path, path: str, dates: Sequence[date] = (UNDATED,), marker: str | None = None) -> list[Listing]:
    """What a path, as the settings spell it, matches on each date."""
    is_remote = storage.is_url(path)
    walker = _Walker(_Bucket() if is_remote else _Disk(base), path, marker or USUAL_MARKER)
    if not dates or not is_remote:
        return list(map(walker.listing, dates))
    # The first goes alone, since the others may all need its folder.
    listed = [walker.listing(dates[0])]
    with ThreadPoolExecutor(storage.THREADS) as pool:
        listed += pool.map(walker.listing, dates[1:])
    if not any(files.versions for files in listed):
        storage.check_bucket(re.split(r"[*?\[]", path_on(path, dates[0]))[0].rpartition("/")[0])
    return listed


def _check_name(path: str) -> None:
    if (spelt := path.encode(errors="replace").decode()) != path:
        raise RecallError(f"The name of {spelt} is not UTF-8. Rename it.")


class _Tree(Protocol):
    def names(self, folder: str) -> list[str]:
        """Sorted. There are none if the folder does not exist."""

    def signature(self, path: str) -> str | None:
        """None for a folder. Raises FileNotFoundError if there is neither."""

    def above(self, folder: str) -> str | None:
        """The folder that holds this one."""


class _Disk:
    def __init__(self, base: Path) -> None:
        self._base = base

    def names(self, folder: str) -> list[str]:
        try:
            return sorted(entry.name for entry in os.scandir(storage.locate(self._base, folder)))
        except (FileNotFoundError, NotADirectoryError):
            return []

    def signature(self, path: str) -> str | None:
        address = storage.locate(self._base, path)
        return None if stat.S_ISDIR(Path(address).stat().st_mode) else storage.signature(address)

    def above(self, folder: str) -> str | None:
        own = Path(storage.locate(self._base, folder)).resolve()
        return None if own == own.parent else f"{own.parent}/"


class _Bucket:
    """A listing brings the signatures with it, so no file costs a request of its own."""

    def __init__(self) -> None:
        self._entries = cache(storage.list_folder)

    def names(self, folder: str) -> list[str]:
        return sorted(self._entries(folder))

    def signature(self, path: str) -> str | None:
        folder, _, name = path.rpartition("/")
        entries = self._entries(f"{folder}/")
        if name not in entries:
            raise FileNotFoundError(path)
        return entries[name]

    def above(self, folder: str) -> str | None:
        return None if storage.ROOT.fullmatch(folder) else folder_of(folder[:-1])


def folder_of(path: str) -> str:
    return path[: path.rfind("/") + 1]


class _Walker:
    """The globs of Python and fsspec hide errors, and list a folder again for every date. This does neither."""

    def __init__(self, tree: _Tree, path: str, marker: str) -> None:
        self._tree, self._path, self._marker = tree, path, marker
        self._names = cache(tree.names)
        self._table_format = cache(self._table_format_of)

    def listing(self, day: date) -> Listing:
        pattern = path_on(self._path, day)
        start = storage.ROOT.match(pattern) or re.match(r"~?/", pattern)
        root = start[0] if start else ""
        top = root if root.endswith("/") or not root else f"{root}/"
        versions = dict(self._matches(top, PurePosixPath(pattern.removeprefix(root)).parts))
        # The day's own folder is the one that its date names. With no date, it is the last before any glob.
        own = path_on(through_date(self._path), day) or re.sub(r"[^/]*[*?\[].*", "", pattern)
        depth = top.count("/") + len(PurePosixPath(own.removeprefix(root)).parts)
        folders = sorted(set(map(folder_of, versions)))
        marked = frozenset(folder for folder in folders if self._is_marked(folder, depth))
        return Listing(versions, marked, next(filter(None, map(self._table_format, folders)), None))

    def _is_marked(self, folder: str, depth: int) -> bool:
        """Whether the marker stands in the folder, or in one above it that is `depth` or more levels deep."""
        if self._marker in self._names_if_allowed(folder):
            return True
        return folder.count("/") > depth and self._is_marked(folder_of(folder[:-1]), depth)

    def _table_format_of(self, folder: str) -> str | None:
        names = self._names_if_allowed(folder)
        if found := next((kind for name, kind in _TABLE_FOLDERS.items() if name in names), None):
            return found
        above = self._tree.above(folder)
        if above is None:
            return None
        # An Iceberg table keeps its files under `data`, beside `metadata`.
        if folder.rstrip("/").rpartition("/")[2] == "data" and any(
            name.endswith((".metadata.json", ".metadata.json.gz"))
            for name in self._names_if_allowed(f"{above}metadata/")
        ):
            return "Iceberg"
        return self._table_format(above)

    def _names_if_allowed(self, folder: str) -> list[str]:
        """A role may be allowed a log's files and not the folders above them."""
        try:
            return self._names(folder)
        except (PermissionError, storage.Denied):
            return []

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
