-- One row for each provider, over those of some days that have values. The last two columns are the same in every row.
-- Inputs: recall_daily, recall_match_values, recall_values
with worth as (
    select value from recall_match_values where recommender = :recommender and signal = :signal and day in :days
)

select
    provider,
    cast(sum(covered) as bigint) as covered,
    sum(covered_value) as covered_value,
    sum(value) as value,
    (select sum(value) * sum(value) / sum(value * value) from worth) as effective_matches,
    (select sum(value) from (select value from worth order by value desc limit :few) as few) as largest
from recall_values
join recall_daily using (recommender, day, signal, provider)
where recommender = :recommender and signal = :signal and day in :days and stage = 'retrieved' and dimension = '(all)'
group by provider
