-- One row for each distinct event of a pair. Every engine runs it.
-- Inputs: events
select distinct happened_at, provider, rank
from events
where user_id = $user and item_id = $item
order by happened_at, provider, rank
limit 500
