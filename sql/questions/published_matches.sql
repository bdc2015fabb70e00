-- One row for each match that has the signal.
-- Inputs: matches, signals
select day, user_id, item_id, matched_at, attributed_to, item_age_days, if($with_attributes, attributes, null) as attributes
from matches
where $signal = '(all)' or (day, user_id, item_id) in (
    select day, user_id, item_id from signals where days_to_signal is not null
)
