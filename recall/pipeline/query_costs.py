"""Says how many days a run would ask of each log that is a query, since warehouses charge for them."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime

from recall.core.errors import UnreadableFile
from recall.core.wording import counted
from recall.pipeline.context import StepContext, read_only_context
from recall.pipeline.dataset import missing_of
from recall.pipeline.extract import Extraction
from recall.pipeline.retrievals import scans_for
from recall.planning.plan import Decision
from recall.planning.scope import Scope
from recall.planning.searching import is_looked_for
from recall.settings import Log, Settings, SourceConfig


def is_cheap(settings: Settings, scope: Scope, now: datetime, source: SourceConfig, part_date: date) -> bool:
    """Whether a dry run itself reads a date. It asks a big log only for its last `refresh_days`."""
    return not (source.spec.query and source.role.is_wide) or is_looked_for(settings, source, part_date, scope, now)


def describe_queries(context: StepContext, extraction: Extraction, due: Sequence[Decision]) -> list[str]:
    """For a backfill that has been planned."""
    sentences = []
    for log, sources in _queries(context.settings):
        answers = [item for source in sources for item in extraction.catalog[source.id].deliveries.items()]
        unread = {day for day, each in answers if each.is_unread}
        days = unread | {
            day for day, each in answers for part in each.parts if part.version.startswith(extraction.attempt)
        }
        scans = scans_for(context.settings, *missing_of(log, due, extraction.stored))
        joined = f"{counted(len(scans), 'day')} would be queried once more, for the join."
        sentences.append(f"The log {log.name} would be queried for {_how(context, sources, days, joined)}")
        if unread:
            sentences.append(
                f"This dry run did not itself query {len(unread):,} of those {len(days):,}, and takes them for whole "
                "and unchanged."
            )
    return sentences


def describe_next_run(settings: Settings, now: datetime) -> list[str]:
    if not (queries := list(_queries(settings))):
        return []
    with read_only_context(settings) as context:
        extraction, sentences = Extraction(context, Scope(), now, {}), []
        joined = "The join runs there too, in one more query for each day in the lookback of new matches."
        for log, sources in queries:
            days = {day for source in sources for day in extraction.dates_to_query(source)}
            sentences.append(f"The next run would query the log {log.name} for {_how(context, sources, days, joined)}")
        return sentences


def _queries(settings: Settings) -> Iterator[tuple[Log, list[SourceConfig]]]:
    return ((log, own) for log in settings.logs if (own := [each for each in log.sources if each.spec.query]))


def _how(context: StepContext, sources: Sequence[SourceConfig], days: Collection[date], joined: str) -> str:
    with suppress(UnreadableFile):  # Its failure is reported with the days that it blocks.
        if sources[0].role.is_wide:
            reason = next(filter(None, map(context.sql_engine.why_streamed, sources)), None)
            how = f"Its rows would be streamed, because {reason}." if reason else joined
            return f"{counted(len(days), 'day')}. {how}"
    return f"{counted(len(days), 'day')}."
