"""From a YAML file to settings, or to a message that names the file and the key."""

import os
import re
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from recall.core.errors import UsageError
from recall.settings.model import Settings

_HINTS = {
    "'{'": "Inside { } or [ ], quote a value that has {day} or ${NAME}.",
    "'\\t'": "Indent with spaces, not tabs.",
    "'`'": "Remove the ``` lines around the settings.",
    "mapping values": "Check that this line and the one above use plain spaces, and quote a value that has a colon.",
}


class _TextLoader(yaml.SafeLoader):
    """Leaves every scalar but null as text, so that `NO`, `off` and `007` survive. The models convert the rest."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f"the key {key.value!r} appears twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


_TextLoader.yaml_implicit_resolvers = {
    first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
    for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
}


def load_settings(file: Path) -> Settings:
    return settings_of(parse_yaml(read_file(file), file), file)


def read_file(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError as error:
        raise UsageError(
            f"Cannot read the settings {file}: {error.strerror}. Name the file with --config or RECALL_CONFIG, "
            "or draft one with `recall init`."
        ) from None


def parse_yaml(text: bytes, file: Path) -> Any:
    """The values as they are written, with each `${NAME}` still in place."""
    try:
        return yaml.load(text, _TextLoader)
    except yaml.MarkedYAMLError as error:
        # Only the line's number is shown: the line itself may hold a password.
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = next((advice for sign, advice in _HINTS.items() if sign in str(error.problem)), "")
        raise UsageError(f"{file}, line {line}: {error.problem}. {hint}".strip()) from None
    except yaml.YAMLError:
        raise UsageError(f"{file} is not text. Save it as UTF-8.") from None
    except (ValueError, LookupError, AttributeError, RecursionError):
        raise UsageError(f"{file} has a value that does not fit its !!tag, or is nested too deeply.") from None


def settings_of(values: Any, file: Path) -> Settings:
    try:
        return Settings.model_validate(_with_environment(values, file), context={"file": file.absolute()})
    except ValidationError as error:
        raise UsageError("\n".join(f"{file}: {problem}" for problem in _problems(error))) from None
    except RecursionError:
        raise UsageError(f"{file} has an alias inside its own anchor.") from None


def _with_environment(value: Any, file: Path) -> Any:
    def lookup(slot: re.Match[str]) -> str:
        if slot[1] not in os.environ:
            raise UsageError(f"{file}: the environment variable {slot[1]} is not set.")
        return os.environ[slot[1]]

    if isinstance(value, dict):
        return {key: _with_environment(inner, file) for key, inner in value.items()}
    if isinstance(value, list):
        return [_with_environment(inner, file) for inner in value]
    return re.sub(r"\$\{(\w+)\}", lookup, value) if isinstance(value, str) else value


def _problems(error: ValidationError) -> list[str]:
    """One line for each key. Pydantic also blames a wrong value's parents, and every branch of a union."""
    by_key: dict[str, str] = {}
    for problem in error.errors():
        # Left out: the names of branches, such as `function-before[...]`, and the 0 of a lone log.
        parts = [str(part) for part in problem["loc"] if part != 0]
        key = ".".join(part for part in parts if not re.search(r"\w\[|^\[key|^(AirflowConnection|OnSpark)$", part))
        if key not in by_key or problem["type"] == "value_error":
            missing = problem["type"] == "missing"
            by_key[key] = "is required" if missing else problem["msg"].removeprefix("Value error, ")
    deepest = [key for key in by_key if not any(other.startswith(f"{key}.") for other in by_key)]
    return [f"{key}: {by_key[key]}" if key else by_key[key] for key in deepest]
