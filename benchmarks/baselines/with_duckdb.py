"""Plain DuckDB queries for each day."""

from datetime import date
from pathlib import Path

import duckdb

from benchmarks.baselines import WINDOW, Counts, files

_connection = duckdb.connect()
_connection.execute("set timezone = 'UTC'; set enable_progress_bar = false")

_MATCHES = """
create or replace table matches as
from (
    select user_id, item_id, timestamp::date as day, min(timestamp) as matched_at from read_parquet($clicks) group by all
)
qualify day >= $day and coalesce(day - lag(day) over (partition by user_id, item_id order by day) > 7, true)
"""
_TOUCHES = """
create or replace table touches as
select user_id, item_id, provider, bool_or(timestamp < matched_at) as covers, bool_or(timestamp::date = day) as same_day
from read_parquet($retrieved) join (from matches where day = $day) using (user_id, item_id)
group by all
"""
_BACKWARD = """
select 'matches', '(all)', count(*) from matches where day = $day
union all
select 'covered', coalesce(provider, '(all)'), count(distinct (user_id, item_id)) from touches where covers
group by rollup (provider)
"""
_MISSES = """
with missed as (
    from matches anti join (from touches where covers) using (user_id, item_id) where day = $day
),
users as (select user_id, min(timestamp) as user_at from read_parquet($retrieved) semi join missed using (user_id) group by all),
items as (select item_id, min(timestamp) as item_at from read_parquet($retrieved) semi join missed using (item_id) group by all)
select 'missed', case
    when (user_at < matched_at) is not true then 'user_not_served'
    when (item_at < matched_at) is not true then 'item_not_in_pool'
    when late then 'retrieved_too_late'
    else 'not_matched'
end, count(*)
from missed
left join users using (user_id)
left join items using (item_id)
left join (select user_id, item_id, bool_or(same_day) as late from touches group by all) using (user_id, item_id)
group by all
"""
_FORWARD = """
select 'forward_matches', '(all)', count(*) from matches
union all
select 'forward_covered', coalesce(provider, '(all)'), count(distinct (day, user_id, item_id))
from read_parquet($retrieved) join matches using (user_id, item_id)
where timestamp < matched_at
group by rollup (provider)
"""
_CANDIDATES = """
select 'candidates', coalesce(provider, '(all)'), count(distinct (user_id, item_id))
from read_parquet($retrieved)
group by rollup (provider)
"""


def count_day(folder: Path, day: date, forward: bool) -> Counts:
    own = {"retrieved": files(folder, "retrieved", day)}
    window = {"retrieved": files(folder, "retrieved", day, WINDOW), "day": day}
    _connection.execute(_MATCHES, {"clicks": files(folder, "clicks", day, WINDOW, WINDOW * forward), "day": day})
    _connection.execute(_TOUCHES, window)
    queries = [(_BACKWARD, {"day": day}), (_MISSES, window), (_CANDIDATES, own), *[(_FORWARD, own)] * forward]
    return {
        (measure, key): n for sql, given in queries for measure, key, n in _connection.execute(sql, given).fetchall()
    }
