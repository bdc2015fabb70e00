"""All that differs between the databases that can run the join, and that sqlglot does not translate."""

import json
import os
import re
import socket
import zlib
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from enum import Enum, auto
from typing import Any, ClassVar, NamedTuple, Protocol

import numpy as np
import sqlalchemy as sa

from recall.core.queries import literal


class NotPushedDown(Exception):
    """Why the rows must be streamed instead. It completes the words "streamed, because"."""


class ValueKind(Enum):
    """What a column holds."""

    TEXT = auto()
    """Anything whose cast to text is what a driver would hand over, such as a UUID."""
    INTEGER = auto()
    DECIMAL = auto()
    DOUBLE = auto()
    REAL = auto()
    BOOLEAN = auto()
    INSTANT = auto()
    CLOCK_TIME = auto()
    DATE = auto()
    OTHER = auto()


class ColumnType(NamedTuple):
    kind: ValueKind
    is_list: bool = False


class Adapter(Protocol):
    name: str
    dialect: str
    """As sqlglot names it."""
    functions: Mapping[str, str]
    """The SQL of each function that `sql/pushdown/` makes up, with `{0}` for its first argument."""
    knows_not_materialized: bool
    providers_in_a_row: int
    """Up to this many are counted side by side, which spares a database that has to sort for `count(distinct)`."""
    room: int
    """The characters of a statement that the wanted ids may take. Events that are sent back may take half as many."""

    def prepare(self, connection: sa.Connection) -> None: ...

    def types(self, connection: sa.Connection, codes: Sequence[Any]) -> list[ColumnType]:
        """From the type codes of a cursor's description."""

    def texts(self, values: Iterable[str | None]) -> str:
        """An array of text."""

    def filter_keys(self, ids: Iterable[str]) -> str:
        """An array of the distinct values that the function `filter_key` gives for these ids."""

    def cancel(self, cursor: Any) -> None:
        """Stop the statement that another thread is waiting for."""


class PostgresAdapter:
    name, dialect, room = "Postgres", "postgres", 30_000_000
    knows_not_materialized, providers_in_a_row = True, 15
    functions: Mapping[str, str] = {
        # A column's own collation may hold two ids equal, and is slow.
        "as_text": '(cast({0} as text) collate "C")',
        "instant_seconds": "date_part('epoch', {0})",
        "clock_seconds": "date_part('epoch', {0})",
        "quotient": "({0} / {1})",
        "id_hash": "hashtextextended({0}, 0)",
        "user_bits": "bit_or(cast(1 as bigint) << mod(hashtext({0}) & 2147483647, 63))",
        "pair_hash": "hashtextextended({0}, hashtextextended({1}, 0))",
        "row_digest": "hashtextextended({0}, hashtextextended({1}, "
        "hashtextextended(coalesce({3} || ' ' || {5}, {3}, ''), "
        "{2} # hashint8extended(coalesce(cast({4} as bigint), 4294967296), 0))))",
        "filter_key": "({0})",
        "bytes_in": "octet_length({0})",
        "split_text": "string_to_array({0}, {1})",
        "is_flat": "(coalesce(array_ndims({0}), 1) = 1)",
        "holds_for_all": "(not exists (select from unnest({0}) as element where ({1}) is not true))",
    }
    _KINDS: ClassVar[Mapping[str, ValueKind]] = {
        **dict.fromkeys(["text", "varchar", "bpchar", "name", "citext", "uuid", "enum"], ValueKind.TEXT),
        **dict.fromkeys(["int2", "int4", "int8"], ValueKind.INTEGER),
        **{"numeric": ValueKind.DECIMAL, "float8": ValueKind.DOUBLE, "float4": ValueKind.REAL},
        **{"timestamptz": ValueKind.INSTANT, "timestamp": ValueKind.CLOCK_TIME, "date": ValueKind.DATE},
        "bool": ValueKind.BOOLEAN,
    }
    _LEAST_WORK_MEMORY_KB = 128 << 10

    def prepare(self, connection: sa.Connection) -> None:
        if "PostgreSQL" not in str(connection.scalar(sa.select(sa.func.version()))):
            raise NotPushedDown("its database only speaks the protocol of Postgres")
        # A statement then ends with its client. Servers before 14, and those on Windows, cannot do that.
        with suppress(sa.exc.DBAPIError), connection.begin_nested():
            connection.execute(sa.select(sa.func.set_config("client_connection_check_interval", "2s", True)))
        # With the default of 4 MB, each join and each count would go through the disk.
        settings = sa.table("pg_settings", sa.column("name"), sa.column("setting")).c
        enough = sa.func.greatest(sa.cast(settings.setting, sa.BigInteger), self._LEAST_WORK_MEMORY_KB)
        raised = sa.func.set_config("work_mem", sa.cast(enough, sa.Text), True)
        # The planner takes each row for a group of its own, and would sort a whole day to find a few hundred.
        hashing = sa.func.set_config("enable_sort", "off", True)
        connection.execute(sa.select(raised, hashing).where(settings.name == "work_mem"))

    def types(self, connection: sa.Connection, codes: Sequence[Any]) -> list[ColumnType]:
        if connection.scalar(sa.select(sa.func.current_setting("server_encoding"))) != "UTF8":
            raise NotPushedDown("the encoding of its database is not UTF-8")
        own = sa.table("pg_type", *map(sa.column, ("oid", "typarray", "typname", "typtype"))).c
        found: dict[int, ColumnType] = {}
        for scalar, array, name, sort in connection.execute(
            sa.select(*own).where(own.oid.in_(codes) | own.typarray.in_(codes))
        ):
            kind = self._KINDS.get("enum" if sort == "e" else name, ValueKind.OTHER)
            found = {scalar: ColumnType(kind)} | found | {array: ColumnType(kind, True)}
        return [found[code] for code in codes]

    def texts(self, values: Iterable[str | None]) -> str:
        quoted = (
            "null" if each is None else '"' + each.replace("\\", "\\\\").replace('"', '\\"') + '"' for each in values
        )
        return f"cast({literal('{' + ','.join(quoted) + '}')} as text[])"

    def filter_keys(self, ids: Iterable[str]) -> str:
        return self.texts(dict.fromkeys(ids))

    def cancel(self, cursor: Any) -> None:
        """The driver's own way stops every thread until the server answers, so the connection is cut instead."""
        with socket.socket(fileno=os.dup(cursor.connection.fileno())) as own:
            own.shutdown(socket.SHUT_RDWR)


