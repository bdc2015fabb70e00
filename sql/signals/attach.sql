-- One row for each match, with the days that its signal took to arrive, or null if it had none.
-- Inputs: matches, own_events
select $signal as signal, day, user_id, item_id, (min(signalled_on) - day)::integer as days_to_signal
from matches
left join own_events using (day, user_id, item_id)
group by day, user_id, item_id
