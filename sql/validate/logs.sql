-- One row for each day and log: what profiling counted, beside what was then read. A fault blocks the whole day.
-- Copies of events lack the users who are forgotten, whom profiling counts.
-- Inputs: forgotten, profiled, recall_volumes
select
    day,
    if((select users from forgotten) > 0 and event_count < profiled, event_count, profiled) as profiled,
    coalesce(event_count, -1) as event_count
from profiled
left join (from recall_volumes where provider = '(all)') using (day, log)
