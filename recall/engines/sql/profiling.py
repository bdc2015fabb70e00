"""Profiles one date of a query inside its database. Only the irregular rows come back, and go through the reader."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Any

import pyarrow as pa
import sqlalchemy as sa

from recall.core.errors import UnreadableFile
from recall.core.limits import MAX_PROVIDERS
from recall.core.queries import query
from recall.engines.duckdb.profiles import SUMS, plain_quarters, summarise
from recall.engines.duckdb.reader import Reader
from recall.engines.duckdb.session import DuckDB
from recall.engines.sql.adapters import NotPushedDown
from recall.engines.sql.projection import QueryProjection, query_for
from recall.engines.sql.session import Session
from recall.settings import SourceConfig
from recall.sources import Part
from recall.sources.answers import BATCH_ROWS, STREAMED, save_answer
from recall.sources.profile import READING_RULES, TOO_MANY_PROVIDERS, Profile

_MAX_GROUPS = 300_000
_MAX_IRREGULAR = 1_000_000


def describe_query(session: Session, db: DuckDB, source: SourceConfig, day: date) -> QueryProjection:
    """It reads no row."""
    verbatim = {"answer": query_for(source, day)}
    described = session.execute("select * from ($answer) as answer limit 0", verbatim).cursor.description
    names, codes = zip(*(each[:2] for each in described), strict=True)
    rows = QueryProjection(db, source, names, session.adapter.types(session.connection, codes))
    try:
        session.execute(
            query("pushdown/profile", items=rows.items(rows.judged(db, day, "answer", None)), most="0"), verbatim
        )
    except (sa.exc.ProgrammingError, sa.exc.NotSupportedError):
        # Other databases speak Postgres's protocol too.
        raise NotPushedDown(f"its database lacks a function that {session.adapter.name} has") from None
    return rows


def profile_date(session: Session, reader: Reader, source: SourceConfig, rows: QueryProjection, part: Part) -> Profile:
    """Its slices that have no copy are the plain rows, which stay in the database."""
    db, verbatim = reader.db, {"answer": query_for(source, part.date)}
    items = rows.items(rows.judged(db, part.date, "answer", None))
    result = session.execute(query("pushdown/profile", items=items, most=str(_MAX_GROUPS + 1)), verbatim)
    groups = [{**each, "is_event": each["has_item"] and each["outcome"] == "plain"} for each in result.mappings()]
    if len({each["provider"] for each in groups if each["is_event"]} - {None}) > 2 * MAX_PROVIDERS:
        raise UnreadableFile(TOO_MANY_PROVIDERS)
    if len(groups) > _MAX_GROUPS:
        raise NotPushedDown("the rows of one date are spread over too long a time")
    clean = _clean_names(reader, source, {each["provider"] for each in groups if each["outcome"] == "plain"} - {None})
    for each in groups:
        if each["outcome"] == "plain" and rows.has_a_provider_a_row and each["provider"] not in clean:
            each["outcome"] = "irregular"
    plain, irregular = (
        sum(each["row_count"] for each in groups if each["outcome"] == own) for own in ("plain", "irregular")
    )
    # While they are the fewer, what holds for most of the date's rows holds for the plain ones.
    if irregular and irregular >= min(_MAX_IRREGULAR, plain):
        raise NotPushedDown(
            "too many of its rows need cleaning, or are rejected. Clean them, or leave them out, in the query"
        )

    unread = Profile(part.name, part.version, source.reader_hash, READING_RULES, hashed_by=session.adapter.name)
    profile = _summary(reader, source, unread, [each for each in groups if each["outcome"] != "irregular"])
    profile = replace(profile, rows=plain, unmatched=rows.unmatched, in_place=not irregular)
    if not irregular:
        return profile
    judged = rows.judged(db, part.date, "answer", clean)
    with db.folder() as folder:
        sql = f"select {rows.for_the_reader} from ({judged}) as judged where outcome = 'irregular'"
        result = session.execute(sql, verbatim, **STREAMED)
        names = list(rows.used.values())
        content = save_answer(names, result.partitions(BATCH_ROWS), folder / "rows", lists=rows.lists, is_excerpt=True)
        rest = reader.profile(source, part, content)
    if rest.error:
        return rest
    return replace(
        rest,
        rows=plain + rest.rows,
        low_ranks=profile.low_ranks + rest.low_ranks,
        days_seen=tuple(sorted({*profile.days_seen, *rest.days_seen})),
        slices=tuple(sorted((*profile.slices, *rest.slices), key=lambda each: each.day)),
        **{name: getattr(profile, name) for name in ("absent", "unmatched", "hashed_by")},
    )


def _clean_names(reader: Reader, source: SourceConfig, names: set[str]) -> list[str]:
    sql = "from unnest($names::varchar[]) as names (name) where is_clean_name(name, $null_values::varchar[]) order by 1"
    return [name for (name,) in reader.db.rows(sql, names=list(names), null_values=list(source.spec.missing_values))]


def _summary(reader: Reader, source: SourceConfig, unread: Profile, groups: Sequence[dict[str, Any]]) -> Profile:
    """As that of a file's plain rows is made, from the sums of its quarter hours."""
    sums = [
        each
        | {"file_no": 0, "wanted": each["is_event"], "provider": (each["is_event"] and each["provider"]) or ""}
        | dict(zip(("digest_high", "digest_low"), divmod(int(each["digest"]), 1 << 32), strict=True))
        for each in groups
    ]
    with reader.db.scope():
        quarters = plain_quarters(reader.db, source, pa.Table.from_pylist(sums, SUMS), stay=True)
        return summarise(reader.db, source, [unread], [quarters])[0]
