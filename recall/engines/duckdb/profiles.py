"""From the rows of `sql/extract/profile.sql` to profiles."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from itertools import groupby
from typing import Any

import pyarrow as pa

from recall.core.errors import UnreadableFile
from recall.core.fingerprint import fingerprint
from recall.core.limits import MAX_PROVIDERS
from recall.core.queries import literal, query, subquery, union_of
from recall.engines.duckdb.session import DuckDB
from recall.settings import SourceConfig
from recall.sources.profile import TOO_MANY_PROVIDERS, DayVolumes, Profile, Slice

QUARTER = 900_000_000
SUMS = pa.schema(
    {"file_no": pa.int32(), "wanted": pa.bool_(), "provider": pa.string()}
    | dict.fromkeys(("quarter", "events", "row_count", "low_ranks", "ranks", "digest_high", "digest_low"), pa.int64())
    | dict.fromkeys(("first_at", "last_at", "user_bits"), pa.int64())
)
"""Of the rows that need no cleaning, by the first four columns."""
_NOT_REJECTED = {"event", "left out", "anonymous", "gap"}


def summarise(db: DuckDB, source: SourceConfig, unread: Sequence[Profile], quarters: Sequence[str]) -> list[Profile]:
    """Files are numbered by their place in `unread`. Here `rejected` is only 0 or 1, for the caller to count."""
    sql = query("extract/profile", quarters=union_of(quarters), day_zone=literal(source.day_zone.key))
    by_file = groupby(db.rows(sql, max_providers=MAX_PROVIDERS), lambda row: row[0])
    found = {number: _profile(source, unread[number], rows) for number, rows in by_file}
    return [found.get(number, each) for number, each in enumerate(unread)]


def plain_quarters(db: DuckDB, source: SourceConfig, sums: pa.Table, *, stay: bool) -> str:
    """`sums` has the columns of `SUMS`. Events that do not `stay` where they are get a copy."""
    return subquery("extract/plain_quarters", sums=db.register(sums), stays=str(stay), day=day_of_quarter(source))


def day_of_quarter(source: SourceConfig) -> str:
    """A snapshot has no time of its own, so all of its rows share one nominal day."""
    own = f"local_day(plausible(quarter * {QUARTER}), {literal(source.day_zone.key)})"
    return "date '1970-01-01'" if source.role.is_snapshot else own


def cleaned_quarters(source: SourceConfig) -> str:
    """Of the table `parsed`."""
    pairs_hash = "0" if source.role.is_big else "stable_hash((user_id, item_id, happened_at))"
    return subquery("extract/cleaned_quarters", pairs_hash=pairs_hash, row_hash=row_hash(source))


def optional_names(source: SourceConfig) -> str:
    """For a list of columns that goes on, so each ends in a comma."""
    return "".join(f"{name}, " for name in source.optional_columns)


def row_hash(source: SourceConfig) -> str:
    columns = f"user_id, item_id, happened_at, {optional_names(source)}"
    if source.role.is_big:
        # The quick hash may change with DuckDB, which only costs reading a file that is still there.
        return f"hash({columns}provider, rank)"
    return f"stable_hash(({columns}attributed_to, created_on, title, attributes))"


def _profile(source: SourceConfig, unread: Profile, rows: Iterable[tuple[Any, ...]]) -> Profile:
    """Copies are named by their content, so a growing file only writes its new days."""
    counts, days, slices, low_ranks = Counter[str](), set(), [], 0
    for _, outcome, day, stays, row_count, low, events, pairs_digest, digest, providers, ranked, *rest in rows:
        counts[outcome] += row_count
        days.add(day)
        if outcome == "event":
            low_ranks += low
            first_at, last_at, by_hour = rest
            hours: dict[str, dict[int, int]] = {}
            user_bits: dict[int, int] = {}
            for provider, hour, count, bits in sorted(by_hour):
                own = hours.setdefault(provider, {})
                own[hour] = own.get(hour, 0) + count
                user_bits[hour] = user_bits.get(hour, 0) | bits
            names = tuple(sorted(providers or ()))
            copy = None if stays else f"events/{fingerprint(source.reader_hash, day, events, digest)}"
            own_slice = Slice(day, events, pairs_digest, digest, names, ranked, first_at, last_at, copy)
            slices.append(replace(own_slice, hours=hours, user_bits=user_bits))
    for _, of_a_day in groupby(slices, lambda piece: piece.day):
        if len({name for piece in of_a_day for name in piece.providers}) > MAX_PROVIDERS:
            raise UnreadableFile(TOO_MANY_PROVIDERS)
    return replace(
        unread,
        rows=counts.total() - counts["left out"],
        anonymous=counts["anonymous"],
        rejected=int(bool(counts.keys() - _NOT_REJECTED)),
        low_ranks=low_ranks,
        days_seen=tuple(sorted(filter(None, days))),
        slices=tuple(slices),
    )


def with_volumes(profiles: Sequence[Profile], volumes: dict[date, DayVolumes]) -> list[Profile]:
    """Each day's volumes are kept once, with its first slice."""
    left = dict(volumes)
    return [
        replace(profile, slices=tuple(replace(each, volumes=left.pop(each.day, None)) for each in profile.slices))
        for profile in profiles
    ]
