"""Finds the files that a path matches, their success markers, and the table formats that they belong to."""

import bisect
import fnmatch
import json
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path, PurePosixPath

from recall.core import storage
from recall.core.errors import RecallError
from recall.settings.log import path_on, through_date
from recall.sources.base import UNDATED, Listing
from recall.sources.tables.snapshot import DELTA, HUDI, ICEBERG

USUAL_MARKER = "_SUCCESS"
_TABLE_FOLDERS = {"_delta_log": DELTA, ".hoodie": HUDI}
_INSTEAD = {
    DELTA: "Set the log's path to the table's own folder, {folder}, and choose rows with where.",
    ICEBERG: "Give the log a catalog and a table instead of a path.",
    HUDI: "Export the table, or read it by a query.",
}


def find_files(base: Path, path: str, dates: Sequence[date] = (UNDATED,), marker: str | None = None) -> list[Listing]:
    """What a path, as the settings spell it, matches on each date."""
    is_remote = storage.is_url(path)
    walker = _Walker(base, path, marker or USUAL_MARKER)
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


def folder_of(path: str) -> str:
    return path[: path.rfind("/") + 1]


def table_refusal(folder: str, table_format: str) -> str:
    return (
        f"{folder} is a table in the {table_format} format. Its folder also holds deleted and replaced rows, "
        f"so reading its files would give wrong counts. {_INSTEAD[table_format].format(folder=folder)}"
    )


class _Walker:
    """The globs of Python and fsspec hide errors, and list a folder again for every date. This does neither."""

    def __init__(self, base: Path, path: str, marker: str) -> None:
        self._base, self._path, self._marker = base, path, marker
        self._entries = cache(lambda folder: storage.names_in(storage.locate(base, folder)))
        self._names = cache(lambda folder: sorted(self._entries(folder)))
        self._table, self._abandoned = cache(self._table_of), cache(self._abandoned_in)

    def listing(self, day: date) -> Listing:
        pattern = path_on(self._path, day)
        start = storage.ROOT.match(pattern) or re.match(r"~?/", pattern)
        root = start[0] if start else ""
        top = root if root.endswith("/") or not root else f"{root}/"
        found = self._matches(top, PurePosixPath(pattern.removeprefix(root)).parts)
        versions = {file: version for file, version in found if file not in self._abandoned(folder_of(file))}
        # The day's own folder is the one that its date names. With no date, it is the last before any glob.
        own = path_on(through_date(self._path), day) or re.sub(r"[^/]*[*?\[].*", "", pattern)
        depth = top.count("/") + len(PurePosixPath(own.removeprefix(root)).parts)
        folders = sorted(set(map(folder_of, versions)))
        marked = frozenset(folder for folder in folders if self._is_marked(folder, depth))
        tables = dict(filter(None, map(self._table, folders)))
        return Listing(versions, marked, table_refusal(*min(tables.items())) if tables else None, tables)

    def _abandoned_in(self, folder: str) -> set[str]:
        """The files that a write of Databricks has not committed, or that a later one has replaced."""
        names = self._names_if_allowed(folder)
        writes = {name.rpartition("_")[2] for name in names if name.startswith(("_started_", "_committed_"))}
        added, removed = set[str](), set[str]()
        for marker in (name for name in names if name.startswith("_committed_")):
            with suppress(ValueError, LookupError, TypeError):  # A marker that is half written commits nothing.
                changes = json.loads(storage.read(storage.locate(self._base, folder + marker)) or b"")
                added, removed = added.union(changes["added"]), removed.union(changes["removed"])
        written = {name for name in names if writes and (tid := re.search(r"-tid-(\d+)-", name)) and tid[1] in writes}
        return {folder + name for name in (written - added) | removed}

    def _is_marked(self, folder: str, depth: int) -> bool:
        """Whether the marker stands in the folder, or in one above it that is `depth` or more levels deep."""
        if self._marker in self._names_if_allowed(folder):
            return True
        return folder.count("/") > depth and self._is_marked(folder_of(folder[:-1]), depth)

    def _table_of(self, folder: str) -> tuple[str, str] | None:
        """The address and the format of the table that a folder is in."""
        names = self._names_if_allowed(folder)
        own = folder if storage.is_url(folder) else f"{Path(storage.locate(self._base, folder)).resolve()}/"
        if found := next((kind for name, kind in _TABLE_FOLDERS.items() if name in names), None):
            return own[:-1], found
        if own == "//" or storage.ROOT.fullmatch(own):
            return None
        above = folder_of(own[:-1])
        # An Iceberg table keeps its files under `data`, beside `metadata`.
        if folder.rstrip("/").rpartition("/")[2] in ("data", "metadata") and any(
            name.endswith((".metadata.json", ".metadata.json.gz"))
            for name in self._names_if_allowed(f"{above}metadata/")
        ):
            return above[:-1], ICEBERG
        return self._table(above)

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
            # At a URL, a listing brings the signatures with it, so no file costs a request of its own.
            address = storage.locate(self._base, folder + name)
            found = self._entries(folder).get(name) if storage.is_url(address) else storage.signature(address)
            if found == storage.FOLDER and (rest or part != "*"):
                yield from self._matches(f"{folder}{name}/", rest)
            elif found and found != storage.FOLDER and not rest:
                _check_name(folder + name)
                yield folder + name, found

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
