"""The queries of `with_duckdb.py`, on the tables `clicks` and `retrieved` of the Postgres database at `LOGS_URL`."""

import os
from datetime import date
from pathlib import Path

import psycopg2

from benchmarks.baselines import WINDOW, Counts
from recall.core.days import shift

_cursor = psycopg2.connect(os.environ["LOGS_URL"]).cursor()
_cursor.execute("set timezone = 'UTC'")

_OWN = "(select * from retrieved where timestamp >= %(day)s::timestamptz and timestamp < %(next)s::timestamptz) as own"
_WINDOW = _OWN.replace("%(day)s", "%(first)s")
_MATCHES = """
drop table if exists matches, touches;
create unlogged table matches as
select user_id, item_id, day, matched_at
from (
    select *, day - lag(day) over (partition by user_id, item_id order by day) as gap
    from (
        select user_id, item_id, timestamp::date as day, min(timestamp) as matched_at
        from clicks where timestamp >= %(first)s::timestamptz and timestamp < %(end)s::timestamptz group by 1, 2, 3
    ) as days
) as gaps
where day >= %(day)s and coalesce(gap > 7, true);
analyze matches
"""
_TOUCHES = f"""
create unlogged table touches as
select user_id, item_id, provider, bool_or(timestamp < matched_at) as covers, bool_or(timestamp::date = day) as same_day
from {_WINDOW} join matches using (user_id, item_id)
where day = %(day)s
group by 1, 2, 3;
analyze touches
"""
_BACKWARD = """
select 'matches', '(all)', count(*) from matches where day = %(day)s
union all
select 'covered', coalesce(provider, '(all)'), count(distinct (user_id, item_id)) from touches where covers
group by rollup (provider)
"""
_MISSES = f"""
with own_matches as not materialized (select * from matches where day = %(day)s),
users as (
    select user_id, min(timestamp) as user_at from {_WINDOW} where user_id in (select user_id from own_matches) group by 1
),
items as (
    select item_id, min(timestamp) as item_at from {_WINDOW} where item_id in (select item_id from own_matches) group by 1
),
pairs as (select user_id, item_id, bool_or(covers) as covered, bool_or(same_day) as late from touches group by 1, 2)
select 'missed', case
    when (user_at < matched_at) is not true then 'user_not_served'
    when (item_at < matched_at) is not true then 'item_not_in_pool'
    when late then 'retrieved_too_late'
    else 'not_matched'
end, count(*)
from own_matches left join users using (user_id) left join items using (item_id) left join pairs using (user_id, item_id)
where covered is not true
group by 1, 2
"""
_FORWARD = f"""
select 'forward_matches', '(all)', count(*) from matches
union all
select 'forward_covered', coalesce(provider, '(all)'), count(distinct (day, user_id, item_id))
from {_OWN} join matches using (user_id, item_id)
where timestamp < matched_at
group by rollup (provider)
"""
_CANDIDATES = f"""
select 'candidates', coalesce(provider, '(all)'), count(distinct (user_id, item_id)) from {_OWN} group by rollup (provider)
"""
# Two levels of grouping take Postgres less than half the time, and the memory is what the pipeline asks for too.
_TUNED_CANDIDATES = f"""
select 'candidates', provider, count(*) from (select distinct user_id, item_id, provider from {_OWN}) as pairs group by 2
union all
select 'candidates', '(all)', count(*) from (select distinct user_id, item_id from {_OWN}) as pairs
"""


def count_day(folder: Path, day: date, forward: bool, *, tuned: bool = False) -> Counts:
    given = {"first": shift(day, -WINDOW), "day": day, "next": shift(day, 1), "end": shift(day, 1 + WINDOW * forward)}
    counts: Counts = {}
    first, last = (["set work_mem = '128MB'"], _TUNED_CANDIDATES) if tuned else ([], _CANDIDATES)
    for sql in (*first, _MATCHES, _TOUCHES, _BACKWARD, _MISSES, last, *[_FORWARD] * forward):
        _cursor.execute(sql, given)
        counts |= {(measure, key): n for measure, key, n in (_cursor.fetchall() if _cursor.description else ())}
    _cursor.connection.commit()
    return counts
