-- One row for each user and instant on one day of the last stage's log, with the pairs first delivered then.
-- Every engine runs it.
-- Inputs: events
select cast($day as date) as day, user_id, first_at, count(*) as pairs
from (select user_id, min(happened_at) as first_at from events group by user_id, item_id) as deliveries
group by user_id, first_at
