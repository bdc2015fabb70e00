"""From the rows of `sql/extract/profile.sql` to profiles."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from itertools import groupby
from typing import Any

from recall.core.errors import UnreadableFile
from recall.core.limits import MAX_PROVIDERS
from recall.engines.duckdb.session import DuckDB
from recall.sources.profile import TOO_MANY_PROVIDERS, DayVolumes, Profile, Slice

_NOT_REJECTED = {"event", "left out", "anonymous", "gap"}


def summarise(db: DuckDB, unread: Sequence[Profile], sql: str) -> dict[int, Profile]:
    """By each file's place in `unread`. Here `rejected` is only 0 or 1, for the caller to count."""
    groups = groupby(db.rows(sql, max_providers=MAX_PROVIDERS), lambda row: row[0])
    return dict(enumerate(unread)) | {number: _profile(unread[number], rows) for number, rows in groups}


def _profile(unread: Profile, rows: Iterable[tuple[Any, ...]]) -> Profile:
    counts, days, slices, low_ranks = Counter[str](), set(), [], 0
    for _, outcome, day, row_count, low, events, pairs_digest, digest, providers, ranked, *rest in rows:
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
            own_slice = Slice(day, events, pairs_digest, digest, names, ranked, first_at, last_at)
            slices.append(replace(own_slice, hours=hours, user_bits=user_bits))
    if "unclean" not in counts and any(len(piece.providers) > MAX_PROVIDERS for piece in slices):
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


def with_volumes(profiles: dict[int, Profile], volumes: dict[date, DayVolumes]) -> dict[int, Profile]:
    """Each day's volumes are kept once, with its first slice."""
    left = dict(volumes)
    return {
        number: replace(
            profile, slices=tuple(replace(each, volumes=left.pop(each.day, None)) for each in profile.slices)
        )
        for number, profile in profiles.items()
    }
