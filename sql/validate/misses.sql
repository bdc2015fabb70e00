-- One row for each day, signal and segment: the matches that have a reason, beside those that are not covered.
-- Inputs: recall_metrics, recall_misses
select
    day,
    'backward' as unit_kind,
    stage as unit_stage,
    signal as unit_signal,
    matches - covered as uncovered,
    coalesce(missed, 0)::bigint as missed
from recall_metrics
left join (
    select day, signal, dimension, segment, sum(missed) as missed from recall_misses group by all
) using (day, signal, dimension, segment)
where stage = 'retrieved' and provider = '(all)'
