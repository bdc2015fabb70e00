"""Puts the report together as one HTML file. Each section is rendered for every choice that it follows."""

from collections.abc import Callable, Iterator, Sequence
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
from recall.report.templates import asset, templates
from recall.report.views import budget, experiments, health, losses, overview, providers
from recall.settings import Settings

_SCRIPTS = ("elements", "series", "lines", "readout", "tables", "address", "main")
_CHOICES = _RANGE, _SIGNAL, _SEGMENT = "range", "signal", "segment"
_LABEL_END = 16

Choice = dict[str, int]
"""The number of the option, for each of the choices."""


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
    ignores: Sequence[str] | None = None
    """The choices that the reader is told do not apply. By default, those that it does not vary with."""

    def key(self, choice: Choice) -> str:
        return "/".join(str(choice[name]) if name in self.varies else "-" for name in _CHOICES)


def _views(data: ReportData) -> dict[str, list[Part]]:
    fixed = partial(Part, varies=(), ignores=())
    return {
        "overview": [
            Part("headline", first_screen.headline, _CHOICES, "headline"),
            fixed("status", first_screen.status, macro="status"),
            Part("findings", first_screen.ranking, macro="ranking"),
            Part("recall", overview.recall, ignores=()),
        ],
        "providers": [
            Part("recall-by-provider", providers.listing, _CHOICES),
            Part("budget", budget.budget, ()),
            Part("credit", providers.credit),
            Part("curves", providers.curves, (_RANGE,)),
            Part("share", providers.share),
            Part("forward", providers.forward),
        ],
        "losses": [
            Part("funnel", losses.funnel),
            Part("misses", losses.misses, _CHOICES),
            Part("patterns", losses.patterns),
            Part("segments", losses.segments, ignores=()),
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
    views, versions = _views(data), dict[str, dict[str, str]]()
    parts = [part for own in views.values() for part in own]
    for part in track(parts, "Drawing its sections"):
        for choice in _choices_of(part, choices, default):
            diagnosis = diagnoses[choice[_RANGE]][choice[_SIGNAL]]
            versions.setdefault(part.key(choice), {})[part.id] = _render(part, diagnosis, choice[_SEGMENT])
    html = templates.get_template("report.html").render(
        name=settings.name,
        index_url=index_url,
        zone=settings.timezone,
        made_at=data.made_at,
        views=views,
        choices=choices,
        labels={name: shortened([option.label for option in options]) for name, options in choices.items()},
        default=default,
        shown={part.id: versions[part.key(default)][part.id] for part in parts},
        data={
            "firstDay": str(data.days.first),
            "providers": [{"name": name, "colour": colour} for name, colour in providers.colours(data).items()],
            "sections": _packed_sections(versions),
            "series": packed_series(data),
        },
        style=asset("report.css"),
        script="\n".join(asset(f"{name}.js") for name in _SCRIPTS),
    )
    return Page(html, diagnoses[default[_RANGE]][0])


def _packed_sections(versions: dict[str, dict[str, str]]) -> dict[str, str]:
    """By range and signal. Their segments are packed together, since they have so much in common."""
    groups: dict[str, dict[str, dict[str, str]]] = {}
    for key, sections in versions.items():
        groups.setdefault(key.rpartition("/")[0], {})[key] = sections
    return {name: packed(group) for name, group in groups.items()}


def _choices_of(part: Part, choices: dict[str, list[Option]], default: Choice) -> Iterator[Choice]:
    for numbers in product(*(range(len(choices[name])) for name in part.varies)):
        yield default | dict(zip(part.varies, numbers, strict=True))


def _render(part: Part, diagnosis: Diagnosis, segment: int) -> str:
    data = diagnosis.data
    arguments = (
        (diagnosis, data.segments[segment]) if _SEGMENT in part.varies else (diagnosis if part.varies else data,)
    )
    if (content := part.make(*arguments)) is None:
        return ""
    ignores = (
        [name for name in (_SIGNAL, _SEGMENT) if name not in part.varies] if part.ignores is None else part.ignores
    )
    return str(getattr(templates.get_template("sections.html").module, part.macro)(content, ignores))


def render_index(index_url: str, names: list[str] | None, problems: Sequence[str] = ()) -> str:
    """The problems, and a list of recommenders. Without `names`, a link to that list."""
    template = templates.get_template("index.html")
    return template.render(index_url=index_url, names=names, problems=problems, style=asset("report.css"))
