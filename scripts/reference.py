"""Writes the JSON Schema, and the tables of docs/settings.md and docs/tables.md, from the code. `make docs` runs it."""

import json
import re
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from pydantic import BaseModel, ByteSize
from pydantic.fields import FieldInfo

from recall.metrics.tables import TABLES
from recall.settings import SCHEMA_FILE, experiment, log, model, sections

_MODELS = {name: kind for module in (model, log, sections, experiment) for name, kind in vars(module).items()}
_TABLE = re.compile(r"(<!-- keys of (\w+) -->\n)(?:\|.*\n)*")
_VARIABLE = {"type": "string", "pattern": r"\$\{\w+\}"}
_ANNOTATIONS = ("description", "default")


def schema() -> str:
    strict = model.Settings.model_json_schema()
    strict["$defs"]["LogSettings"]["properties"]["path"].pop("default")
    strict["$defs"]["Expectation"]["properties"]["table"]["enum"] = ["recall_daily", *TABLES]
    header = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "Retrieval Recall settings"}
    definitions = {name: _as_typed(inner) for name, inner in strict.pop("$defs").items()}
    return json.dumps(header | _as_typed(strict) | {"$defs": definitions}, indent=1) + "\n"


def _as_typed(strict: dict[str, Any]) -> dict[str, Any]:
    """Also accept what the loader does: one value for a list, a name that looks like a number, and `${NAME}`."""
    node = {
        key: value
        for key, value in strict.items()
        if key not in ("title", "format", "writeOnly", "propertyNames", *_ANNOTATIONS)
    }
    if "properties" in node:
        node["properties"] = {name: _as_typed(inner) for name, inner in node["properties"].items()}
    if "anyOf" in node:
        node["anyOf"] = list(map(_as_typed, node["anyOf"]))
    if isinstance(node.get("additionalProperties"), dict):
        node["additionalProperties"] = _as_typed(node["additionalProperties"])
    if node.get("type") == "array":
        node = {"anyOf": [_as_typed(node["items"]), node | {"items": _as_typed(node["items"])}]}
    elif node.get("type") in ("integer", "number", "boolean") or node.keys() & {"enum", "const", "pattern"}:
        node = {"anyOf": [node, _VARIABLE]}
    elif node.get("type") == "string":
        node["type"] = ["string", "number", "boolean"]
    return {key: strict[key] for key in _ANNOTATIONS if strict.get(key) is not None} | node


def with_tables(page: str) -> str:
    return _TABLE.sub(lambda marker: marker[1] + _table(_MODELS[marker[2]]), page)


def _table(section: type[BaseModel]) -> str:
    rows = (f"| `{name}` | {_default(field)} | {field.description} |\n" for name, field in section.model_fields.items())
    return "| key | default | meaning |\n| --- | --- | --- |\n" + "".join(rows)


def with_results(page: str) -> str:
    def row(table: sa.Table) -> str:
        own = [column for column in table.columns if column.name not in ("recommender", "day")]
        names = ", ".join(f"**{column.name}**" if column.primary_key else column.name for column in own)
        return f"| `{table.name}` | {table.comment} | {names} |\n"

    rows = "| table | holds | columns |\n| --- | --- | --- |\n" + "".join(row(spec.table) for spec in TABLES.values())
    return re.sub(r"(<!-- tables of results -->\n)(?:\|.*\n)*", lambda marker: marker[1] + rows, page)


def _default(field: FieldInfo) -> str:
    value = field.get_default(call_default_factory=True)
    if field.is_required():
        return "required"
    if isinstance(value, BaseModel) or value in (None, (), {}, frozenset(), log.QUERY_PATH):
        return ""
    if isinstance(value, ByteSize):
        return f"`{value // 10**9}GB`"
    return f"`{value if isinstance(value, str) else json.dumps(value)}`"


if __name__ == "__main__":
    SCHEMA_FILE.write_text(schema())
    for _page, _written in ((Path("docs/settings.md"), with_tables), (Path("docs/tables.md"), with_results)):
        _page.write_text(_written(_page.read_text()))
