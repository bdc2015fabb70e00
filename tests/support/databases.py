"""Logs in a real Postgres or Trino, made with the same SQL, and a proxy that watches what passes."""

import socket
import threading
import uuid
from contextlib import suppress
from datetime import date

from recall.core.queries import literal

QUERY = "select * from {} where at_time >= :start and at_time < :end"
COLUMNS = "user_id varchar, item_id varchar, at_time timestamp(6) with time zone, provider varchar, rank integer"


def spelt(value):
    if isinstance(value, list):
        return f"array[{', '.join(map(spelt, value))}]"
    return "null" if value is None else literal(value) if isinstance(value, str) else repr(value)


class _Logs:
    def create(self, table, columns=COLUMNS, rows=()):
        self.execute(f"create table {table} ({columns})")
        self.types[table] = [column.split(" ", 1)[1] for column in columns.split(", ")]
        self.insert(table, rows)

    def insert(self, table, rows):
        """A time is written as text, so that each database reads it as the column's type."""

        def cell(value, kind):
            return f"cast({spelt(str(value) if isinstance(value, date) else value)} as {kind})"

        rows = [f"({', '.join(map(cell, row, self.types[table]))})" for row in rows]
        for first in range(0, len(rows), 200):
            self.execute(f"insert into {table} values {', '.join(rows[first : first + 200])}")

    def replace(self, table, select):
        """Tables in Trino's memory cannot be changed in place."""
        self.execute(f"create table replaced as {select}")
        self.execute(f"drop table {table}")
        self.execute(f"alter table replaced rename to {table}")

    def log(self, table, **settings):
        columns = {"time": "at_time"} | settings.pop("columns", {})
        return {"url": self.url, "query": QUERY.format(table), "columns": columns} | settings


class PostgresLogs(_Logs):
    name, text_list, integer_list = "Postgres", "varchar[]", "integer[]"

    def __init__(self, server):
        self.server, self.url, self.types = server, server.new_database(), {}

    def execute(self, sql):
        self.server.execute(sql, self.url.rpartition("/")[2])


class TrinoLogs(_Logs):
    name, text_list, integer_list = "Trino", "array(varchar)", "array(integer)"

    def __init__(self, server):
        self.server, self._schema, self.types = server, f"test_{uuid.uuid4().hex[:12]}", {}
        server.execute(f"create schema {self._schema}")
        self.url = server.url(self._schema)

    def execute(self, sql):
        self.server.execute(sql, self._schema)


class Proxy:
    """Stands before a port on loopback. It counts the bytes that come back, and can drop a connection."""

    def __init__(self, port):
        self.sent, self.received, self.drops_at = bytearray(), 0, None
        self._target, self._listener = port, socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def before(self, url):
        return url.replace(f":{self._target}/", f":{self.port}/")

    def close(self):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while client := self._listener.accept()[0]:
                server = socket.create_connection(("127.0.0.1", self._target))
                for ends in ((client, server, True), (server, client, False)):
                    threading.Thread(target=self._pass_on, args=ends, daemon=True).start()

    def _pass_on(self, source, target, is_request):
        with suppress(OSError), source:
            while (data := source.recv(1 << 16)) and not (is_request and self.drops_at and self.drops_at in data):
                self.sent += data if is_request else b""
                self.received += 0 if is_request else len(data)
                target.sendall(data)
        with suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)
