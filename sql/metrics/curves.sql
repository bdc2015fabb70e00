-- One row for each day, curve, provider and cutoff.
-- Inputs: day_cutoffs, numbered, retrievals, series
with best as (
    select day, coalesce(provider, '(all)') as provider, min(day - retrieved_on) as lookback, min(best_rank) as rank
    from retrievals
    semi join numbered using (day, user_id, item_id)
    where stage = 'retrieved' and found = 'pair' and covers
    group by grouping sets ((day, user_id, item_id, retrievals.provider), (day, user_id, item_id))
),

reached as (
    select day, provider, curve, cutoff, sum(size) as covered
    from (select day, provider, lookback, rank, count(*) as size from best group by all)
    join day_cutoffs using (day)
    where if(curve = 'rank', rank, lookback) <= cutoff
    group by all
)

select
    day,
    curve,
    provider,
    cutoff,
    coalesce(reached.covered, 0)::bigint as covered,
    coalesce(sizes.matches, 0) as matches,
    coalesce(reached.covered, 0) / sizes.matches as recall
from day_cutoffs
join (select day, provider from series where stage = 'retrieved' and signal = '(all)') using (day)
left join reached using (day, provider, curve, cutoff)
left join (select day, count(*) as matches from numbered group by day) as sizes using (day)
