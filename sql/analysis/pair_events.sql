-- One row for each distinct event of a pair. Both engines run it.
-- Inputs: events
select distinct happened_at, provider, rank
from events
where user_id = $user and item_id = $item
order by all
limit 500
