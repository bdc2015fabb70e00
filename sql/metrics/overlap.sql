-- One row for each day and ordered pair of its providers.
-- Inputs: covers, day_providers, wanted_retrieved
with by_provider as (
    select day, match_no, provider from covers where provider <> '(all)'
),

both_cover as (
    select day, one.provider, other.provider as other_provider, count(*) as shared
    from by_provider as one
    join by_provider as other using (day, match_no)
    group by all
)

select day, provider, other_provider, coalesce(shared, 0) as shared
from day_providers
join (select day, provider as other_provider from day_providers) using (day)
left join both_cover using (day, provider, other_provider)
where provider <> other_provider and day in (select day from wanted_retrieved where signal = '(all)')
