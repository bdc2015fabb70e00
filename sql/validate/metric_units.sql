-- One row for each unit: its overall counts, beside a count made another way and the counts last published.
-- Inputs: matches, published, recall_metrics, signals, wanted, windows
with counted as (
    select day as match_day, '(all)' as signal, count(*) as size from matches group by all
    union all
    select day, signal, count(days_to_signal) from signals semi join matches using (day, user_id, item_id) group by all
),

expected as (
    select day, signal, sum(size)::bigint as expected_matches
    from windows
    join counted using (match_day)
    group by all
)

select
    day,
    {{direction}} as unit_kind,
    stage as unit_stage,
    signal as unit_signal,
    coalesce(overall.matches, -1) as matches,
    coalesce(overall.covered, -1) as covered,
    coalesce(expected_matches, 0) as expected_matches,
    coalesce(published.matches, 0) as published_matches,
    coalesce(published.covered, 0) as published_covered,
    if(published.matches >= 100, published.matches // 2 + 1, 0) as least_matches,
    if(published.covered >= 100, published.covered // 2 + 1, 0) as least_covered
from wanted
left join (from recall_metrics where provider = '(all)' and dimension = '(all)') as overall using (day, stage, signal)
left join expected using (day, signal)
left join published using (day, stage, signal)
