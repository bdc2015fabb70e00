-- One row for each row of recall_metrics, beside the other rows' values that it must agree with.
-- Inputs: recall_metrics
select
    * exclude (ci_low, ci_high),
    direction as unit_kind,
    stage as unit_stage,
    signal as unit_signal,
    (matches > 0 and (0 <= ci_low and ci_low <= recall and recall <= ci_high and ci_high <= 1) is not true)::int as outside_interval,
    coalesce(max(covered) filter (provider = '(all)') over same_segment, -1) as covered_by_any,
    (sum(matches) over same_dimension)::bigint as segments_matches,
    (sum(covered) over same_dimension)::bigint as segments_covered,
    max(matches) filter (dimension = '(all)') over same_provider as total_matches,
    max(covered) filter (dimension = '(all)') over same_provider as total_covered
from recall_metrics
window
    same_segment as (partition by day, signal, stage, dimension, segment),
    same_provider as (partition by day, signal, stage, provider),
    same_dimension as (partition by day, signal, stage, provider, dimension)
