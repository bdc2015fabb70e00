-- One row for each day, signal, stage, provider and segment, with the sums that its interval needs.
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

covered_sums as (
    select day, signal, dimension, segment, stage, provider, sum(c) as c, sum(c * c) as cc, sum(c * n) as cn
    from user_covered
    join user_matches using (day, signal, dimension, segment, user_no)
    group by all
),

-- A day has its (all) rows even with no matches; a segment has rows only where it has some.
match_sums as (
    select day, signal, dimension, segment, sum(n) as matches, sum(n * n) as nn, count(*) filter (n > 0) as users
    from (
        select day, signal, dimension, segment, n from user_matches
        union all
        select day, signal, '(all)', '(all)', 0 from wanted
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
    coalesce(c, 0)::bigint as covered,
    matches::bigint as matches,
    users,
    -- The sum of (c - recall * n)^2, kept in whole numbers until the end so that zero is exactly zero.
    coalesce((matches * matches * cc - 2 * matches * c * cn + c * c * nn) / (matches * matches), 0) as spread
from series
join match_sums using (day, signal)
left join covered_sums using (day, signal, dimension, segment, stage, provider)
