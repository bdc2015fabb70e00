-- One row for each day, signal and number of days that it took to arrive.
-- Inputs: matches, signals, wanted_retrieved
select day, signal, days_to_signal as days_after, count(*) as signalled
from signals
semi join matches using (day, user_id, item_id)
semi join wanted_retrieved using (day, signal)
where days_to_signal is not null
group by all
