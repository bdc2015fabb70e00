-- One row for each event of a day that cannot be joined in its database, with its share of the day's digest.
-- Inputs: events
select user_id, item_id, provider, rank, happened_at, request, row_digest(user_id, item_id, happened_at, provider, rank, request) as digest
from events
