-- One row for each match that `relevant` gives to a pair with a signal event, on warm-up days too.
-- Inputs: relevant, signal_events
with pair_days as (
    select user_id, item_id, day, min(happened_at) as matched_at
    from relevant
    semi join signal_events using (user_id, item_id)
    group by all
)

select user_id, item_id, day, matched_at
from pair_days
qualify coalesce(day - lag(day) over (partition by user_id, item_id order by day) > {{repeat_days}}, true)
