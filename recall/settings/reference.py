"""Writes the JSON Schema and the tables of docs/settings.md from the models. `make docs` runs it."""

import json
import re
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ByteSize
from pydantic.fields import FieldInfo

from recall.settings import experiment, log, model, sections

SCHEMA_FILE = Path(__file__).with_name("recall.schema.json")
_MODELS = {name: kind for module in (model, log, sections, experiment) for name, kind in vars(module).items()}
_TABLE = re.compile(r"(<!-- keys of (\w+) -->\n)(?:\|.*\n)*")
_VARIABLE = {"type": "string", "pattern": r"\$\{\w+\}"}
_ANNOTATIONS = ("description", "default")


def schema() -> str:
    strict = model.Settings.model_json_schema()
    strict["$defs"]["LogSettings"]["properties"]["path"].pop("default")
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
    _page = Path("docs/settings.md")
    _page.write_text(with_tables(_page.read_text()))
