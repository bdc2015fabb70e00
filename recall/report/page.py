"""Puts the report together as one HTML file. Each section is rendered for every choice that it follows."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from recall.core.names import ALL
from recall.core.progress import Track, track_in_log
from recall.report import first_screen
from recall.report.data import ReportData, read_report_data
from recall.report.diagnosis import Diagnosis, experiment_sections
from recall.report.series import packed, packed_series
from recall.report.templates import templates
from recall.report.views import budget, experiments, health, losses, overview, providers, requests, values
from recall.settings import Settings

_CHOICES = _RANGE, _SIGNAL, _SEGMENT = "range", "signal", "segment"
_LABEL_END = 16


class Page(NamedTuple):
    html: str
    opening: Diagnosis
    """That of the choice which the page opens with."""


class Option(NamedTuple):
    address: str
    label: str
    is_default: bool


def shortened(labels: Sequence[str]) -> list[str]:
    """A dropdown cuts off the end of a long label, so its middle goes instead, unless that alone tells it apart."""
    short = [f"{each[:_LABEL_END]}…{each[-_LABEL_END:]}" if len(each) > 2 * _LABEL_END + 1 else each for each in labels]
    return [own if short.count(own) == 1 else label for own, label in zip(short, labels, strict=True)]


class Part(NamedTuple):
    """A section of the page, in all its versions."""

    id: str
    make: Callable[..., Any]
    """It takes a diagnosis, and a segment too if it varies with that. If it varies with nothing, it takes the data."""
    varies: Sequence[str] = (_RANGE, _SIGNAL)
    macro: str = "section"
    follows: Sequence[str] = ()
    """The reader is told that any other choice does not apply. By default, those that it varies with."""

    def key(self, choice: dict[str, int]) -> str:
        return "/".join(str(choice[name]) if name in self.varies else "-" for name in _CHOICES)


def _views(data: ReportData) -> dict[str, list[Part]]:
    fixed = partial(Part, varies=(), follows=_CHOICES)
    return {
        "overview": [
            Part("headline", first_screen.headline, _CHOICES, "headline"),
            fixed("status", first_screen.status, macro="status"),
            Part("findings", first_screen.ranking, macro="ranking"),
            Part("recall", overview.recall, follows=_CHOICES),
        ],
        "providers": [
            Part("recall-by-provider", providers.listing, _CHOICES),
            *([Part("requests", requests.requests)] if data.requests else []),
            *([Part("values", values.values)] if data.values else []),
            Part("budget", budget.budget, ()),
            Part("credit", providers.credit),
            Part("curves", providers.curves, (_RANGE,)),
            Part("share", providers.share),
            Part("forward", providers.forward),
        ],
        "losses": [
            Part("funnel", losses.funnel),
            *([Part("drops", losses.drops)] if data.settings.drops else []),
            Part("misses", losses.misses, _CHOICES),
            Part("patterns", losses.patterns),
            Part("segments", losses.segments, follows=_CHOICES),
        ],
        "experiments": [
            *(
                part
                for section, outcome in experiment_sections(data).items()
                for part in (
                    Part(section, partial(experiments.experiment, outcome), (_SIGNAL,)),
                    fixed(f"{section}-segments", partial(experiments.by_segment, outcome)),
                )
            ),
            fixed("other-experiments", experiments.others),
            Part("organic", experiments.organic),
            fixed("predicts", experiments.predicts),
        ],
        "health": [
            fixed("incidents", health.incidents),
            fixed("publication", health.publication),
            fixed("delays", health.delays),
        ],
    }


def render_report(
    settings: Settings,
    start: date | None = None,
    end: date | None = None,
    *,
    index_url: str | None = None,
    track: Track = track_in_log,
) -> Page:
    data = read_report_data(settings, start, end)
    choices = {
        _RANGE: [Option(each.address, each.label, each.is_default) for each in data.ranges],
        _SIGNAL: [Option(name, "all matches" if name == ALL else name, name == ALL) for name in data.signals],
        _SEGMENT: [Option(each.address, each.label, not number) for number, each in enumerate(data.segments)],
    }
    default = {name: [option.is_default for option in options].index(True) for name, options in choices.items()}
    diagnoses = [[Diagnosis(data, chosen, signal) for signal in data.signals] for chosen in data.ranges]
    views, shown = _views(data), {}
    # The segments of one range and signal are packed together, since they have so much in common.
    packs: dict[str, dict[str, dict[str, str]]] = {}
    for part in track([part for own in views.values() for part in own], "Drawing its sections"):
        for numbers in product(*(range(len(choices[name])) for name in part.varies)):
            choice = default | dict(zip(part.varies, numbers, strict=True))
            key = part.key(choice)
            html = _render(part, diagnoses[choice[_RANGE]][choice[_SIGNAL]], choice[_SEGMENT])
            packs.setdefault(key.rpartition("/")[0], {}).setdefault(key, {})[part.id] = html
            if choice == default:
                shown[part.id] = html
    html = templates.get_template("report.html").render(
        settings=settings,
        index_url=index_url,
        made_at=data.made_at,
        views=views,
        choices=choices,
        labels={name: shortened([option.label for option in options]) for name, options in choices.items()},
        default=default,
        shown=shown,
        data={
            "firstDay": str(data.days.first),
            "providers": [{"name": name, "colour": colour} for name, colour in providers.colours(data).items()],
            "sections": {name: packed(pack) for name, pack in packs.items()},
            "series": packed_series(data),
        },
    )
    return Page(html, diagnoses[default[_RANGE]][0])


def _render(part: Part, diagnosis: Diagnosis, segment: int) -> str:
    subject = diagnosis if part.varies else diagnosis.data
    arguments = (subject, diagnosis.data.segments[segment]) if _SEGMENT in part.varies else (subject,)
    if (content := part.make(*arguments)) is None:
        return ""
    macro = getattr(templates.get_template("sections.html").module, part.macro)
    return str(macro(content, part.follows or part.varies))
