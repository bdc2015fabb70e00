"""Reads the positions of a data file's deleted rows.

Neither library will do: `deltalake` expands the vectors of all files at once, and `pyiceberg` applies them only to rows
that it reads itself. Here each task reads those of its own files.
"""

import base64
import json
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from recall.core.errors import UnreadableFile
from recall.sources.data_file import Deletes

_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_Z85_TO_BASE85 = str.maketrans(
    f"0123456789{_LETTERS}{_LETTERS.upper()}" + ".-:+=^!/*?&<>()[]{}@%$#",
    f"0123456789{_LETTERS.upper()}{_LETTERS}" + "!#$%&()*+-;<=>?@^_`{|}~",
)
_VECTOR_MAGIC = (1681511377).to_bytes(4, "little")
_PUFFIN_MAGIC = b"PFA1"


def from_z85(text: str) -> bytes:
    return base64.b85decode(text.translate(_Z85_TO_BASE85))


def write_positions(deletes: Iterable[Deletes], files: Mapping[str, Path], target: Path) -> None:
    """As Parquet, with the one column `position`. `files` has each file of the deletes on this machine."""
    positions = []
    for each in deletes:
        try:
            positions += _positions(each, files)
        except (ValueError, LookupError, pa.ArrowException):
            raise UnreadableFile(f"has deleted rows, but {each.file or 'their vector'} cannot be read.") from None
    pq.write_table(pa.table({"position": pa.chunked_array(positions, pa.int64())}), target)


def _positions(deletes: Deletes, files: Mapping[str, Path]) -> list[pa.Array]:
    if not deletes.file:
        return [_bitmap(from_z85(deletes.location))]
    with files[deletes.file].open("rb") as file:
        if deletes.kind == "parquet":
            rows = pq.read_table(file, columns=["pos"], filters=[("file_path", "=", deletes.data_file)])
            return list(rows["pos"].chunks)
        content = file.read()
    offsets = [deletes.offset] if deletes.kind == "vector" else _offsets_in_puffin(content, deletes.data_file)
    return [_bitmap(_vector_at(content, offset)) for offset in offsets]


def _offsets_in_puffin(content: bytes, data_file: str) -> list[int]:
    """A Puffin file ends with its footer's JSON, the length of that, flags and the magic."""
    if not content.endswith(_PUFFIN_MAGIC):
        raise ValueError
    blobs = json.loads(content[-12 - int.from_bytes(content[-12:-8], "little") : -12])["blobs"]
    vectors = (blob for blob in blobs if blob["type"] == "deletion-vector-v1")
    return [blob["offset"] for blob in vectors if blob["properties"]["referenced-data-file"] == data_file]


def _vector_at(content: bytes, offset: int) -> bytes:
    """In both formats, a vector stands between its length and its checksum."""
    end = offset + 4 + int.from_bytes(content[offset : offset + 4], "big")
    vector = content[offset + 4 : end]
    if content[end : end + 4] != zlib.crc32(vector).to_bytes(4, "big"):
        raise ValueError
    return vector


def _bitmap(vector: bytes) -> pa.Array:
    from pyroaring import BitMap64  # A table without vectors can be read without it.

    if not vector.startswith(_VECTOR_MAGIC):
        raise ValueError
    positions = BitMap64.deserialize(vector[4:]).to_array()
    return pa.Array.from_buffers(pa.int64(), len(positions), [None, pa.py_buffer(positions)])
