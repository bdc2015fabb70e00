-- One row for each match, day of a stage's log and provider that holds it, before the match or not. Both engines run it.
-- Inputs: events, matches
select
    $stage as stage,
    matches.day,
    {{retrieved_on}} as retrieved_on,
    'pair' as found,
    user_id,
    item_id,
    events.provider,
    min(events.happened_at) as first_at,
    bool_or(is_before(events.happened_at, matches.matched_at, {{lead}})) as covers,
    min(events.rank) filter (where is_before(events.happened_at, matches.matched_at, {{lead}})) as best_rank
from events
join matches using (user_id, item_id)
group by all
