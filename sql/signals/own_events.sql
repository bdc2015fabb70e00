-- One row for each event that belongs to a match, with the match's own day and ids. A match is looked for under the ids
-- that it has when the signal matures.
-- Inputs: matches, pair_matches, signal_events
with distinct_matches as (
    from matches
    qualify row_number() over (partition by day, user_id, item_id order by matched_at, own_user_id, own_item_id) = 1
)

select
    signal_events.* replace (matches.day as day, own_user_id as user_id, own_item_id as item_id),
    signal_events.day as signalled_on
from signal_events
join distinct_matches as matches using (user_id, item_id)
-- An event belongs to the earliest match that is still open.
anti join pair_matches as earlier
    on earlier.user_id = matches.user_id
    and earlier.item_id = matches.item_id
    and earlier.day < matches.day - $apart::integer
    and signal_events.day <= earlier.day + $maturity_days::integer
where signal_events.happened_at >= matches.matched_at and signal_events.day <= matches.day + $maturity_days::integer
