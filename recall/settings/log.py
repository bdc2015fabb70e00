"""The settings of one log."""

import codecs
import json
import re
from collections.abc import Callable, Mapping
from datetime import date
from typing import Annotated, Any, Literal, Self
from uuid import UUID

from pydantic import BeforeValidator, Field, PlainValidator, SecretStr, WithJsonSchema, field_validator, model_validator

from recall.core.days import between
from recall.settings.fields import Day, LoggedName, Names, Section, Text, Zone, as_list, location

_DAY_SLOT = re.compile(r"\{day(?::([^{}]+))?\}")
_QUOTED_OR_PARAMETER = re.compile(
    r"""\b[Ee]'(?:[^'\\]|\\.)*'|'[^']*'|"[^"]*"|--[^\n]*|/\*.*?\*/|\$(\w*)\$.*?\$\1\$|(?<![:\w\\]):\w+\b(?!:)""",
    re.DOTALL,
)
_COMPARISON = re.compile(r"""[\w\s)"][<>]=?\Z""")
_END_OF_A_CONDITION = re.compile(r"\s*(\Z|[);]|(and|or|order|group|union)\b)", re.IGNORECASE)
QUERY_PATH = "the query for {day}"
"""Stands where a query has no path, in its id and in messages."""
USUAL_TIME, FILE_DATE = "timestamp", "{day}"
"""As the column of the time, the second stands for the date in a file's path."""
NULL_VALUES = ("NULL", "null", "None", "NaN", "undefined")
ZEROS = "0" * 32
STAND_INS = (r"\N", r"\\N", "<NA>", ZEROS, str(UUID(ZEROS)))
"""What databases, pandas and trackers write for nothing. Unlike a word, none of them can be a real value."""
_S3_OPTIONS = {"endpoint": "endpoint_url", "region": "region_name", "access-key-id": "aws_access_key_id"}
_S3_OPTIONS |= {"secret-access-key": "aws_secret_access_key", "session-token": "aws_session_token"}
Days = Annotated[frozenset[Day], BeforeValidator(as_list)]


def path_on(template: str, day: date) -> str:
    return _DAY_SLOT.sub(lambda slot: day.strftime(slot[1] or "%Y-%m-%d"), template)


def through_date(template: str) -> str:
    """A dated path up to the folder or file that its date completes. Empty if it has no date."""
    return re.sub(r"(?:(.*\{day(?::[^{}]+)?\}[^/]*))?.*", r"\1", template, count=1)


def with_bounds_alone(query: str) -> str:
    """The query with a backslash before each colon that SQLAlchemy would wrongly take for a parameter."""
    return _QUOTED_OR_PARAMETER.sub(
        lambda found: found[0] if found[0] in (":start", ":end") else re.sub(r"(?<!\\):", r"\\:", found[0]), query
    )


def s3_options(properties: Mapping[str, Any]) -> dict[str, Any]:
    """What an Iceberg catalog's properties say of S3, for `storage`."""
    given = {own: properties.get(f"s3.{key}") or properties.get(f"client.{key}") for key, own in _S3_OPTIONS.items()}
    client = {name: value for name, value in given.items() if value}
    return {"client_kwargs": client} if client else {}


def _as_one_secret(properties: object) -> str:
    if not isinstance(properties, dict) or not properties.keys() & {"type", "uri", "py-catalog-impl"}:
        raise ValueError('expected the properties of a catalog, such as {type: sql, uri: "${CATALOG_URL}"}')
    return json.dumps({str(key): value for key, value in properties.items() if value is not None}, default=str)


CatalogProperties = Annotated[SecretStr, BeforeValidator(_as_one_secret), WithJsonSchema({"type": "object"})]


def with_bounds(query: str, bound: Callable[[str, bool], str]) -> str:
    """The query without the semicolon that may end it, to stand inside another.

    `bound` gives the SQL for `:start` or `:end`, and is told whether that is one whole side of a comparison.
    """

    def spelt(found: re.Match[str]) -> str:
        if found[0] not in (":start", ":end"):
            return found[0].removeprefix(";")
        before, after = query[: found.start()].rstrip(), query[found.end() :]
        return bound(found[0], bool(_COMPARISON.search(before) and _END_OF_A_CONDITION.match(after)))

    return re.sub(f"{_QUOTED_OR_PARAMETER.pattern}|;", spelt, query, flags=re.DOTALL).replace("\\:", ":") + "\n"


