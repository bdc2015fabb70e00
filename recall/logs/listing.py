"""Finds a source's files. A listing that fails is an error, never an empty or expired log."""

import bisect
import fnmatch
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path, PurePosixPath

from recall.errors import RecallError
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


def locate(folder: Path, path: str) -> Path:
    return folder / Path(path).expanduser()


def signature(file: Path) -> str:
    """Changes when the file may have. The change time catches a copy that keeps the size and the modification time."""
    status = file.stat()
    return f"{status.st_size}-{status.st_mtime_ns}-{status.st_ctime_ns}"


def is_unchanged(folder: Path, path: str, known: str) -> bool:
    try:
        return signature(locate(folder, path)) == known
    except FileNotFoundError:
        return False


def list_files(source: Source, folder: Path, dates: Sequence[date]) -> dict[date, Listed]:
    spec = source.spec
    patterns = {day: path_on(spec.path, day) for day in dates} if spec.dated else {UNDATED: spec.path}
    walker = _Walker(folder, spec.success_marker)
    try:
        listed = {day: walker.listed(pattern) for day, pattern in patterns.items()}
    except OSError as error:
        raise RecallError(f"Cannot list the log {source.log}: {error.filename}: {error.strerror}.") from None
    return {day: files for day, files in listed.items() if files.signatures}


class _Walker:
    """Python's `glob` hides errors and lists a folder again for every date. This does neither."""

    def __init__(self, base: Path, marker: str | None) -> None:
        self._base = base
        self._marker = marker
        self._folders: dict[str, list[str]] = {}

    def listed(self, pattern: str) -> Listed:
        root = next((start for start in ("/", "~/") if pattern.startswith(start)), "")
        signatures = {}
        for path in self._matches(root, PurePosixPath(pattern.removeprefix(root)).parts):
            try:
                signatures[path] = signature(locate(self._base, path))
            except FileNotFoundError:
                continue
        folders = {path[: path.rfind("/") + 1] for path in signatures}
        return Listed(signatures, not self._marker or all(self._marker in self._names(folder) for folder in folders))

    def _matches(self, folder: str, parts: Sequence[str]) -> Iterator[str]:
        part, *rest = parts or ["**"]
        if part == "**":
            yield from self._matches(folder, rest or ["*"])
            rest = [part, *rest]
        for name in self._like(folder, part):
            if rest:
                yield from self._matches(f"{folder}{name}/", rest)
            elif not locate(self._base, folder + name).is_dir():
                yield folder + name
            elif name == part:
                yield from self._matches(f"{folder}{name}/", ["**"])

    def _like(self, folder: str, part: str) -> list[str]:
        prefix = re.split(r"[*?\[]", part, maxsplit=1)[0]
        if prefix == part:
            return [part]
        names = self._names(folder)
        if part in names:
            return [part]
        near = names[bisect.bisect_left(names, prefix) : bisect.bisect_right(names, prefix + "\U0010ffff")]
        hidden = () if prefix else ("_", ".")
        return [name for name in fnmatch.filter(near, part) if not name.startswith(hidden) and name != self._marker]

    def _names(self, folder: str) -> list[str]:
        if folder not in self._folders:
            try:
                self._folders[folder] = sorted(entry.name for entry in os.scandir(locate(self._base, folder)))
            except (FileNotFoundError, NotADirectoryError):
                self._folders[folder] = []
        return self._folders[folder]
