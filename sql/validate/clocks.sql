-- One row for each day and provider: the share of the matches that it retrieved, but only after they happened.
-- Inputs: matches, retrievals, wanted
with timings as (
    select day, provider, bool_and(first_at > matched_at) as is_late
    from retrievals
    join matches using (day, user_id, item_id)
    where stage = 'retrieved' and found = 'pair'
    group by day, provider, user_id, item_id
)

select day, provider, if(count(*) >= 50, avg(is_late::integer), 0) as late_share
from timings
semi join (from wanted where stage = 'retrieved' and signal = '(all)') using (day)
group by day, provider
order by day, provider
