"""Where logs come from, and what is remembered of them. A source says what it has; an engine reads it."""

from recall.settings import SourceConfig
from recall.sources.base import UNDATED, Content, Listing, Part, Source
from recall.sources.files import FileSource
from recall.sources.tables.listing import Snapshots

__all__ = ["UNDATED", "Content", "Listing", "Part", "Snapshots", "Source", "open_source"]


def open_source(config: SourceConfig, snapshots: Snapshots | None = None) -> Source:
    """Sources that are given the same `snapshots` list the same state of each table."""
    if config.spec.query:
        from recall.sources.queries import QuerySource  # SQLAlchemy is slow to import in each of Spark's workers.

        return QuerySource(config)
    return FileSource(config, snapshots)
