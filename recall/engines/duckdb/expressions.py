"""A log's `where` and the `sql` of its columns, rewritten for one file's columns.

Text files have no types, and guessing them from a file's values would let one expression mean different things on
different days. So the expression decides: a column that it compares with a number is a number.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field

import sqlglot
from sqlglot import exp

from recall.core.errors import UsageError
from recall.core.queries import literal
from recall.engines.duckdb.table import OBJECT, Column, LogTable
from recall.settings import SourceConfig
from recall.settings.fields import composed, normal
from recall.settings.log import Expression

WHERE = "where"
_ARITHMETIC = (exp.Add, exp.Sub, exp.Mul, exp.Div, exp.IntDiv, exp.Mod, exp.Neg, exp.Pow)
_NUMERIC = (*_ARITHMETIC, exp.Abs, exp.Round, exp.Floor, exp.Ceil, exp.Sqrt, exp.Ln, exp.Log, exp.Exp)
_ORDERING = (exp.GT, exp.GTE, exp.LT, exp.LTE)
_COMPARING = (*_ORDERING, exp.EQ, exp.NEQ, exp.NullSafeEQ, exp.NullSafeNEQ, exp.In, exp.Between)
_CHOOSING = (exp.Paren, exp.Coalesce, exp.Nullif, exp.Greatest, exp.Least)
_OF_A_TIME = (
    *(exp.Year, exp.Quarter, exp.Month, exp.Week, exp.Day, exp.DayOfMonth, exp.DayOfWeek, exp.DayOfWeekIso),
    *(exp.Hour, exp.Minute, exp.Extract, exp.TimestampTrunc, exp.DateTrunc, exp.DateDiff, exp.TimeToStr),
)
_NOT_OF_ONE_ROW = (
    *(exp.Query, exp.Block, exp.AggFunc, exp.Window, exp.Explode),
    *(exp.Placeholder, exp.Parameter, exp.Star, exp.Columns),
)
_EXACT_NUMBER = "decimal(38, 9)"


@dataclass
class Rewritten:
    sql: str = "true"
    misfits: list[str] = field(default_factory=list)
    """For each column taken as a number or a time: a list of its name and value, where the value is no such thing."""
    absent: list[str] = field(default_factory=list)
    inputs: list[Column] = field(default_factory=list)


def text_list(values: Iterable[str]) -> str:
    return f"[{', '.join(map(literal, values))}]::varchar[]"


def names_used(source: SourceConfig) -> set[str]:
    """Of all the columns that a log reads, as `normal` spells them. Raises UsageError for SQL that is not allowed."""
    names = [getattr(source.columns, role) for role in source.column_roles]
    trees = filter(None, (parsed(source, key) for key in (WHERE, *source.column_roles)))
    in_sql = [_dotted_name(node) for tree in trees for node in _columns_in(tree)]
    return {normal(name) for name in (*names, *source.keep, *in_sql) if isinstance(name, str)}


def setting_named(key: str) -> str:
    return key if key == WHERE else f"sql of columns.{key}"


def rewrite(source: SourceConfig, table: LogTable, key: str) -> Rewritten:
    """`key` is `where`, or a role whose column is an expression."""
    result, tree = Rewritten(), parsed(source, key)
    if tree is None:
        return result

    def column_of(node: exp.Column) -> Column:
        name = _dotted_name(node)
        if table.sparse and not table.find(name):
            result.absent.append(name)
            return Column(name, "null", untyped=False)
        return table.need(name, f"Correct the log's {setting_named(key)}; text in it takes 'single quotes'.")

    replacements: list[tuple[exp.Expr, str]] = []
    for named in _columns_in(tree):
        result.inputs.append(column_of(named))
        node, column = _with_json_keys(named, result.inputs[-1])
        sql = text = _value(column, _null_values(source, node), in_one_form=key == WHERE)
        if column.untyped and column.type == "VARCHAR":
            if kind := _implied_type(node):
                sql = f"without_nan(try_cast({text} as double))" if kind == "double" else f"try_cast({text} as {kind})"
                misfit = f"[{literal(_dotted_name(named))}, {text}]"
                result.misfits.append(f"if({sql} is null and {text} is not null, {misfit}, null)")
            elif isinstance(node.parent, _ORDERING) and isinstance(other := _other_side(node), exp.Column):
                sql = _ordered_like_numbers(text, column_of(other))
        replacements.append((node, sql))
    for original, sql in replacements:
        original.replace(exp.var(f"({sql})"))
    result.sql = tree.sql(dialect="duckdb", comments=False)
    return result


def parsed(source: SourceConfig, key: str) -> exp.Expr | None:
    """The log's `where`, or the expression of a role, if it has one."""
    given = source.spec.where if key == WHERE else getattr(source.columns, key)
    if not (isinstance(given, Expression) or (key == WHERE and given)):
        return None
    sql = given.sql if isinstance(given, Expression) else given
    try:
        tree = sqlglot.parse_one(composed(sql) if key == WHERE else sql, dialect="duckdb", into=exp.Condition)
    except sqlglot.errors.SqlglotError:
        tree = None
    if not tree or tree.find(*_NOT_OF_ONE_ROW):
        kind, example = (
            ("condition", "stage = 'sent' and score > 0.5")
            if key == WHERE
            else ("expression", "replace(item_id, '-', '')")
        )
        raise UsageError(
            f"The {setting_named(key)} of the log {source.log} is not an SQL {kind} on one row: {sql!r}. "
            f"An example: {example}"
        )
    return exp.Paren(this=tree)


