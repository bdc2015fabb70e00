-- One row for each match, with the days that its signal took to arrive, or null if it had none.
-- Inputs: matches, pair_matches, signal_events
with own_events as (
    select matches.day, matches.user_id, matches.item_id, signal_events.day as signalled_on
    from signal_events
    join matches using (user_id, item_id)
    -- An event belongs to the earliest match that is still open.
    anti join pair_matches as earlier
        on earlier.user_id = matches.user_id
        and earlier.item_id = matches.item_id
        and earlier.day < matches.day - $repeat_days::integer
        and signal_events.day <= earlier.day + $maturity_days::integer
    where signal_events.happened_at >= matches.matched_at and signal_events.day <= matches.day + $maturity_days::integer
)

select $signal as signal, day, user_id, item_id, (min(signalled_on) - day)::integer as days_to_signal
from matches
left join own_events using (day, user_id, item_id)
group by day, user_id, item_id
