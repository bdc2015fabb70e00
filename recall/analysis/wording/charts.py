"""The charts that answers show in a notebook, in Vega-Lite."""

from collections.abc import Sequence
from typing import Any

from recall.core.names import ALL
from recall.core.rows import Row

Chart = dict[str, Any]
_MAX_LINES = 30
_COLOUR = "#2563eb"


def intervals(lines: Sequence[tuple[str, float | None, float | None, float | None]], title: str) -> Chart:
    """A line for each label, with its value and the ends of its interval, all of them shares."""
    values = [dict(zip(("label", "value", "low", "high"), line, strict=True)) for line in lines[:_MAX_LINES]]
    across = {"type": "quantitative", "title": title, "axis": {"format": "~%", "tickCount": 6}}
    label = {"field": "label", "type": "nominal", "sort": None, "title": None, "axis": {"labelLimit": 400}}
    return _chart(
        values,
        {"mark": {"type": "rule", "color": "#999"}, "encoding": {"x": {"datum": 0}}},
        {"mark": "rule", "encoding": {"y": label, "x": across | {"field": "low"}, "x2": {"field": "high"}}},
        {"mark": {"type": "circle", "opacity": 1}, "encoding": {"y": label, "x": across | {"field": "value"}}},
    )


def by_row(rows: Sequence[Row], column: str, title: str) -> Chart:
    """A line for each provider or, where the rows have segments, for each segment."""
    own = [row for row in rows if "segment" not in row or row.get("provider", ALL) == ALL]
    labels = [str(row.get("segment", row.get("provider", ALL))) for row in own]
    return intervals(
        [(name, row[column], row["ci_low"], row["ci_high"]) for name, row in zip(labels, own, strict=True)], title
    )


def curve(values: Sequence[Row], across: str, up: str) -> Chart:
    """The column `up` is a share."""
    encoding = {
        "x": {"field": across, "type": "quantitative", "title": across.replace("_", " ")},
        "y": {"field": up, "type": "quantitative", "title": up.replace("_", " "), "axis": {"format": "~%"}},
    }
    own = [{name: row[name] for name in (across, up)} for row in values]
    return _chart(own, {"mark": {"type": "line", "point": True}, "encoding": encoding}) | {"height": 220}


def _chart(values: Sequence[Row], *layers: Chart) -> Chart:
    config = {"mark": {"color": _COLOUR}, "rule": {"color": _COLOUR}, "view": {"stroke": None}}
    # The browser's font may be wider than the one that the labels were measured in.
    return {
        "padding": {"left": 30, "top": 5, "right": 10, "bottom": 5},
        "data": {"values": values},
        "layer": list(layers),
        "width": 420,
        "config": config,
    }