class TrinoAdapter:
    """It refuses a statement of over a million characters, so ids are sent as their checksums, which are shorter."""

    name, dialect, room = "Trino", "trino", 600_000
    knows_not_materialized, providers_in_a_row = False, 0
    functions: Mapping[str, str] = {
        "as_text": "cast({0} as varchar)",
        "instant_seconds": "to_unixtime({0})",
        "clock_seconds": "to_unixtime(with_timezone(cast({0} as timestamp(6)), 'UTC'))",
        "quotient": "({0} / {1})",
        "id_hash": "from_big_endian_64(xxhash64(to_utf8({0})))",
        "user_bits": "bitwise_or_agg(bitwise_left_shift(cast(1 as bigint), "
        "cast(mod(crc32(xxhash64(to_utf8({0}))), 63) as integer)))",
        "pair_hash": "from_big_endian_64(xxhash64(concat(xxhash64(to_utf8({0})), to_utf8({1}))))",
        "row_digest": "cast(from_big_endian_64(xxhash64(to_utf8(concat({0}, chr(0), {1}, chr(0), cast({2} as varchar), "
        "chr(0), coalesce({3} || ' ' || {5}, {3}, ''), chr(0), "
        "coalesce(cast({4} as varchar), ''))))) as decimal(38, 0))",
        "filter_key": "crc32(to_utf8({0}))",
        "bytes_in": "length(to_utf8({0}))",
        "split_text": "split({0}, {1})",
        "is_flat": "true",
        "holds_for_all": "all_match({0}, element -> coalesce({1}, false))",
    }
    _KINDS: ClassVar[Mapping[str, ValueKind]] = {
        r"varchar(\(\d+\))?|uuid": ValueKind.TEXT,
        r"tinyint|smallint|integer|bigint": ValueKind.INTEGER,
        r"decimal\(.*\)": ValueKind.DECIMAL,
        r"double": ValueKind.DOUBLE,
        r"real": ValueKind.REAL,
        r"boolean": ValueKind.BOOLEAN,
        r"timestamp(\([0-6]\))? with time zone": ValueKind.INSTANT,
        r"timestamp(\([0-6]\))?": ValueKind.CLOCK_TIME,
        r"date": ValueKind.DATE,
    }

    def prepare(self, connection: sa.Connection) -> None:
        """Its defaults will do."""

    def types(self, connection: sa.Connection, codes: Sequence[Any]) -> list[ColumnType]:
        def type_of(code: str) -> ColumnType:
            name = listed[1] if (listed := re.fullmatch(r"array\((.*)\)", code)) else code
            kinds = (kind for pattern, kind in self._KINDS.items() if re.fullmatch(pattern, name))
            return ColumnType(next(kinds, ValueKind.OTHER), bool(listed))

        return list(map(type_of, codes))

    def texts(self, values: Iterable[str | None]) -> str:
        return f"cast(json_parse({literal(json.dumps(list(values), separators=(',', ':')))}) as array(varchar))"

    def filter_keys(self, ids: Iterable[str]) -> str:
        keys = ",".join(np.base_repr(key, 36) for key in {zlib.crc32(each.encode()) for each in ids})
        return (
            f"transform(split('{keys}', ','), key -> from_base(key, 36))" if keys else "cast(array[] as array(bigint))"
        )

    def cancel(self, cursor: Any) -> None:
        cursor.cancel()


ADAPTERS: Mapping[str, Adapter] = {"postgresql": PostgresAdapter(), "trino": TrinoAdapter()}
"""By the name that SQLAlchemy gives the database."""