def _columns_in(tree: exp.Expr) -> list[exp.Column]:
    """The variable of a list comprehension is parsed as a column, and is none."""
    variables = {node.expression.name for node in tree.find_all(exp.Comprehension)}
    return [node for node in tree.find_all(exp.Column) if node.parts[0].name not in variables]


def _dotted_name(node: exp.Column) -> str:
    return ".".join(part.name for part in node.parts)


def _with_json_keys(node: exp.Expr, column: Column) -> tuple[exp.Expr, Column]:
    """`context['job']` gives the same of JSON text as of a map."""
    path = "$"
    while (
        column.type in ("VARCHAR", "JSON", OBJECT) and isinstance(node.parent, exp.Bracket) and node.arg_key == "this"
    ):
        if not (key := node.parent.expressions[0]).is_string:
            break
        node, path = node.parent, f"{path}.{json.dumps(key.name, ensure_ascii=False)}"
    return node, column if path == "$" else Column(column.name, f"try(({column.sql}::varchar ->> {literal(path)}))")


def _null_values(source: SourceConfig, node: exp.Expr) -> list[str]:
    """Text that the column is compared with stays a value there, as in `plan = 'None'`."""
    scope = node.find_ancestor(exp.Predicate) or node.root()
    compared = {each.name.strip("%^$").casefold() for each in scope.find_all(exp.Literal) if each.is_string}
    return [value for value in source.spec.missing_values if value.casefold() not in compared]


def _value(column: Column, null_values: list[str], *, in_one_form: bool) -> str:
    if column.type in ("FLOAT", "DOUBLE"):
        return f"without_nan({column.sql})"
    if column.type == OBJECT:
        return f"try_cast({column.sql} as json)"
    if column.type != "VARCHAR" or column.sql == "null":
        return column.sql
    if column.untyped:
        text = f"text_value({column.sql}, {text_list(null_values)})"
    else:
        text = f"if(list_contains({text_list(null_values)}, {column.sql}), null, {column.sql})"
    return f"nfc_normalize({text})" if in_one_form else text


def _other_side(node: exp.Expr) -> exp.Expr:
    assert node.parent
    return next(side for side in node.parent.iter_expressions() if side is not node)


def _ordered_like_numbers(text: str, other: Column) -> str:
    """Two columns of text compare as numbers where both hold numbers, and as text elsewhere."""
    if not other.untyped:
        return f"try_cast({text} as {other.type})"
    both = f"not isnan(try_cast({text} as double)) and not isnan(try_cast({other.sql} as double))"
    return f"if({text} is null, null, (if({both}, try_cast({text} as double), 0), if({both}, '', {text})))"


def _implied_type(node: exp.Expr) -> str | None:
    parent = node.parent
    if isinstance(parent, _OF_A_TIME) or (isinstance(parent, exp.Anonymous) and parent.name.lower() == "date_part"):
        return "timestamp"
    if isinstance(parent, _NUMERIC):
        if parent.find(exp.Interval):
            return "timestamp"
        return _EXACT_NUMBER if isinstance(parent, exp.Mod | exp.IntDiv) else "double"
    if isinstance(parent, _COMPARING + _CHOOSING):
        for other in parent.iter_expressions():
            if other is not node and (kind := _type_of(other.unnest())):
                return kind
        return _implied_type(parent) if isinstance(parent, _CHOOSING) else None
    return None


def _type_of(node: exp.Expr) -> str | None:
    if node.is_number:
        # A double cannot tell long ids apart.
        return _EXACT_NUMBER if 15 < len(node.sql()) < 30 and node.sql().lstrip("-").isdigit() else "double"
    if isinstance(node, exp.Cast) and not node.to.is_type(*exp.DataType.TEXT_TYPES):
        return node.to.sql(dialect="duckdb")
    if isinstance(node, _NUMERIC):
        return "timestamp" if node.find(exp.Interval) else "double"
    return None
