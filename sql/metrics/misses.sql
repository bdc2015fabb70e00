-- One row for each day, signal, reason and segment with any missed match.
-- Inputs: day_dimensions, numbered, population, retrievals, segmented, wanted_retrieved
with reasons as (
    select match_no, miss_reason as reason
    from retrievals
    join numbered using (day, user_id, item_id)
    where found = 'miss'
),

counted as (
    select day, signal, reason, dimension, segment, count(*) as missed
    from population
    semi join wanted_retrieved using (day, signal)
    join segmented using (match_no)
    semi join day_dimensions using (day, dimension)
    left join reasons using (match_no)
    group by all
)

select *, (sum(missed) over (partition by day, signal, dimension, segment))::bigint as matches
from counted
qualify reason is not null
