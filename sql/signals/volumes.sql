-- One row for each wanted day of a signal's log, with the events that no open match claims.
-- Inputs: pair_matches, signal_events
with judged as (
    select day, logged_user_id as user_id, logged_item_id as item_id, exists (
        from pair_matches
        where pair_matches.user_id = signal_events.user_id
            and pair_matches.item_id = signal_events.item_id
            and pair_matches.matched_at <= signal_events.happened_at
            and signal_events.day <= pair_matches.day + $maturity_days::integer
    ) as claimed
    from signal_events
)

select
    $log as log,
    day,
    '(all)' as provider,
    count(user_id) as event_count,
    count(distinct (user_id, item_id)) filter (user_id is not null) as pairs,
    count(distinct user_id) as users,
    count(*) filter (not claimed) as unmatched,
    count(distinct item_id) as items,
    null::integer as deepest_rank
from (select unnest($days::date[]) as day)
left join judged using (day)
group by day
