"""Works on a batch of ids as bytes: hashes them to 64 bits, and sees whether they need any cleaning.

The hash is our own, so no library's release can change it. DuckDB's would not do for counting: ids that differ only in
the last characters of each 8, as `00000012-0000034` does from its neighbours, often collide in it.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from recall.core.limits import MAX_ID_BYTES

Hashes = NDArray[np.uint64]
_WORD = 8
_MASKS = np.array([(1 << 8 * size) - 1 for size in range(_WORD + 1)], np.uint64)
_UUID_LENGTH = 36


def mixed(numbers: Hashes) -> Hashes:
    """SplitMix64's finaliser, in place. It is one to one, and each bit of its input sways every bit of its output."""
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        numbers ^= numbers >> np.uint64(shift)
        numbers *= np.uint64(factor)
    numbers ^= numbers >> np.uint64(31)
    return numbers


def pair_hashes(users: Hashes, items: Hashes) -> Hashes:
    return users * np.uint64(0x9E3779B97F4A7C15) + items


def starts_a_run(values: NDArray[Any]) -> NDArray[np.bool_]:
    starts = np.ones(len(values), bool)
    np.not_equal(values[1:], values[:-1], out=starts[1:])
    return starts


class Ids:
    def __init__(self, ids: pa.StringArray) -> None:
        """There must be at least one. A null counts as empty text."""
        _, offsets, data = (ids.fill_null("") if ids.null_count else ids).buffers()
        first = 0 if ids.null_count else ids.offset
        ends = np.frombuffer(offsets, np.int32, len(ids) + 1, 4 * first)
        self._starts, self._lengths = ends[:-1] - ends[0] if ends[0] else ends[:-1], np.diff(ends)
        self._shortest, self._longest = int(self._lengths.min()), int(self._lengths.max())
        self._size = int(ends[-1] - ends[0])
        self._text = b"".join([data[ends[0] : ends[-1]] if self._size else b"", bytes(_WORD)])
        """Padded, so that a whole word can be read at any place."""
        self.hashes = self._hashed()

    def _hashed(self) -> Hashes:
        """Eight bytes at a time, each mixed into all that came before."""
        is_fixed = self._shortest == self._longest
        words: Hashes = np.ndarray(self._size + 1, "<u8", self._text, strides=(1,))
        hashes = self._lengths.astype(np.uint64)
        hashes *= np.uint64(0xD1B54A32D192ED03)
        for done in range(0, self._longest, _WORD):
            rows = slice(None) if done < self._shortest else np.flatnonzero(self._lengths > done)
            word = words[done : -1 : self._longest] if is_fixed else words[self._starts[rows] + done]
            if done + _WORD > self._shortest:
                word = (
                    word & _MASKS[self._longest - done if is_fixed else np.minimum(self._lengths[rows] - done, _WORD)]
                )
            own = hashes[rows]
            own ^= word
            hashes[rows] = mixed(own)
        return hashes

    def are_plain(self, null_values: Sequence[str]) -> bool:
        """True only if the SQL macro `is_clean_id` holds for all, and none starts a slate. It is many times quicker."""
        text = np.frombuffer(self._text, np.uint8, self._size)
        if not self._shortest or self._longest > MAX_ID_BYTES or text.min() <= ord(" ") or text.max() > ord("~"):
            return False

        def starts_with(marks: bytes) -> bool:
            return bool(np.isin(np.arange(256), list(marks))[text[self._starts]].any())

        def holds(marks: bytes) -> bool:
            return any(mark in self._text for mark in marks)

        return not (
            (holds(b"\\[{") and starts_with(b"\\[{"))
            or (holds(b"(") and holds(b",=["))
            or (holds(b".+") and starts_with(b"-0123456789"))
            or (self._shortest <= _UUID_LENGTH <= self._longest and holds(b"ABCDEF") and holds(b"-"))
            or any(
                self._shortest <= len(value) <= self._longest and _hash_of(value) in self.hashes
                for value in null_values
            )
        )


@cache
def _hash_of(id_: str) -> np.uint64:
    return np.uint64(Ids(pa.array([id_])).hashes[0])
