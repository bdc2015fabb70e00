-- One row for each day and signal: the providers' credit, beside the overall count that it must add up to.
-- Inputs: recall_daily, recall_providers
with credit as (
    select
        day,
        signal,
        round(sum(shapley), 4) as shapley,
        count(*) filter (shapley not between sole and covered) as credit_out_of_bounds
    from recall_providers
    group by all
)

select day, 'backward' as unit_kind, 'retrieved' as unit_stage, signal as unit_signal, covered, shapley, credit_out_of_bounds
from recall_daily
join credit using (day, signal)
where provider = '(all)'
