-- One row for one day of a signal's log, with the events that no open match claims.
select
    $log as log,
    $day::date as day,
    '(all)' as provider,
    count(*) as event_count,
    count(distinct (user_id, item_id)) as pairs,
    count(distinct user_id) as users,
    count(*) filter (not exists (
        from claims
        where claims.user_id = signal_events.user_id
            and claims.item_id = signal_events.item_id
            and claims.matched_at <= signal_events.happened_at
            and signal_events.day <= claims.day + $maturity_days::integer
    )) as unmatched
from signal_events