class Expression(Section):
    """A value that is computed from a row's columns."""

    sql: Text
    """an SQL expression, in DuckDB's dialect"""


def _name_or_expression(value: object) -> str | Expression:
    if isinstance(value, dict | Expression):
        return Expression.model_validate(value)
    if not isinstance(value, str) or not value.strip():
        raise ValueError("""expected a column's name, or an expression such as {sql: "lower(item_id)"}""")
    return value.strip()


ColumnSpec = Annotated[str | Expression, PlainValidator(_name_or_expression, Text | Expression)]


class Columns(Section):
    """Which column plays each role."""

    user: ColumnSpec = "user_id"
    """the user's id"""
    item: ColumnSpec = "item_id"
    """the item's id, or a slate of them"""
    time: ColumnSpec = USUAL_TIME
    """when the event happened, or `"{day}"` for the date in the path"""
    provider: ColumnSpec = "provider"
    """who retrieved it, in the retrieved log"""
    rank: ColumnSpec = "rank"
    """its position, in the retrieved log. It may be absent"""
    request: ColumnSpec = "request"
    """the request's id, in the retrieved log. Only `requests` reads it, and it may be absent"""
    alias: ColumnSpec = "alias"
    """the id that stands for the user or the item, in `aliases`"""
    value: ColumnSpec | None = None
    """what a relevant event or a signal's is [worth](decisions.md#recall-by-value)"""
    reason: ColumnSpec = "reason"
    """the rule that dropped a candidate, in `drops`"""
    attributed_to: ColumnSpec = "attributed_to"
    """the provider that led to a relevant event. It may be absent"""
    created_at: ColumnSpec = "created_at"
    """when an item was made, in its attributes. Only `item_age` needs it"""
    title: ColumnSpec = "title"
    """an item's title, in its attributes. It may be absent"""
    experiment: ColumnSpec = "experiment"
    """in the assignments"""
    variant: ColumnSpec = "variant"
    """in the assignments"""


