"""What the page is made of. The templates turn these into HTML, escaping every text."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from recall.core.wording import interval, percent, points
from recall.report.findings import Finding

INK, GREY, GOOD, BAD, BLUE, ORANGE = "ink", "grey", "good", "bad", "c0", "c1"
"""Colours, by their classes in the style sheet."""
_COLOURS = 6


def colour_of(number: int) -> str:
    """Past the palette, colours repeat with dashes."""
    return f"c{number % _COLOURS}" + (" dashed" if number >= _COLOURS else "")


def place(value: float, least: float, most: float) -> float:
    """As a percentage of a chart's width, inside a margin."""
    return round(3 + 94 * (value - least) / (most - least), 1) if most > least else 50


class Cell(NamedTuple):
    text: str
    value: float | None = None
    """What is sorted by and written to CSV, if not the text."""
    low: float | None = None
    high: float | None = None
    detail: str = ""
    """A second line."""
    colour: str = ""
    segment: str | None = None
    """The address of a segment that the cell links to."""
    trend: dict[str, int] | None = None
    """Which daily series to draw as a sparkline."""


def count_cell(count: float | None) -> Cell:
    return Cell("n/a") if count is None else Cell(f"{count:,.0f}", round(count))


def share_cell(share: float | None, low: float | None = None, high: float | None = None) -> Cell:
    return Cell(percent(share), share, low, high, "" if low is None else interval(low, high))


def change_cell(change: float | None, low: float | None, high: float | None, colour: str = "") -> Cell:
    return Cell(points(change), change, low, high, "" if low is None else interval(low, high, points), colour)


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell | str]]
    """The first cell names its row."""
    is_sortable: bool = False

    @cached_property
    def cells(self) -> list[list[Cell]]:
        return [[Cell(each) if isinstance(each, str) else each for each in row] for row in self.rows]

    @property
    def numeric(self) -> list[bool]:
        return [any(cell.value is not None for cell in column) for column in zip(*self.cells, strict=True)]


class Bar(NamedTuple):
    label: str
    series: str
    part: float
    whole: float
    colour: str = BLUE
    remark: str = ""

    @property
    def name(self) -> str:
        return f"{self.label}: {self.series}" if self.series else self.label

    @property
    def share(self) -> float | None:
        return float(self.part / self.whole) if self.whole else None


@dataclass(frozen=True)
class Bars:
    """Shares, with the bars of one label together."""

    kind: ClassVar[str] = "bars"
    title: str
    subject: str
    """What the labels name."""
    bars: Sequence[Bar]
    numbers: Table | None = None
    """If there are more than the bars show."""
    is_fixed: bool = False
    """Whether it ignores the choices that its section follows."""

    @property
    def groups(self) -> dict[str, list[Bar]]:
        groups: dict[str, list[Bar]] = {}
        for bar in self.bars:
            groups.setdefault(bar.label, []).append(bar)
        return groups

    @property
    def table(self) -> Table:
        rows = [(bar.name, count_cell(bar.part), count_cell(bar.whole), share_cell(bar.share)) for bar in self.bars]
        return self.numbers or Table(self.title, [self.subject, "count", "out of", "share"], rows)


class Effect(NamedTuple):
    """A row of a forest plot. Places run from 0 to 100."""

    label: str
    text: str
    detail: str
    colour: str
    zero: float
    value: float
    thick: tuple[float, float] | None
    thin: tuple[float, float] | None


@dataclass(frozen=True)
class Forest:
    kind: ClassVar[str] = "forest"
    title: str
    effects: Sequence[Effect]
    table: Table


class Line(NamedTuple):
    name: str
    colour: str
    shares: Sequence[float | None]


@dataclass(frozen=True)
class Lines:
    """Shares at each of some steps. The script draws them."""

    kind: ClassVar[str] = "lines"
    title: str
    step_name: str
    steps: Sequence[str]
    lines: Sequence[Line]
    positions: Sequence[float] | None = None
    """Of the steps, in rising order, if they are not evenly spaced."""
    is_small: bool = False

    @property
    def spec(self) -> dict[str, Any]:
        lines = [line._asdict() for line in self.lines]
        return {"stepName": self.step_name, "steps": self.steps, "positions": self.positions, "lines": lines}


@dataclass(frozen=True)
class Daily:
    """Each provider's recall by day. The script takes it from the packed series of the chosen signal and segment."""

    kind: ClassVar[str] = "daily"
    title: str
    spec: dict[str, Any]
    empty: str
    """What to say if that choice has no value."""


@dataclass
class Section:
    title: str
    lead: str = ""
    days: str = ""
    """Its own, where they are not those of the chosen range."""
    caveats: list[str] = field(default_factory=list)
    """What undermines its numbers."""
    findings: Sequence[Finding] = ()
    notes: list[str] = field(default_factory=list)
    """What else it found, or what would fill it."""
    charts: list[Bars | Forest | Lines | Daily] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    verdicts: Sequence[Finding] = ()
    """Findings that it opens with."""
    footnote: str = ""
    """How to read its charts."""
