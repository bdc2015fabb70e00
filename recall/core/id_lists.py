"""Reads a list of ids, one on each line. No message quotes a line."""

import json
import re

from recall.core import storage
from recall.core.errors import UsageError

_ONE_FIELD = re.compile(r'"((?:[^"]|"")*)"|([^",;\t\0][^,;\t\0]*)')


def read_ids(address: str) -> list[str]:
    if (content := storage.read(address)) is None:
        raise UsageError(f"{address} does not exist.")
    return parse_ids(content, address)


def parse_ids(content: bytes, name: str) -> list[str]:
    try:
        lines = re.split(r"\r\n?|\n", content.decode(json.detect_encoding(content)))
    except UnicodeDecodeError:
        raise UsageError(f"{name} is not text in UTF-8. Save it so, with one id on each line.") from None
    ids = []
    for number, line in enumerate(lines, 1):
        if field := _ONE_FIELD.fullmatch(bare := line.strip()):
            ids.append(field[2] or field[1].replace('""', '"'))
        elif bare:
            raise UsageError(
                f"Line {number} of {name} is not one id. Give one on each line, and put it in double quotes "
                "if it has a comma, a semicolon or a tab."
            )
    return [each for each in (ids[1:] if ids and re.fullmatch("(?i)user.?id", ids[0]) else ids) if each]
