-- One row for each match of a day, with the days that its signal took to arrive, or null if it had none.
with own_events as (
    select signal_events.user_id, signal_events.item_id, signal_events.day
    from signal_events
    join matches using (user_id, item_id)
    -- An event belongs to the earliest match that is still open.
    anti join claims as earlier
        on earlier.user_id = signal_events.user_id
        and earlier.item_id = signal_events.item_id
        and signal_events.day <= earlier.day + $maturity_days::integer
    where signal_events.happened_at >= matches.matched_at
)

select $signal as signal, matches.day, user_id, item_id, (min(own_events.day) - matches.day)::integer as days_to_signal
from matches
left join own_events using (user_id, item_id)
group by matches.day, user_id, item_id
