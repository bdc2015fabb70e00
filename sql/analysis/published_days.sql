-- One row for each day that has backward recall at stage retrieved, in order.
-- A match that two providers cover counts twice in attributed_covered, so that is an upper bound.
-- Inputs: recall_misses, recall_providers, recall_units
with attribution as (
    select day, sum(attributed) as attributed, sum(covered - covered_organic) as attributed_covered
    from recall_providers
    where recommender = :recommender and signal = :signal
    group by day
),

not_served as (
    select day, missed as unserved
    from recall_misses
    where recommender = :recommender and signal = :signal and dimension = '(all)' and reason = 'user_not_served'
)

select
    day,
    covered,
    matches,
    sources,
    reason,
    cast(coalesce(attributed, 0) as bigint) as attributed,
    cast(coalesce(attributed_covered, 0) as bigint) as attributed_covered,
    coalesce(unserved, 0) as unserved
from recall_units
left join not_served using (day)
left join attribution using (day)
where recommender = :recommender and kind = 'backward' and stage = 'retrieved' and signal = :signal and sources is not null
order by day