class LogSettings(Section):
    path: Text = QUERY_PATH
    """a file, glob or [table](lakehouse.md), local or a URL. `{day}` is YYYY-MM-DD, `{day:%Y/%m/%d}` any other form"""
    url: SecretStr | None = None
    """the SQLAlchemy URL of [a database](databases.md), instead of a path"""
    query: Text | None = None
    """selects one day from it, by `:start` and `:end`"""
    catalog: CatalogProperties | None = None
    """pyiceberg's properties of [an Iceberg catalog](lakehouse.md#iceberg), instead of a path"""
    table: Text | None = None
    """the table in that catalog, as `namespace.name`"""
    refresh_days: Annotated[int, Field(ge=0, le=366)] = 7
    """how many of its last days each run reads again"""
    format: Literal["parquet", "csv", "tsv", "jsonl"] | None = None
    """`parquet`, `csv`, `tsv` or `jsonl`, where file names do not tell"""
    compression: Literal["gzip", "zstd", "bz2", "lz4", "none"] | None = None
    """of a text file: `gzip`, `zstd`, `bz2`, `lz4` or `none`, where file names do not tell"""
    header: Annotated[tuple[Text, ...], BeforeValidator(as_list)] = ()
    """the names of all columns in order, for CSV files that have no header"""
    columns: Columns = Columns()
    """[column names](#columns) for this log"""
    provider: LoggedName | None = None
    """the provider of every row"""
    keep: Names = ()
    """columns kept as attributes, as text, from a relevant or attribute log"""
    where: Text | None = None
    """an SQL condition on the log's own columns"""
    timezone: Zone | None = None
    """the zone of file dates and of times with no offset, but not of Unix times. Default: the top-level one"""
    time_format: Text | None = None
    """a strptime format, such as `%d/%m/%Y %H:%M`"""
    encoding: Text = "utf-8"
    """of a text file"""
    null_values: tuple[Text, ...] = NULL_VALUES
    """[text that stands for a missing value](logs.md#values). It replaces the default"""
    item_separator: Annotated[str, Field(min_length=1)] | None = None
    """splits a text item column into a slate, and its providers and ranks with it"""
    first_rank: int = 1
    """0 for a log that counts ranks from 0"""
    start: Day | None = None
    """the first day on which this log exists"""
    end: Day | None = None
    """the last"""
    empty_days: Literal["any"] | Days = frozenset()
    """dates on which the log really has nothing, or `any`"""
    lost_days: Days = frozenset()
    """dates whose data is gone for good"""
    kept_days: Annotated[int, Field(ge=1)] | None = None
    """the log's own retention. What it loses of older days has [expired](arrival.md#logs-that-change)"""
    success_marker: Text | None = None
    """a file name such as `_SUCCESS` that must stand beside a day's files"""
    complete: bool = False
    """true if an undated file is always whole up to the last day that is over"""

    @property
    def dated(self) -> bool:
        return bool(_DAY_SLOT.search(self.path))

    @property
    def missing_values(self) -> tuple[str, ...]:
        return (*self.null_values, *STAND_INS)

    @property
    def database(self) -> str | None:
        """The URL without its credentials and options, which can change without changing the log."""
        return re.sub(r"(?<=//).*@|\?.*", "", self.url.get_secret_value()) if self.url else None

    @property
    def catalog_properties(self) -> dict[str, Any]:
        """Any of them may be a secret."""
        return dict(json.loads(self.catalog.get_secret_value())) if self.catalog else {}

    @property
    def backend(self) -> str | None:
        """The kind of database, as SQLAlchemy names it."""
        scheme = re.split("[+:]", self.url.get_secret_value().strip())[0] if self.url else None
        return "postgresql" if scheme == "postgres" else scheme

    def exists_on(self, day: date) -> bool:
        return (self.start or day) <= day <= (self.end or day)

    def may_be_empty(self, day: date) -> bool:
        return self.empty_days == "any" or day in self.empty_days

    @field_validator("path")
    @classmethod
    def _usable_path(cls, path: str) -> str:
        if slot := re.search(r"\{(date|ds|dt|today|year|month)\b[^{}]*\}", path, re.IGNORECASE):
            raise ValueError(
                f"{slot[0]} is not a placeholder. Write {{day}}, or {{day:%Y/%m/%d}} for another spelling."
            )
        days = between(date(2024, 1, 1), date(2025, 2, 1))
        if _DAY_SLOT.search(path) and len({path_on(path, day) for day in days}) < len(days):
            raise ValueError("the path must differ for every day. For weekly or monthly files, use * instead of {day}.")
        return location(path)

    @field_validator("time_format")
    @classmethod
    def _strptime_format(cls, time_format: str) -> str:
        if "%" not in time_format:
            raise ValueError(f"{time_format!r} is not a strptime format, such as '%d.%m.%Y %H:%M'")
        if bool(re.search("%-?I", time_format)) != ("%p" in time_format):
            raise ValueError(f"{time_format!r} needs %I with %p for a 12-hour clock, or else %H alone")
        return time_format

    @field_validator("null_values", mode="before")
    @classmethod
    def _quoted_nulls(cls, values: object) -> object:
        if None in as_list(values):
            raise ValueError("YAML takes a bare null or NULL for nothing. Quote it, as in ['NULL', 'null']")
        return [value for value in as_list(values) if value != ""]

    @field_validator("header")
    @classmethod
    def _several_names(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        if len(names) == 1 and (names[0].lower() in ("true", "false", "yes", "no") or "," in names[0]):
            raise ValueError("expected the names of all columns as a list, such as [user_id, item_id, timestamp]")
        return names

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, name: str) -> str:
        try:
            "".encode(name)
        except LookupError:
            raise ValueError(f"{name!r} is not an encoding. Use a name such as utf-8, utf-16 or cp1252.") from None
        return codecs.lookup(name).name

    @field_validator("table")
    @classmethod
    def _in_a_namespace(cls, table: str) -> str:
        if not re.fullmatch(r"[^.{}/]+(\.[^.{}/]+)+", table):
            raise ValueError("expected a table's namespace and name, such as logs.sent")
        return table

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        given = self.model_fields_set & {"path", "url", "query", "catalog", "table"}
        if given not in ({"path"}, {"url", "query"}, {"catalog", "table"}):
            raise ValueError("a log needs either a path, or both a url and a query, or both a catalog and a table")
        if self.table:
            # It stands for a path in the log's id and in messages. A frozen model takes no assignment.
            vars(self)["path"] = f"the table {self.table}"
        if self.query and not {":start", ":end"} <= {found[0] for found in _QUOTED_OR_PARAMETER.finditer(self.query)}:
            raise ValueError("a query must select one day by :start and :end. To cast one, write cast(:start as date)")
        if self.start and self.end and self.end < self.start:
            raise ValueError(f"end {self.end} is before start {self.start}")
        return self


Logs = Annotated[tuple[LogSettings, ...], BeforeValidator(as_list), Field(min_length=1)]
