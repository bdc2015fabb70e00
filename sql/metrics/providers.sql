-- One row for each day, signal and provider, and for each other name that a match is attributed to.
-- Inputs: covers, day_providers, numbered, population, wanted_retrieved
with shared_by as (
    select day, match_no, provider, count(*) over (partition by day, match_no) as sharers
    from covers
    where provider <> '(all)'
),

by_sharers as (
    select population.day, signal, provider, sharers, count(*) as covered, count(*) filter (attributed_to is null) as organic
    from population
    join shared_by using (day, match_no)
    join numbered using (match_no)
    group by all
),

-- Summed in a fixed order, so that the same matches always give the very same float.
credit as (
    select
        day,
        signal,
        provider,
        sum(covered) as covered,
        sum(organic) as covered_organic,
        sum(covered) filter (sharers = 1) as sole,
        list_sum(list(covered / sharers order by sharers)) as shapley
    from by_sharers
    group by all
),

attribution as (
    select population.day, signal, attributed_to as provider, count(*) as attributed
    from population
    join numbered using (match_no)
    where attributed_to is not null
    group by all
),

names as (
    select day, signal, provider from wanted_retrieved join day_providers using (day)
    union
    select day, signal, provider from attribution semi join wanted_retrieved using (day, signal)
)

select
    day,
    signal,
    provider,
    coalesce(matches, 0) as matches,
    coalesce(covered, 0)::bigint as covered,
    coalesce(sole, 0)::bigint as sole,
    coalesce(shapley, 0) as shapley,
    coalesce(attribution.attributed, 0) as attributed,
    coalesce(attribution.attributed, 0) / sum(attribution.attributed) over (partition by day, signal) as attributed_share,
    coalesce(covered_organic, 0)::bigint as covered_organic
from names
left join (select day, signal, count(*) as matches from population group by all) using (day, signal)
left join credit using (day, signal, provider)
left join attribution using (day, signal, provider)
