-- One row for each day and log: what profiling counted, beside what was then read. A fault blocks the whole day.
-- Inputs: profiled, recall_volumes
select day, profiled, coalesce(event_count, -1) as event_count
from profiled
left join (from recall_volumes where provider = '(all)') using (day, log)
