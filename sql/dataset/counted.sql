-- One row for each event, with what its day's volumes count.
-- Inputs: events
select user_id, item_id, coalesce(provider, '') as provider, rank
from events
