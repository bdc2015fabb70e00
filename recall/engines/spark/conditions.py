"""A log's `where` on Arrow arrays. Only what is known to mean the same as in DuckDB is accepted."""

import math
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from decimal import Decimal, InvalidOperation
from functools import reduce
from typing import Any, TypeAlias

import pyarrow as pa
import pyarrow.compute as pc
from sqlglot import exp

from recall.engines.duckdb.table import Column, Table
from recall.engines.duckdb.where import EXACT_NUMBER, column_named, dotted_name, implied_type, parse_where
from recall.engines.spark.values import clean_text, each_distinct
from recall.errors import UnreadableFile, UsageError, first_line
from recall.settings import SourceConfig
from recall.sources.profile import MISFIT

Value: TypeAlias = pa.Array | pa.Scalar
_EXACT = pa.decimal128(38, 9)
_COMPARISONS = {
    exp.EQ: pc.equal,
    exp.NEQ: pc.not_equal,
    exp.GT: pc.greater,
    exp.GTE: pc.greater_equal,
    exp.LT: pc.less,
    exp.LTE: pc.less_equal,
}
_ARITHMETIC: dict[type, Callable[[Value, Value], Value]] = {
    exp.Add: pc.add_checked,
    exp.Sub: pc.subtract_checked,
    exp.Mul: pc.multiply_checked,
}
_OF_ONE = {
    exp.Neg: pc.negate,
    exp.Abs: pc.abs,
    exp.Lower: pc.utf8_lower,
    exp.Upper: pc.utf8_upper,
    exp.Length: pc.utf8_length,
}
_MATCHING: dict[type, Callable[[Value, str], Value]] = {
    exp.Like: lambda text, pattern: pc.match_like(text, pattern.replace("\\", "\\\\")),
    exp.ILike: lambda text, pattern: pc.match_like(text, pattern.replace("\\", "\\\\"), ignore_case=True),
    exp.StartsWith: pc.starts_with,
    exp.EndsWith: pc.ends_with,
    exp.Contains: pc.match_substring,
    exp.RegexpLike: pc.match_substring_regex,
}
_PLAIN = (
    *(exp.Column, exp.Identifier, exp.Literal, exp.Boolean, exp.Null, exp.Paren, exp.DataType, exp.And, exp.Or),
    *(exp.Not, exp.Between, exp.Coalesce, exp.NullSafeEQ, exp.NullSafeNEQ, *_COMPARISONS, *_ARITHMETIC, *_OF_ONE),
)
_TRUTHS = {"true": True, "t": True, "1": True, "yes": True, "y": True} | dict.fromkeys(
    ("false", "f", "0", "no", "n"), False
)


def check_supported(source: SourceConfig) -> None:
    tree = parse_where(source)
    if unknown := next((node for node in (tree.walk() if tree else ()) if not _is_supported(node)), None):
        raise UsageError(
            f"Spark cannot evaluate {unknown.sql('duckdb')} in the where of the log {source.log}. It knows "
            "comparisons, and, or, not, in, between, is, like, + - *, coalesce, lower, upper, length, abs, "
            "starts_with, ends_with, contains and regexp_matches."
        )


def _is_supported(node: exp.Expr) -> bool:
    if type(node) in _MATCHING:
        return bool(node.expression.is_string) and not node.args.get("flag")
    if isinstance(node, exp.Cast):
        return bool(node.this.is_string) and node.to.sql("duckdb") in ("DATE", "TIMESTAMP")
    if isinstance(node, exp.In):
        return bool(node.expressions)
    if isinstance(node, exp.Is):
        return isinstance(node.expression, exp.Null | exp.Boolean)
    return type(node) in _PLAIN and not node.args.get("symmetric")


