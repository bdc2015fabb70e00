"""A log's `where`, for the few forms that mean the same in the database as they do to the reader."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sqlglot import exp

from recall.engines.sql.adapters import ColumnType, NotPushedDown, ValueKind
from recall.engines.sql.values import is_plain_text

_EQUALITIES = (exp.EQ, exp.NEQ, exp.In)
_COMPARISONS = (*_EQUALITIES, exp.GT, exp.GTE, exp.LT, exp.LTE, exp.Between)
_NUMBERS = (ValueKind.INTEGER, ValueKind.DECIMAL, ValueKind.DOUBLE)
_EXACT_DIGITS = 15
_LARGEST = "1e300"


class PushedCondition(NamedTuple):
    sql: str = "true"
    is_plain: str = "true"
    """Holds for the rows whose values need no cleaning before `sql` can be trusted."""


def pushed_condition(
    tree: exp.Expr, column_of: Callable[[exp.Column], tuple[str, ColumnType]], null_values: Sequence[str]
) -> PushedCondition:
    """`tree` must join tests with `and`, `or` and `not`, each of which compares one column with constants."""
    tree, guards = exp.Paren(this=tree.copy()), []
    for test in _tests(tree):
        named = test if isinstance(test, exp.Column) else test.this
        others = [each for each in test.iter_expressions() if each is not named and not isinstance(test, exp.Column)]
        column, (kind, is_list) = (
            column_of(named) if isinstance(named, exp.Column) else ("", ColumnType(ValueKind.OTHER))
        )
        if is_list or not _means_the_same(test, others, kind):
            raise NotPushedDown(f"its where has {test.sql(dialect='duckdb')}. Move that into the query")
        value = column if kind is ValueKind.BOOLEAN else f"as_text({column})"
        if kind is ValueKind.TEXT:
            guards.append(f"({column} is null or {is_plain_text(value, null_values)})")
        elif kind in _NUMBERS:
            value = f"cast({column} as double)"
            guards.append(f"({column} is null or abs({value}) < {_LARGEST})")
        # The settings may name a number or a truth value as missing.
        if kind is not ValueKind.TEXT and any(
            each.lstrip("-")[:1].isdigit() or each in ("true", "false") for each in null_values
        ):
            raise NotPushedDown("its where has a column that null_values may apply to. Move it into the query")
        named.replace(exp.var(value))
    return PushedCondition(tree.sql(dialect="duckdb", comments=False), " and ".join(dict.fromkeys(guards)) or "true")


def _tests(node: exp.Expr) -> list[exp.Expr]:
    if isinstance(node, exp.And | exp.Or | exp.Not | exp.Paren):
        return [test for each in node.iter_expressions() for test in _tests(each)]
    return [node]


def _means_the_same(test: exp.Expr, constants: Sequence[exp.Expr], kind: ValueKind) -> bool:
    if isinstance(test, exp.Is):
        return kind in (ValueKind.TEXT, ValueKind.BOOLEAN, *_NUMBERS) and isinstance(test.expression, exp.Null)
    if kind is ValueKind.BOOLEAN:
        return isinstance(test, (exp.Column, *_EQUALITIES)) and all(isinstance(each, exp.Boolean) for each in constants)
    if kind is ValueKind.TEXT:
        is_text = all(each.is_string and each.name.isprintable() and "\\" not in each.name for each in constants)
        return isinstance(test, (*_EQUALITIES, exp.Like)) and is_text
    is_exact = all(each.is_number and len(each.sql()) <= _EXACT_DIGITS for each in constants)
    return kind in _NUMBERS and isinstance(test, _COMPARISONS) and is_exact
