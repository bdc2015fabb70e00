"""Which columns the keys of a JSON Lines file give. Both engines find them here."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from recall.engines.duckdb.table import normal

EACH = "[*]"
"""In a path of keys, every element of a list."""
_MAX_DEPTH = 32

KeyPath = tuple[str, ...]


class Field(NamedTuple):
    name: str
    paths: list[KeyPath]
    """Its spellings, of which a row's first value counts."""

    @property
    def is_list(self) -> bool:
        return EACH in self.paths[0]


class Keys:
    def __init__(self, null: object = None) -> None:
        self._null = null
        self._kinds: dict[KeyPath, set[type]] = {}

    def note(self, value: dict[str, Any] | list[Any], path: KeyPath = ()) -> None:
        inner = value.items() if isinstance(value, dict) else ((EACH, each) for each in value or [self._null])
        for key, each in inner:
            seen = self._kinds.setdefault((*path, key), set())
            if each != self._null:
                seen.add(type(each))
            if isinstance(each, dict | list) and len(path) < _MAX_DEPTH:
                self.note(each, (*path, key))

    def is_mixed(self, path: KeyPath) -> bool:
        """Whether some rows hold a list or an object here, which is no value."""
        return bool(self._kinds[path] & {dict, list})

    def fields(self) -> Iterator[Field]:
        """A key that one row spells as another type keeps its fields in all the other rows."""
        spellings: dict[str, list[KeyPath]] = {}
        for path in sorted(self._kinds, key=lambda path: (len(path) - path.count(EACH), EACH in path, path)):
            if self._kinds[path] - {dict, list} or not self._kinds[path]:
                spellings.setdefault(normal(name_of(path)), []).append(path)
        for paths in spellings.values():
            yield Field(name_of(paths[0]), [path for path in paths if (EACH in path) == (EACH in paths[0])])


def name_of(path: KeyPath) -> str:
    return ".".join(key for key in path if key != EACH)
