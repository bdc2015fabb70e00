"""Logs in a real Postgres or Trino, made with the same SQL."""

import uuid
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
