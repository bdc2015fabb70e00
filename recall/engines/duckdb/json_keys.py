"""Which columns the keys of a JSON file give."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from recall.engines.duckdb.table import is_word
from recall.settings.fields import normal

EACH = "[*]"
"""In a path of keys, every element of a list."""
_MAX_DEPTH = 32
_UNTOLD = ("NULL", "JSON")
"""DuckDB's types for null, and for an empty object or elements of several types."""

KeyPath = tuple[str, ...]


class Field(NamedTuple):
    name: str
    paths: list[KeyPath]
    """Its spellings, of which a row's first value counts."""
    holds_objects: bool
    listed: bool
    """Whether it is an outermost key of most rows, and so not an id in a map."""

    @property
    def is_list(self) -> bool:
        return EACH in self.paths[0]


class Keys:
    def __init__(self) -> None:
        self._kinds: dict[KeyPath, set[type]] = {}
        self._rows: Counter[KeyPath] = Counter()

    def note(self, shape: dict[str, Any] | list[Any], rows: int, path: KeyPath = ()) -> None:
        """Takes what `json_structure` gives for so many rows."""
        self._rows[()] += 0 if path else rows
        for key, each in shape.items() if isinstance(shape, dict) else ((EACH, each) for each in shape):
            self._rows[*path, key] += rows
            seen = self._kinds.setdefault((*path, key), set())
            if each not in _UNTOLD:
                seen.add(type(each))
            if isinstance(each, dict | list) and len(path) < _MAX_DEPTH:
                self.note(each, rows, (*path, key))

    def fields(self) -> Iterator[Field]:
        """A key that one row spells as another type keeps its fields in all the other rows."""
        spellings: dict[str, list[KeyPath]] = defaultdict(list)
        for path in sorted(self._kinds, key=self._precedence):
            if self._kinds[path] != {list}:
                spellings[normal(_name_of(path))].append(path)
        for first, *others in spellings.values():
            paths = [first, *(path for path in others if self._form(path) == self._form(first))]
            is_usual = 2 * self._rows[first[:1]] > self._rows[()] and is_word(first[0])
            yield Field(_name_of(first), paths, self._form(first)[0], is_usual and set(first[1:]) <= {EACH})

    def _form(self, path: KeyPath) -> tuple[bool, bool]:
        """Whether it holds objects and no plain value, and whether it is in a list."""
        return dict in self._kinds[path] and str not in self._kinds[path], EACH in path

    def _precedence(self, path: KeyPath) -> tuple[int, tuple[bool, bool], KeyPath]:
        return len(path) - path.count(EACH), self._form(path), path


def _name_of(path: KeyPath) -> str:
    return ".".join(key for key in path if key != EACH)
