"""The users who were forgotten, known only by keyed hashes."""

import hashlib
import secrets
import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import compress

from pydantic import TypeAdapter

Hashes = dict[str, set[str]]
"""By their key. There are two keys only once a workspace has met another's warehouse."""
HASHES = TypeAdapter(Hashes)


def is_user_id(column: str) -> bool:
    return column == "user_id" or column.endswith("_user_id")


def _hashed(key: str, users: Iterable[str]) -> Iterator[str]:
    keyed = hashlib.blake2b(key=key.encode(), digest_size=16)
    for user in users:
        (own := keyed.copy()).update(user.encode(errors="replace"))
        yield own.hexdigest()


@dataclass
class Forgotten:
    hashes: Hashes
    seen: set[str] = field(default_factory=set)
    """Those who were met in this process."""
    lock: threading.Lock = field(default_factory=threading.Lock)

    def __len__(self) -> int:
        return sum(map(len, self.hashes.values()))

    def add(self, users: Iterable[str]) -> None:
        key = min(self.hashes, default=secrets.token_hex(16))
        self.hashes.setdefault(key, set()).update(_hashed(key, users))

    def merge(self, other: Hashes) -> None:
        for key, hashes in other.items():
            self.hashes.setdefault(key, set()).update(hashes)

    def among(self, users: Iterable[str | None]) -> set[str]:
        ids, found = list(filter(None, users)), set[str]()
        for key, own in self.hashes.items():
            found.update(compress(ids, map(own.__contains__, _hashed(key, ids))))
        self.seen |= found
        return found
