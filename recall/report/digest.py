"""The first screen as text: in Markdown for `recall report`, and plain for the channels."""

import re
from collections.abc import Sequence
from datetime import date

from recall.alerts.notifications import one_line
from recall.core.bidi import isolated
from recall.core.days import between
from recall.core.names import ALL
from recall.core.wording import percent
from recall.report.data import WHOLE, read_report_data
from recall.report.diagnosis import Diagnosis
from recall.report.first_screen import headline, ranking, status
from recall.report.layout import Table
from recall.report.views.providers import listing
from recall.settings import Settings

_BLOCKS = "▁▂▃▄▅▆▇█"
_MOST_BLOCKS = 56


def render_digest(settings: Settings, start: date | None = None, end: date | None = None, *, markdown: bool) -> str:
    data = read_report_data(settings, start, end, first_screen_only=True)
    return digest_of(Diagnosis(data, data.default_range, ALL), markdown=markdown)


def digest_of(diagnosis: Diagnosis, *, markdown: bool) -> str:
    text = _escaped if markdown else _plain
    bold, heading = ("**", "## ") if markdown else ("", "")
    top, state, (findings, remark) = headline(diagnosis), status(diagnosis.data), ranking(diagnosis, has_views=False)

    paragraphs = [f"# Retrieval recall of {text(diagnosis.data.settings.name)}"] if markdown else []
    paragraphs.append(f"{bold}{top.title}: {top.recall}{bold} ({top.interval}).")
    paragraphs += [f"{bold}Caution:{bold} {text(caveat)}" for caveat in top.caveats]
    paragraphs += [" ".join(map(text, top.sentences)), _trend(diagnosis)]
    troubles = " ".join(state.troubles) or "Nothing is waiting or blocked."
    lines = [f"{state.published} {troubles}", *(state.incidents or ["No incident is open."])]
    paragraphs += [f"{heading}Data and incidents", "\n".join(f"- {text(line)}" for line in lines)]

    items = []
    for number, finding in enumerate(findings, 1):
        stake = f" Matches at stake: {finding.stake:,}." if finding.stake else ""
        command = finding.command and f" {_code(finding.command) if markdown else one_line(finding.command)}"
        said = f"{number}. {bold}{text(finding.headline)}{bold} {text(finding.detail)}{stake}"
        items.append(f"{said}\n   {bold}Next:{bold} {text(finding.advice)}{command}")
    paragraphs += [f"{heading}Findings", "\n".join(items), remark]
    if markdown:
        providers = listing(diagnosis, WHOLE)
        paragraphs += ["## Providers", _escaped(providers.lead), _markdown_table(providers.tables[0])]
    return "\n\n".join(filter(None, paragraphs))


def _markdown_table(table: Table) -> str:
    cells = [[f"{cell.text} ({cell.detail})" if cell.detail else cell.text for cell in row] for row in table.cells]
    rows = [table.columns, ["---"] * len(table.columns), *cells]
    kept = [place for place, name in enumerate(table.columns) if name != "trend"]
    return "\n".join(f"| {' | '.join(_escaped(row[place]) for place in kept)} |" for row in rows)


def _trend(diagnosis: Diagnosis) -> str:
    window = diagnosis.window
    known = {each.day: each for own in (window.days, *(window.compared or ())) for each in own.days if each.matches}
    days = between(min(known), max(known))[-_MOST_BLOCKS:] if len(known) > 1 else []
    shares = [known[day].covered / known[day].matches if day in known else None for day in days]
    return f"By day, {days[0]}..{days[-1]}: {_sparkline(shares)}" if days else ""


def _sparkline(shares: Sequence[float | None]) -> str:
    """At least a quarter of the level is spanned, so that a flat line looks flat. A day with no value is a dot."""
    least, most = (extreme(share for share in shares if share is not None) for extreme in (min, max))
    height = max(most - least, most / 4) or 1
    bottom = max(0, (least + most - height) / 2)
    places = (None if share is None else (share - bottom) / height for share in shares)
    blocks = "".join("·" if place is None else _BLOCKS[round(place * (len(_BLOCKS) - 1))] for place in places)
    return f"{blocks} (lowest {percent(least)}, highest {percent(most)})"


def _plain(text: str) -> str:
    return isolated(one_line(text))


def _escaped(text: str) -> str:
    """Names from the logs stay text. An underscore inside a word is no markup."""
    return re.sub(r"[\\`*\[\]<>&|~$@]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.", r"\\\g<0>", _plain(text))


def _code(text: str) -> str:
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}{one_line(text)}{fence}"
