"""Vega-Lite specifications. Names from logs reach them only as data, never as fields or expressions."""

import math
from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from recall.core.days import first_instant, shift

Spec = dict[str, Any]

# Okabe and Ito's colours, which colour-blind readers can tell apart, less the yellow that is faint on white.
BLUE, ORANGE, GREEN, VERMILION, PURPLE, SKY = "#0072B2", "#E69F00", "#009E73", "#D55E00", "#CC79A7", "#56B4E9"
INK, GREY = "#222222", "#9aa3ab"
_PALETTE = (BLUE, ORANGE, GREEN, PURPLE, VERMILION, SKY)
_GAPS = {"invalid": "break-paths-show-domains"}
_DATE = {"field": "date", "type": "temporal", "title": None, "scale": {"type": "utc"}}
_DASHES = ([1, 0], [6, 3], [2, 2])


class Key(NamedTuple):
    """An entry of a legend."""

    name: str
    colour: str
    dash: Sequence[int] = (1, 0)


def keys_for(names: Sequence[str]) -> list[Key]:
    """Past the palette, colours repeat with another dash."""
    return [
        Key(name, _PALETTE[i % len(_PALETTE)], _DASHES[i // len(_PALETTE) % len(_DASHES)])
        for i, name in enumerate(names)
    ]


def _styled(keys: Sequence[Key], *, dashed: bool = True) -> Spec:
    def by_series(values: list[Any]) -> Spec:
        return {"field": "series", "legend": None, "scale": {"domain": [key.name for key in keys], "range": values}}

    styles = {"color": by_series([key.colour for key in keys])}
    return styles | ({"strokeDash": by_series([key.dash for key in keys])} if dashed else {})


def _share(field: str, title: str | None = None, **more: Any) -> Spec:
    return {
        "field": field,
        "type": "quantitative",
        "title": title,
        "axis": {"format": ".3~p", "tickCount": 5, "labelOverlap": "parity", "labelSeparation": 6},
        **more,
    }


def _category(field: str) -> Spec:
    return {
        "field": field,
        "type": "nominal",
        "sort": None,
        "title": None,
        "axis": {"labelLimit": 130, "labelPadding": 6, "ticks": False, "domain": False},
    }


def _tooltip(**formats: str) -> list[Spec]:
    """A format for each field; an empty one for text."""
    return [
        {"field": field, "title": field.replace("_", " ")}
        | ({"format": spelling, "type": "quantitative"} if spelling else {})
        for field, spelling in formats.items()
    ]


def _days(first: str, last: str, ticks: int) -> Spec:
    start, length = date.fromisoformat(first), (date.fromisoformat(last) - date.fromisoformat(first)).days
    step = math.ceil(length / ticks / 7) * 7 if length > 3 * ticks else max(1, math.ceil(length / ticks))
    marked = [
        first_instant(shift(start, offset), ZoneInfo("UTC")).timestamp() * 1000 for offset in range(length, -1, -step)
    ]
    axis = {"format": "%b %d", "grid": False, "values": marked[::-1], "labelOverlap": "parity", "labelSeparation": 8}
    return {
        "field": "date",
        "type": "temporal",
        "title": None,
        "scale": {"type": "utc", "domain": [first, last]},
        "axis": axis,
    }


def over_time(keys: Sequence[Key], first: str, last: str, *, height: int, top: float | None = None) -> Spec:
    """Lines in which a null value is a gap. `dot` marks the points that get a dot."""
    y = _share("value", scale={"domainMin": 0, "domainMax": top} if top else {"zero": True})
    shown = [{"test": "datum.dot", "value": 1}, {"param": "hover", "empty": False, "value": 1}]
    return {
        "height": height,
        "layer": [
            {
                "mark": {"type": "line", "strokeWidth": 1.8, **_GAPS},
                "encoding": {"x": _days(first, last, height // 36), "y": y, **_styled(keys)},
            },
            {
                "transform": [{"filter": "isValid(datum.value)"}],
                "params": [{"name": "hover", "select": {"type": "point", "on": "pointerover", "clear": "pointerout"}}],
                "mark": {"type": "point", "filled": True, "size": 28},
                "encoding": {
                    "x": _DATE,
                    "y": y,
                    **_styled(keys, dashed=False),
                    "opacity": {"condition": shown, "value": 0},
                    "tooltip": _tooltip(series="", day="", value=".1%", counts=""),
                },
            },
        ],
    }


def with_intervals(lines: Spec, keys: Sequence[Key]) -> Spec:
    band = {"x": _DATE, "y": _share("low"), "y2": {"field": "high"}, **_styled(keys, dashed=False)}
    return lines | {"layer": [{"mark": {"type": "area", "opacity": 0.15, **_GAPS}, "encoding": band}, *lines["layer"]]}


def with_incidents(lines: Spec, incidents: Sequence[dict[str, str]]) -> Spec:
    """Each incident is a shaded span from `date` to `until`, with a rule where it began."""
    if not incidents:
        return lines
    data, tips = {"values": list(incidents)}, {"x": _DATE, "tooltip": _tooltip(incident="")}
    span = {
        "mark": {"type": "rect", "color": VERMILION, "opacity": 0.1},
        "encoding": {"x2": {"field": "until"}, **tips},
    }
    rule = {"mark": {"type": "rule", "color": VERMILION, "strokeDash": [4, 3], "strokeWidth": 1.5}, "encoding": tips}
    return lines | {"layer": [span | {"data": data}, rule | {"data": data}, *lines["layer"]]}


def bars(keys: Sequence[Key], title: str, *, grouped: bool = False) -> Spec:
    """Horizontal bars of `value` for each `label`, coloured by `series`, with `text` at their ends."""
    position = {"y": _category("label"), "x": _share("value", title)}
    if grouped:
        position["yOffset"] = {"field": "series", "sort": None}
    return {
        "height": {"step": len(keys[:3]) * 17 if grouped else 26},
        "encoding": position,
        "layer": [
            {
                "mark": {"type": "bar"},
                "encoding": {
                    **_styled(keys, dashed=False),
                    "tooltip": _tooltip(label="", series="", text="", counts=""),
                },
            },
            {"mark": {"type": "text", "align": "left", "dx": 4, "color": INK}, "encoding": {"text": {"field": "text"}}},
        ],
    }


def curves(keys: Sequence[Key], x_title: str, cutoffs: Sequence[int], *, logarithmic: bool = False) -> Spec:
    axis = {"format": "d", "values": list(cutoffs), "grid": False}
    scale = {"type": "log" if logarithmic else "linear", "nice": False}
    return {
        "height": 240,
        "encoding": {
            "x": {"field": "cutoff", "type": "quantitative", "title": x_title, "scale": scale, "axis": axis},
            "y": _share("value"),
        },
        "layer": [
            {"mark": {"type": "line", "strokeWidth": 1.8}, "encoding": _styled(keys)},
            {
                "mark": {"type": "point", "filled": True, "size": 28, "opacity": 1},
                "encoding": {**_styled(keys, dashed=False), "tooltip": _tooltip(series="", cutoff="d", value=".1%")},
            },
        ],
    }


def forest(keys: Sequence[Key]) -> Spec:
    """A lift for each `label`, within its plain and its sequential interval."""

    def interval(name: str, width: float) -> Spec:
        ends = {"x": _share(f"{name}_low", "lift over the control"), "x2": {"field": f"{name}_high"}}
        return {"mark": {"type": "rule", "strokeWidth": width}, "encoding": {"y": label, **ends, **colour}}

    label, colour = _category("label"), _styled(keys, dashed=False)
    label["axis"]["labelLimit"] = 230
    tips = _tooltip(label="", series="", value="+.1%", counts="")
    point = {"y": label, "x": _share("value", "lift over the control"), "tooltip": tips}
    return {
        "height": {"step": 26},
        "layer": [
            {"mark": {"type": "rule", "color": INK}, "encoding": {"x": {"datum": 0}}},
            interval("sequential", 1.5),
            interval("ci", 6),
            {"mark": {"type": "point", "filled": True, "size": 45, "color": INK, "opacity": 1}, "encoding": point},
        ],
    }


def heat_map(names: Sequence[str]) -> Spec:
    def side(field: str, **axis: Any) -> Spec:
        return _category(field) | {"sort": list(names), "axis": _category(field)["axis"] | axis}

    ink = {"condition": {"test": "datum.value > 0.55", "value": "white"}, "value": INK}
    return {
        "height": {"step": 32},
        "encoding": {"y": side("provider"), "x": side("also_covered_by", labelAngle=-35)},
        "layer": [
            {
                "mark": {"type": "rect", "stroke": "white"},
                "encoding": {
                    "color": _share("value", scale={"scheme": "blues", "domain": [0, 1]}, legend=None, axis=None),
                    "tooltip": _tooltip(provider="", also_covered_by="", value=".1%", shared=","),
                },
            },
            {
                "mark": {"type": "text", "fontSize": 11},
                "encoding": {"text": {"field": "value", "format": ".0%"}, "color": ink},
            },
        ],
    }
