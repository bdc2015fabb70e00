"""A log's `where`, rewritten for one file's columns.

Text files have no types, and guessing them from a file's values would let one condition mean different things on
different days. So the condition decides: a column that it compares with a number is a number.
"""

from dataclasses import dataclass, field

import sqlglot
from sqlglot import exp

from recall.engines.duckdb.table import Column, Table
from recall.errors import UsageError
from recall.queries import literal
from recall.settings import SourceConfig
from recall.sources.profile import MISFIT

_ARITHMETIC = (exp.Add, exp.Sub, exp.Mul, exp.Div, exp.IntDiv, exp.Mod, exp.Neg, exp.Pow)
_NUMERIC = (*_ARITHMETIC, exp.Abs, exp.Round, exp.Floor, exp.Ceil, exp.Sqrt, exp.Ln, exp.Log, exp.Exp)
_ORDERING = (exp.GT, exp.GTE, exp.LT, exp.LTE)
_COMPARING = (*_ORDERING, exp.EQ, exp.NEQ, exp.NullSafeEQ, exp.NullSafeNEQ, exp.In, exp.Between)
_CHOOSING = (exp.Paren, exp.Coalesce, exp.Nullif, exp.Greatest, exp.Least)
_OF_A_TIME = (
    *(exp.Year, exp.Quarter, exp.Month, exp.Week, exp.Day, exp.DayOfMonth, exp.DayOfWeek, exp.DayOfWeekIso),
    *(exp.Hour, exp.Minute, exp.Extract, exp.TimestampTrunc, exp.DateTrunc, exp.DateDiff, exp.TimeToStr),
)
EXACT_NUMBER = "decimal(38, 9)"


@dataclass
class Condition:
    sql: str = "true"
    misfits: list[str] = field(default_factory=list)
    """For each column taken as a number or a time: its name and value where the value is no such thing."""
    absent: list[str] = field(default_factory=list)


def parse_where(source: SourceConfig) -> exp.Expr | None:
    if not source.spec.where:
        return None
    try:
        tree = sqlglot.parse_one(source.spec.where, dialect="duckdb", into=exp.Condition)
    except sqlglot.errors.SqlglotError:
        tree = None
    if tree is None or tree.find(exp.Query, exp.Block, exp.AggFunc, exp.Window, exp.Placeholder, exp.Parameter):
        raise UsageError(
            f"The where of the log {source.log} is not an SQL condition on one row: {source.spec.where!r}. "
            "An example: stage = 'sent' and score > 0.5"
        )
    return tree


def dotted_name(node: exp.Column) -> str:
    return ".".join(part.name for part in node.parts)


def column_named(node: exp.Column, table: Table) -> Column | None:
    """None if the file may lack it only because no row has a value."""
    if table.sparse and not table.find(dotted_name(node)):
        return None
    return table.need(dotted_name(node), "Correct the log's where; text in it takes 'single quotes'.")


def condition_for(source: SourceConfig, table: Table) -> Condition:
    condition = Condition()
    tree = parse_where(source)
    if tree is None:
        return condition
    tree = exp.Paren(this=tree)

    def column_of(node: exp.Column) -> Column:
        if found := column_named(node, table):
            return found
        condition.absent.append(dotted_name(node))
        return Column(dotted_name(node), "null", untyped=False)

    replacements: list[tuple[exp.Expr, str]] = []
    for node in tree.find_all(exp.Column):
        column = column_of(node)
        sql = f"without_nan({column.sql})" if column.type in ("FLOAT", "DOUBLE") else column.sql
        if column.untyped and not column.is_list:
            sql = text = f"clean_text({column.sql})"
            if kind := implied_type(node):
                sql = f"without_nan(try_cast({text} as double))" if kind == "double" else f"try_cast({text} as {kind})"
                condition.misfits.append(f"if({sql} is null, {literal(f'{MISFIT}{column.name} = ')} || {text}, null)")
            elif isinstance(node.parent, _ORDERING) and isinstance(other := _other_side(node), exp.Column):
                sql = _ordered_like_numbers(text, column_of(other))
        replacements.append((node, sql))
    for original, sql in replacements:
        original.replace(exp.var(f"({sql})"))
    condition.sql = tree.sql(dialect="duckdb", comments=False)
    return condition


def _other_side(node: exp.Expr) -> exp.Expr:
    assert node.parent
    return next(side for side in node.parent.iter_expressions() if side is not node)


def _ordered_like_numbers(text: str, other: Column) -> str:
    """Two columns of text compare as numbers where both hold numbers, and as text elsewhere."""
    if not other.untyped:
        return f"try_cast({text} as {other.type})"
    both = f"not isnan(try_cast({text} as double)) and not isnan(try_cast({other.sql} as double))"
    return f"if({text} is null, null, (if({both}, try_cast({text} as double), 0), if({both}, '', {text})))"


def implied_type(node: exp.Expr) -> str | None:
    parent = node.parent
    if isinstance(parent, _OF_A_TIME) or (isinstance(parent, exp.Anonymous) and parent.name.lower() == "date_part"):
        return "timestamp"
    if isinstance(parent, _NUMERIC):
        if parent.find(exp.Interval):
            return "timestamp"
        return EXACT_NUMBER if isinstance(parent, exp.Mod | exp.IntDiv) else "double"
    if isinstance(parent, _COMPARING + _CHOOSING):
        for other in parent.iter_expressions():
            if other is not node and (kind := _type_of(other.unnest())):
                return kind
        return implied_type(parent) if isinstance(parent, _CHOOSING) else None
    return None


def _type_of(node: exp.Expr) -> str | None:
    if node.is_number:
        # A double cannot tell long ids apart.
        return EXACT_NUMBER if 15 < len(node.sql()) < 30 and node.sql().lstrip("-").isdigit() else "double"
    if isinstance(node, exp.Cast) and not node.to.is_type(*exp.DataType.TEXT_TYPES):
        return node.to.sql(dialect="duckdb")
    if isinstance(node, _NUMERIC):
        return "timestamp" if node.find(exp.Interval) else "double"
    return None