class Condition:
    def __init__(self, source: SourceConfig, table: Table) -> None:
        self._tree = parse_where(source)
        nodes = list(self._tree.find_all(exp.Column)) if self._tree else []
        found = {node: column_named(node, table) for node in nodes}
        self._columns: dict[exp.Expr, Column] = {node: column for node, column in found.items() if column}
        self.columns = list(self._columns.values())
        self.absent = tuple(dotted_name(node) for node in nodes if not found[node])
        self._values: dict[Column, pa.Array] = {}
        self._misfits: list[pa.Array] = []

    def evaluate(self, values: dict[Column, pa.Array], rows: int) -> tuple[pa.Array, pa.Array]:
        """Whether each row is wanted and, where that is unknown because a value is of the wrong type, which."""
        self._values, self._misfits = values, [pa.nulls(rows, pa.string())]
        try:
            wanted = self._truth(self._tree) if self._tree else pa.scalar(True)
        except (pa.ArrowException, ValueError) as error:
            raise UnreadableFile(f"cannot be read ({first_line(error)}). Check the log's where.") from None
        wanted = pa.repeat(wanted, rows) if isinstance(wanted, pa.Scalar) else wanted
        return wanted.fill_null(False), pc.if_else(wanted.is_null(), pc.coalesce(*self._misfits), None)

    def _truth(self, node: exp.Expr) -> Value:
        return _as(self._value(node), pa.bool_())

    def _value(self, node: exp.Expr) -> Value:
        kind = type(node)
        if kind in _COMPARISONS:
            return self._compare(kind, node.this, node.expression)
        if kind in _ARITHMETIC:
            return _ARITHMETIC[kind](*_alike(self._value(node.this), self._value(node.expression)))
        if kind in _OF_ONE:
            value = self._value(node.this)
            if pa.types.is_null(value.type):
                return value
            return (
                pc.list_value_length(value)
                if kind is exp.Length and pa.types.is_nested(value.type)
                else _OF_ONE[kind](value)
            )
        if kind in _MATCHING:
            found = _MATCHING[kind](_as(self._value(node.this), pa.string()), node.expression.name)
            return pc.invert(found) if node.args.get("negate") else found
        match node:
            case exp.Column():
                return self._column(node)
            case exp.Paren():
                return self._value(node.this)
            case exp.And() | exp.Or():
                both = self._truth(node.this), self._truth(node.expression)
                return pc.and_kleene(*both) if kind is exp.And else pc.or_kleene(*both)
            case exp.Not():
                return pc.invert(self._truth(node.this))
            case exp.In():
                return reduce(pc.or_kleene, (self._compare(exp.EQ, node.this, each) for each in node.expressions))
            case exp.Between():
                low, high = node.args["low"], node.args["high"]
                return pc.and_kleene(self._compare(exp.GTE, node.this, low), self._compare(exp.LTE, node.this, high))
            case exp.Is() | exp.NullSafeEQ() | exp.NullSafeNEQ():
                nulls = [pc.is_null(self._value(side)) for side in (node.this, node.expression)]
                same = pc.and_(*nulls)
                if not isinstance(node.expression, exp.Null):
                    same = pc.coalesce(self._compare(exp.EQ, node.this, node.expression), same)
                return pc.invert(same) if kind is exp.NullSafeNEQ or node.args.get("negate") else same
            case exp.Coalesce():
                return reduce(lambda a, b: pc.coalesce(*_alike(a, b)), map(self._value, (node.this, *node.expressions)))
            case exp.Cast():
                return pa.scalar(node.this.name).cast(pa.timestamp("us"))
        return _literal(node)

    def _compare(self, kind: type[exp.Expr], left: exp.Expr, right: exp.Expr) -> Value:
        compare, sides = _COMPARISONS[kind], (self._value(left), self._value(right))  # type: ignore[index]
        compared = compare(*_alike(*sides))
        both_text = all(node in self._columns and self._columns[node].untyped for node in (left, right))
        if both_text and kind not in (exp.EQ, exp.NEQ):
            return pc.coalesce(compare(*(_try_cast(side, "double") for side in sides)), compared)
        return compared

    def _column(self, node: exp.Column) -> Value:
        if not (column := self._columns.get(node)):
            return pa.scalar(None)
        if not column.untyped or column.is_list:
            values = self._values[column]
            return pc.if_else(pc.is_nan(values), None, values) if pa.types.is_floating(values.type) else values
        text = clean_text(self._values[column])
        if not (kind := implied_type(node)):
            return text
        typed = _try_cast(text, kind)
        named = pc.binary_join_element_wise(MISFIT + column.name, text, " = ")
        self._misfits.append(pc.if_else(typed.is_null(), named, None))
        return typed


