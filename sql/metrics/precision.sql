-- One row for each day, signal and stage, and at stage retrieved for each provider too.
-- With few repeat_days a pair can match twice in one window, but it was one candidate.
-- Inputs: covers, numbered, population, series, volumes
with pairs as (
    select match_no, min(match_no) over (partition by user_no, item_id) as pair_no from numbered
),

hit as (
    select day, signal, stage, provider, count(distinct pair_no) as hits
    from population
    join covers using (day, match_no)
    join pairs using (match_no)
    group by all
)

select
    day,
    signal,
    stage,
    provider,
    coalesce(logged.pairs, 0) as candidates,
    coalesce(hits, 0) as hits,
    coalesce(hits, 0) / nullif(logged.pairs, 0) as precision
from series
left join (select day, log as stage, provider, pairs from volumes) as logged using (day, stage, provider)
left join hit using (day, signal, stage, provider)
