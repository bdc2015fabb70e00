-- One row for each match and provider that one day of a stage's log holds, before the match or not.
insert into new_touches by name
select
    $stage as stage,
    matches.day,
    $retrieved_on as retrieved_on,
    'pair' as found,
    user_id,
    item_id,
    events.provider,
    min(events.happened_at) as first_at,
    bool_or(is_before(events.happened_at, matches.matched_at, $lead)) as covers,
    min(events.rank) filter (is_before(events.happened_at, matches.matched_at, $lead)) as best_rank
from events
join matches using (user_id, item_id)
group by matches.day, user_id, item_id, events.provider
