-- One row for each match, with the days that its signal took to arrive, or null if it had none. A match is looked for
-- under the ids that it has when the signal matures, and keeps its own.
-- Inputs: matches, pair_matches, signal_events
with distinct_matches as (
    from matches
    qualify row_number() over (partition by day, user_id, item_id order by matched_at, own_user_id, own_item_id) = 1
),

own_events as (
    select matches.day, own_user_id, own_item_id, signal_events.day as signalled_on
    from signal_events
    join distinct_matches as matches using (user_id, item_id)
    -- An event belongs to the earliest match that is still open.
    anti join pair_matches as earlier
        on earlier.user_id = matches.user_id
        and earlier.item_id = matches.item_id
        and earlier.day < matches.day - $apart::integer
        and signal_events.day <= earlier.day + $maturity_days::integer
    where signal_events.happened_at >= matches.matched_at and signal_events.day <= matches.day + $maturity_days::integer
)

select
    $signal as signal,
    day,
    own_user_id as user_id,
    own_item_id as item_id,
    (min(signalled_on) - day)::integer as days_to_signal
from matches
left join own_events using (day, own_user_id, own_item_id)
group by day, own_user_id, own_item_id
