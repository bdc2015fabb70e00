"""Finds right-to-left names in a sentence. Unless isolated, they take the numbers and dates beside them along."""

import re

# Hebrew, Arabic and the scripts near them, and the marks that force a direction. report/web/elements.js has the same.
_LETTER = r"\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202b\u202e\u2067\U00010800-\U00010fff\U0001e800-\U0001efff"
_WORD = rf"\w*[{_LETTER}][\w{_LETTER}]*"

RIGHT_TO_LEFT_WORDS = re.compile(rf"(?<!\w)({_WORD}(?:(?:(?![,.:;] )\W)+{_WORD})*)")
"""A comma or the end of a clause parts two names, so that a list keeps its order."""


def isolated(text: str) -> str:
    """For plain text, which has no `<bdi>`."""
    return RIGHT_TO_LEFT_WORDS.sub("\N{FIRST STRONG ISOLATE}\\1\N{POP DIRECTIONAL ISOLATE}", text)
