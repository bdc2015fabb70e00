-- One row for each day, signal, provider and stage.
-- Inputs: covers, day_providers, population, positions, stages_seen, wanted_funnel
-- Provider (all) also counts matches that were injected past retrieval.
with owners as (
    select day, match_no, provider from covers where provider <> '(all)'
    union all
    select distinct day, match_no, '(all)' from stages_seen
),

counts as (
    select day, signal, provider, position, count(*) as seen, count(*) filter (passed) as passed
    from population
    join owners using (day, match_no)
    join stages_seen using (day, match_no)
    group by all
),

sizes as (
    select day, signal, count(*) as matches from population group by all
),

grid as (
    select
        day,
        signal,
        provider,
        stage,
        position,
        coalesce(matches, 0) as matches,
        coalesce(seen, 0) as seen,
        coalesce(passed, 0) as passed
    from (select distinct day, signal from wanted_funnel)
    join (from day_providers union select day, '(all)' from wanted_funnel) using (day)
    cross join positions
    left join counts using (day, signal, provider, position)
    left join sizes using (day, signal)
),

with_ratios as (
    select
        *,
        passed / nullif(matches, 0) as cumulative_recall,
        passed / nullif(first_value(passed) over stages, 0) as share_of_retrieved,
        passed / nullif(lag(passed) over stages, 0) as survival
    from grid
    window stages as (partition by day, signal, provider order by position)
)

from with_ratios
semi join wanted_funnel using (day, signal, stage)
