-- How many of some days' events the database holds now, and their digest.
-- Inputs: events
select count(*) as events, coalesce(sum(row_digest(user_id, item_id, happened_at, provider, rank, request)), 0) as digest
from events
where is_queried
