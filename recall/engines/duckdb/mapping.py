"""Which of a file's columns plays each role."""

from recall.engines.duckdb.table import Column, Table
from recall.errors import UnreadableFile
from recall.settings import SourceConfig

NOTHING = Column("", "null::varchar")


def column_for(source: SourceConfig, table: Table, role: str, *, optional: bool = False) -> Column:
    if role not in source.role.columns or (role == "provider" and source.spec.provider):
        return NOTHING
    name = getattr(source.columns, role)
    if optional:
        return table.find(name) or NOTHING
    fix = f"Name the right one with columns: {{{role}: ...}}"
    column = table.need(name, fix + (", or give the log a fixed provider." if role == "provider" else "."))
    if (column.is_list and role != "item") or column.type.startswith(("STRUCT", "MAP")):
        raise UnreadableFile(f"has several values in each {name!r}. {fix}, using a dot for a nested field.")
    return column


def unmatched_columns(source: SourceConfig, table: Table) -> tuple[str, ...]:
    """Optional columns that the settings name and the file lacks."""
    columns = source.columns
    named = {"rank", "attributed_to", "title"} & columns.model_fields_set & set(source.role.columns)
    return tuple(getattr(columns, role) for role in sorted(named) if not table.find(getattr(columns, role)))
