-- The first events of a day. Every engine runs it.
-- Inputs: events
select user_id, item_id, happened_at, provider, rank
from events
order by happened_at, user_id, item_id, provider
limit 3
