-- One row for each day, signal, stage, provider and segment. `users` counts its users by their covered and their matches,
-- in a fixed order, so that the same matches always give the very same floats.
-- Inputs: covers, day_dimensions, population, segmented, series, wanted
with cells as (
    select day, signal, dimension, segment, match_no, user_no
    from population
    join segmented using (match_no)
    semi join day_dimensions using (day, dimension)
),

user_matches as materialized (
    select day, signal, dimension, segment, user_no, count(*) as n
    from cells
    group by all
),

user_covered as (
    select day, signal, dimension, segment, user_no, stage, provider, count(*) as c
    from cells
    join covers using (day, match_no)
    group by all
),

-- A day has its (all) rows even with no matches; a segment has rows only where it has some.
sizes as (
    select day, signal, dimension, segment, n, count(*) as users from user_matches group by all
    union all
    select distinct day, signal, '(all)', '(all)', 0, 0 from wanted
),

with_cover as (
    select day, signal, dimension, segment, stage, provider, n, c, count(*) as users
    from user_covered
    join user_matches using (day, signal, dimension, segment, user_no)
    semi join series using (day, signal, stage, provider)
    group by all
),

without_cover as (
    select day, signal, dimension, segment, stage, provider, n, 0 as c, sum(users) as users
    from (
        select day, signal, dimension, segment, stage, provider, n, users from series join sizes using (day, signal)
        union all
        select day, signal, dimension, segment, stage, provider, n, -users from with_cover
    )
    group by all
)

select
    day,
    {{direction}} as direction,
    signal,
    stage,
    provider,
    dimension,
    segment,
    sum(c * users)::bigint as covered,
    sum(n * users)::bigint as matches,
    list_sort(list({'matches': n, 'covered': c, 'users': users::bigint})) as users
from (from with_cover union all from without_cover)
group by all
