"""The files in `web/`: the templates with their filters, the style sheet and the scripts."""

import base64
import hashlib
import re
from functools import lru_cache
from pathlib import Path

import jinja2
from markupsafe import Markup, escape

from recall.core import csv_output
from recall.core.bidi import RIGHT_TO_LEFT_WORDS
from recall.core.wording import percent

_WEB = Path(__file__).with_name("web")


@lru_cache(16_384)
def _typeset(text: str) -> Markup:
    """Dates, flags and right-to-left names each stay in one piece. A range of days gets a dash."""
    parts = RIGHT_TO_LEFT_WORDS.split(text)
    html = "".join(f"<bdi>{escape(part)}</bdi>" if place % 2 else escape(part) for place, part in enumerate(parts))
    html = re.sub(r"\b\d{4}-\d\d-\d\d\b", r"<time>\g<0></time>", html)
    html = re.sub(r"`(recall [^`<]+)`", r"<code>\1</code>", html)
    html = re.sub(r"(?<= )--[a-z][a-z-]*", r'<span class="word">\g<0></span>', html)
    return Markup(html.replace("</time>..<time>", "</time> &ndash; <time>"))


def _source_hash(text: str) -> str:
    """As a Content-Security-Policy names the one script or style sheet that it allows."""
    return f"sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}"


def _plain(number: float | None) -> str:
    """For sorting and for CSV. More digits would only swell the file."""
    return "" if number is None else str(number) if isinstance(number, int) else f"{number:.6g}"


templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(_WEB),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.filters |= {"typeset": _typeset, "percent": percent, "plain": _plain, "source_hash": _source_hash}
templates.globals |= {"source": lambda name: Markup((_WEB / name).read_text(encoding="utf-8")), "zip": zip}
templates.globals |= {"csv_output": csv_output}
