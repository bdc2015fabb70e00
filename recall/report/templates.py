"""The files in `web/`: the templates with their filters, the style sheet and the scripts."""

import base64
import hashlib
import re
from importlib import resources

import jinja2
from markupsafe import Markup, escape

from recall.core.wording import percent


def asset(name: str) -> str:
    return resources.files("recall.report").joinpath("web", name).read_text(encoding="utf-8")


def _dated(text: str) -> Markup:
    """A line never breaks inside a date or a flag, and a range of days gets a dash."""
    marked = re.sub(r"\b\d{4}-\d\d-\d\d\b", r"<time>\g<0></time>", str(escape(text)))
    marked = re.sub(r"(?<= )--[a-z][a-z-]*", r'<span class="word">\g<0></span>', marked)
    return Markup(marked.replace("</time>..<time>", "</time> &ndash; <time>"))


def _source_hash(text: str) -> str:
    """As a Content-Security-Policy names the one script or style sheet that it allows."""
    return f"sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}"


def _plain(number: float | None) -> str:
    """For sorting and for CSV. More digits would only swell the file."""
    return "" if number is None else str(number) if isinstance(number, int) else f"{number:.6g}"


templates = jinja2.Environment(
    loader=jinja2.PackageLoader("recall.report", "web"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.filters |= {"dated": _dated, "percent": percent, "plain": _plain, "source_hash": _source_hash}