def _literal(node: exp.Expr) -> pa.Scalar:
    value: Any = node.to_py()
    if isinstance(value, int) and abs(value) >= 2**63:
        return pa.scalar(Decimal(value), _EXACT)
    return pa.scalar(float(value) if isinstance(value, Decimal) and "e" in node.name.lower() else value)


def _is_text(value: Value) -> bool:
    return bool(pa.types.is_string(value.type) or pa.types.is_large_string(value.type))


def _as(value: Value, kind: pa.DataType) -> Value:
    if kind == pa.bool_() and _is_text(value) and isinstance(value, pa.Array):
        return each_distinct(value, lambda text: _TRUTHS.get(text.strip().lower(), text), kind)
    if isinstance(value, pa.Scalar) and value.is_valid:
        if pa.types.is_floating(kind):
            return pa.scalar(float(value.as_py()), kind)  # Arrow's own cast of a decimal can be one bit off.
        if pa.types.is_timestamp(kind) and _is_text(value):
            return pa.scalar(datetime.fromisoformat(value.as_py()), kind)
    return value.cast(kind, safe=not pa.types.is_floating(kind))


def _alike(a: Value, b: Value) -> tuple[Value, Value]:
    """Text and nulls take the other side's type. Of two numbers, an inexact one decides."""
    a, b = (side.cast(pa.timestamp(side.type.unit)) if pa.types.is_timestamp(side.type) else side for side in (a, b))
    if a.type == b.type:
        return (a.cast(pa.int8()), b.cast(pa.int8())) if pa.types.is_null(a.type) else (a, b)
    for this, other in ((a, b), (b, a)):
        if pa.types.is_null(this.type) or (_is_text(this) and not _is_text(other) and not pa.types.is_null(other.type)):
            return _as(a, other.type), _as(b, other.type)
    floats = [side.type for side in (a, b) if pa.types.is_floating(side.type)]
    if floats:
        kind = max(floats, key=lambda each: each.bit_width)
    elif any(pa.types.is_decimal(side.type) or side.type == pa.uint64() for side in (a, b)):
        return _exact(a), _exact(b)
    elif pa.bool_() in (a.type, b.type):
        kind = pa.int64()
    else:
        return a, b
    return _as(a, kind), _as(b, kind)


def _exact(value: Value) -> Value:
    """The wide type leaves room for sums and products."""
    if pa.types.is_decimal(value.type):
        return value.cast(pa.decimal256(value.type.precision, value.type.scale))
    return (value.cast(pa.int8()) if value.type == pa.bool_() else value).cast(pa.decimal256(20, 0))


def _try_cast(text: pa.Array, kind: str) -> pa.Array:
    def convert(value: str) -> object:
        if not value.isascii():
            return None  # Python alone would read the digits of any script.
        with suppress(ValueError, InvalidOperation):
            if kind == "double":
                return None if math.isnan(float(value)) else float(value)
            if kind == EXACT_NUMBER:
                return Decimal(f"{Decimal(value):.9f}") if abs(Decimal(value)) < 10**29 else None
            padded = re.sub(r"(?<=[- T])(?=\d\b)", "0", value.replace("/", "-").removesuffix(" UTC"))
            moment = datetime.fromisoformat(padded if "-" in padded else "").replace(tzinfo=None)
            return datetime.combine(moment, datetime.min.time()) if kind == "DATE" else moment
        return None

    return each_distinct(text, convert, {"double": pa.float64(), EXACT_NUMBER: _EXACT}.get(kind, pa.timestamp("us")))
