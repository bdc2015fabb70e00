"""What a question returns, to the command line and to Python alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, NamedTuple

from recall.core.rows import Row

if TYPE_CHECKING:
    import pandas as pd

_MAX_ROWS_SHOWN = 60
_VEGA_LITE = "application/vnd.vegalite.v5+json"
_NOT_DRAWN = "This notebook cannot draw the chart. Install the extra retrieval-recall[charts]."


class Listing(NamedTuple):
    """Rows as a person reads them."""

    title: str | None
    rows: Sequence[Row]


@dataclass(frozen=True, repr=False)
class Answer:
    rows: list[Row]
    """What `--format json` prints."""
    sentence: str = ""
    """The answer in words, and how sure it is."""
    notes: Sequence[str] = ()
    """What undermines its numbers, and what else a reader should know."""
    tables: Sequence[Listing] | None = None
    """What is shown of it, if not the rows themselves."""
    chart: dict[str, Any] | None = None
    """In Vega-Lite."""
    columns: list[str] | None = None
    """Their names, where there may be no row to tell them."""

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd  # A run with nothing to do need not import it.

        return pd.DataFrame(self.rows, columns=self.columns)

    @property
    def shown(self) -> Sequence[Listing]:
        return [Listing(None, self.rows)] if self.tables is None else self.tables

    @property
    def lines(self) -> list[str]:
        return [*self.notes, self.sentence] if self.sentence else [*self.notes]

    def __repr__(self) -> str:
        tables = [(title, frame.to_string(index=False, max_rows=_MAX_ROWS_SHOWN)) for title, frame in self._frames()]
        return "\n\n".join("\n".join(filter(None, part)) for part in (*tables, self.lines) if part)

    def _ipython_display_(self) -> None:
        """A notebook shows only one form of each output, so a chart that it must draw itself is a second output."""
        from IPython.display import display

        display({"text/html": self._repr_html_(), "text/plain": repr(self)}, raw=True)
        if self.chart and not find_spec("vl_convert"):
            display({_VEGA_LITE: self.chart, "text/plain": _NOT_DRAWN}, raw=True)

    def _repr_html_(self) -> str:
        """It needs no network and no JavaScript."""
        parts = [f"<p><b>{escape(self.sentence)}</b></p>"] if self.sentence else []
        if self.chart and find_spec("vl_convert"):
            import vl_convert

            parts.append(vl_convert.vegalite_to_svg(self.chart, allowed_base_urls=[]))
        for title, frame in self._frames():
            parts += [f"<p>{escape(title or '')}</p>", frame.to_html(index=False, max_rows=_MAX_ROWS_SHOWN, border=0)]
        return "\n".join([*parts, *(f"<p>{escape(note)}</p>" for note in self.notes)])

    def _frames(self) -> "list[tuple[str | None, pd.DataFrame]]":
        import pandas as pd

        return [(title, pd.DataFrame(rows, dtype=object).fillna("")) for title, rows in self.shown if rows]
