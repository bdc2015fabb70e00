-- One row for each reported day, signal, and match that counts for it.
-- Inputs: numbered, signals, wanted, wanted_drops, wanted_funnel, windows
with signalled as (
    select '(all)' as signal, day, match_no, user_no
    from numbered
    union all
    select signal, day, match_no, user_no
    from signals
    join numbered using (day, user_id, item_id)
    where days_to_signal is not null
)

select windows.day, signalled.signal, match_no, user_no
from windows
join signalled on signalled.day = windows.match_day
semi join (from wanted union from wanted_funnel union from wanted_drops) as units
    on units.day = windows.day and units.signal = signalled.signal
