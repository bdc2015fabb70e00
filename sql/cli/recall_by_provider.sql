-- One row for each provider: backward recall over a range, as a ratio of sums.
-- A provider that is absent on a day covered nothing on it, so all are divided by the same matches.
-- Inputs: recall_daily
with in_range as (
    select day, provider, covered, matches
    from recall_daily
    where recommender = :recommender and signal = '(all)' and day between :first and :last
),

total as (
    select min(day) as first_day, max(day) as last_day, cast(sum(matches) as bigint) as matches
    from in_range
    where provider = '(all)'
)

select
    provider,
    cast(sum(covered) as bigint) as covered,
    total.matches,
    cast(sum(covered) as double precision) / nullif(total.matches, 0) as recall,
    first_day,
    last_day
from in_range, total
group by provider, total.matches, first_day, last_day
order by provider <> '(all)', covered desc, provider
