-- The events of the matches' pairs, and the earliest of each of their users and items, with no other id.
-- DuckDB runs it. `near` holds the events of the matches' items.
-- Inputs: events, matches, near
from near semi join matches using (user_id, item_id)
union all by name
select user_id, min(happened_at) as happened_at from events semi join matches using (user_id) where {{is_retrieved}} group by user_id
union all by name
select item_id, min(happened_at) as happened_at from near where {{is_retrieved}} group by item_id
