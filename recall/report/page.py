"""Puts the report together as one HTML file, with its data and its charting library inside."""

from collections.abc import Sequence
from datetime import UTC, date, datetime
from functools import cache
from importlib import resources
from typing import NamedTuple

import jinja2
import vl_convert

from recall.core.names import ALL
from recall.report import experiment_sections, health_section, incident_section, loss_sections, recall_sections
from recall.report.data import read_report_data
from recall.report.diagnosis import Diagnosis
from recall.report.findings import Finding, findings
from recall.report.layout import packed
from recall.report.series import packed_series, segment_choices
from recall.settings import Settings

_SECTIONS = (
    recall_sections.backward,
    incident_section.incidents,
    recall_sections.forward,
    recall_sections.share,
    loss_sections.funnel,
    loss_sections.credit,
    loss_sections.curves,
    loss_sections.misses,
    experiment_sections.experiments,
    experiment_sections.own_clicks,
    experiment_sections.predicts,
    health_section.health,
)
templates = jinja2.Environment(
    loader=jinja2.PackageLoader("recall.report", ""),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
)


class Page(NamedTuple):
    html: str
    findings: list[Finding]


def render_report(
    settings: Settings, start: date | None = None, end: date | None = None, *, index_url: str | None = None
) -> Page:
    data = read_report_data(settings, start, end)
    diagnosis = Diagnosis(data)
    sections = [section(diagnosis) for section in _SECTIONS]
    found = findings(diagnosis)
    drawn = {
        "firstDay": str(data.days.first),
        "providers": [ALL, *data.providers_shown],
        "signals": data.signals,
        "charts": [
            {"spec": chart.spec, "rows": list(chart.rows), "series": chart.series, "switches": section.switches}
            for section in sections
            for chart in section.charts
        ],
    }
    html = templates.get_template("report.html").render(
        name=settings.name,
        index_url=index_url,
        days=data.days,
        zone=settings.timezone,
        made_at=datetime.now(UTC),
        findings=found,
        sections=sections,
        choices={
            "signal": ["all matches", *data.signals[1:]],
            "segment": [
                "all matches",
                *(f"{dimension}: {segment}" for dimension, segment in segment_choices(data)[1:]),
            ],
        },
        signals=data.signals,
        drawn=packed(drawn),
        series=packed_series(data),
        library=_library(),
        style=_asset("report.css"),
        script=_asset("report.js"),
    )
    return Page(html, found)


def render_index(index_url: str, names: list[str] | None, problems: Sequence[str] = ()) -> str:
    """The problems, and a list of recommenders. Without `names`, a link to that list."""
    template = templates.get_template("index.html")
    return template.render(index_url=index_url, names=names, problems=problems, style=_asset("report.css"))


@cache
def _library() -> str:
    """Vega, Vega-Lite and Vega-Embed as one script."""
    return vl_convert.javascript_bundle("window.vegaEmbed = vegaEmbed;")


def _asset(name: str) -> str:
    return resources.files("recall.report").joinpath(name).read_text(encoding="utf-8")
