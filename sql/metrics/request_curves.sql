-- One row for each day, provider and cutoff.
-- Inputs: day_cutoffs, request_covers, request_days, series
with ranked as (select day, provider, best_rank, count(*) as size from request_covers group by all),

sizes as (select day, sum(size)::bigint as total from ranked where provider = '(all)' group by day)

select
    day,
    provider,
    cutoff,
    coalesce(sum(size) filter (best_rank <= cutoff), 0)::bigint as covered,
    coalesce(total, 0) as opportunities,
    covered / total as recall
from (from day_cutoffs semi join request_days using (day) where curve = 'rank')
join (select day, provider from series where stage = 'retrieved' and signal = '(all)') using (day)
left join ranked using (day, provider)
left join sizes using (day)
group by day, provider, cutoff, total
