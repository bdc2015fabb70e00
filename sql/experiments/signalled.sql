-- One row for each of an experiment's matches that got one signal.
-- Inputs: entered, signals
select match_no
from signals
join entered using (day, user_id, item_id)
where days_to_signal is not null
