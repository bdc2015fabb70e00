-- One row for each day, signal, stage, provider and segment, which has no `place`. The rest is for `with_value_intervals`:
-- each user's value in each cell, which has no stage, and the part of it that each stage and provider covers.
-- Inputs: covers, day_dimensions, match_values, numbered, population, segmented, series, valued
with worth as materialized (
    select day, signal, dimension, segment, match_no, user_no, coalesce(value, 0) as value
    from population
    semi join valued using (day, signal)
    left join (select signal, match_no, value from match_values join numbered using (day, user_id, item_id)) using (signal, match_no)
    join segmented using (match_no)
    semi join day_dimensions using (day, dimension)
    -- A day has its (all) rows even with no matches.
    union all
    select day, signal, '(all)', '(all)', 0, 0, 0 from valued
),

users as materialized (
    select
        *,
        dense_rank() over (order by day, signal, dimension, segment) - 1 as cell_no,
        row_number() over (order by day, signal, dimension, segment, user_no) - 1 as place
    from (
        select day, signal, dimension, segment, user_no, sum(value) as value, sum(value::double ** 2 order by value) as squares
        from worth
        group by all
    )
),

user_covered as materialized (
    select cell_no, place, stage, provider, sum(worth.value) as covered_value
    from (from worth where value > 0) as worth
    join covers using (day, match_no)
    join users using (day, signal, dimension, segment, user_no)
    group by all
),

cells as (
    select cell_no, day, signal, dimension, segment, sum(value)::double as value from users group by all
)

select cell_no, day, signal, stage, provider, dimension, segment, coalesce(covered_value, 0)::double as covered_value, value
from series
join cells using (day, signal)
left join (select cell_no, stage, provider, sum(covered_value) as covered_value from user_covered group by all)
    using (cell_no, stage, provider)
union all by name
select cell_no, place, value::double as value, squares from users
union all by name
select place, stage, provider, covered_value::double as covered_value from user_covered
