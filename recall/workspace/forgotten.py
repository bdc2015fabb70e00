"""The users who were forgotten, known only by keyed hashes, and how a stored file is rid of them.

A column holds user ids if it is named `user_id` or `<something>_user_id`, or is the `alias` of a link to a user.
"""

import hashlib
import re
import secrets
import threading
from collections.abc import Collection, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial, reduce
from itertools import compress
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import TypeAdapter

if TYPE_CHECKING:
    import pyarrow as pa

Hashes = dict[str, set[str]]
"""By their key. There are two keys only once a workspace has met another's warehouse."""
HASHES = TypeAdapter(Hashes)
_ERASED = "(erased)"
_MOST_VALUES_SEARCHED = 1000
_BATCH_ROWS = 1_000_000


def is_user_id(column: str) -> bool:
    return column == "user_id" or column.endswith("_user_id")


def has_links(file: Path) -> bool:
    import pyarrow.parquet as pq  # A run with nothing to do need not import Arrow.

    return {"alias", "user_id"} <= {*pq.read_schema(file).names}


def _hashed(key: str, users: Iterable[str]) -> Iterator[str]:
    keyed = hashlib.blake2b(key=key.encode(), digest_size=16)
    for user in users:
        (own := keyed.copy()).update(user.encode())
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

    def add_aliases(self, file: Path) -> bool:
        """If the file has links, every alias that leads to a forgotten user is forgotten too. True if any is new."""
        import pyarrow.compute as pc
        import pyarrow.parquet as pq

        if not has_links(file):
            return False
        links, before = pq.ParquetFile(file).read(["alias", "user_id"]).drop_null(), len(self)
        reached = _is_in(links["user_id"], self.among(pc.unique(links["user_id"]).to_pylist()))
        while (aliases := links["alias"].filter(reached)).length():
            self.add(aliases.to_pylist())
            links = links.filter(pc.invert(reached))
            reached = pc.is_in(links["user_id"], aliases.combine_chunks())
        return len(self) > before

    def rid(self, file: Path, cleaned: Path | None) -> int:
        """How many rows of a Parquet file name any of them. If some do, the file without them goes to `cleaned`."""
        import pyarrow.compute as pc
        import pyarrow.parquet as pq

        with pq.ParquetFile(file) as stored, ExitStack() as stack:
            names, count = stored.schema_arrow.names, 0
            ids = [name for name in names if is_user_id(name) or (name == "alias" and "user_id" in names)]
            if {"problem", "value"} <= {*names}:
                clean = partial(_without_values, self._harmless(stored.read(["value"])["value"]))
            else:
                columns = (each for batch in stored.iter_batches(_BATCH_ROWS, columns=ids) for each in batch.columns)
                if not (found := {user for each in columns for user in self.among(pc.unique(each).to_pylist())}):
                    return 0
                clean = partial(_without_rows, found)
            writer = stack.enter_context(pq.ParquetWriter(cleaned, stored.schema_arrow)) if cleaned else None
            for rows, changed in map(clean, stored.iter_batches(_BATCH_ROWS)):
                count += changed
                if writer:
                    writer.write_batch(rows)
        return count

    def _harmless(self, values: "pa.ChunkedArray") -> set[str]:
        """A rejected row's value may be a whole line. Searching is slow, so only the first values can pass."""
        searched = values.drop_null().unique()[:_MOST_VALUES_SEARCHED].to_pylist()
        return {_ERASED, *(value for value in searched if not self.among(_spans(value)))}


def _is_in(column: "pa.Array", values: Collection[str]) -> "pa.Array":
    import pyarrow as pa
    import pyarrow.compute as pc

    return pc.is_in(column, pa.array(values, pa.string()))


def _without_rows(users: set[str], rows: "pa.RecordBatch") -> tuple["pa.RecordBatch", int]:
    import pyarrow.compute as pc

    theirs = [_is_in(rows[name], users) for name in rows.schema.names if is_user_id(name)]
    if "alias" in rows.schema.names:
        theirs.append(pc.and_(_is_in(rows["alias"], users), pc.is_valid(rows["user_id"])))
    kept = rows.filter(pc.invert(reduce(pc.or_, theirs)))
    return kept, len(rows) - len(kept)


def _without_values(harmless: set[str], rejected: "pa.RecordBatch") -> tuple["pa.RecordBatch", int]:
    import pyarrow.compute as pc

    values, place = rejected["value"], rejected.schema.get_field_index("value")
    erased = pc.and_(pc.is_valid(values), pc.invert(_is_in(values, harmless)))
    return rejected.set_column(place, rejected.field(place), pc.if_else(erased, _ERASED, values)), erased.true_count


def _spans(text: str) -> set[str]:
    """Every part of the text that splits no word or number."""
    edges = [0, *(found.end() for found in re.finditer(r"[^\W_]+|.", text, re.DOTALL))]
    return {text[start:end] for place, start in enumerate(edges) for end in edges[place + 1 :]}
