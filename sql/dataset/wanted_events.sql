-- The events of the matches' pairs, and the earliest of each of their users and items, with no other id. If requests are
-- wanted, a user has the earliest of each request. `near` holds the events of the matches' items. DuckDB runs it.
-- Inputs: events, matches, near
from near semi join matches using (user_id, item_id)
union all by name
select user_id, if({{by_request}}, request, null) as request, min(happened_at) as happened_at
from events
semi join matches using (user_id)
where {{is_retrieved}}
group by 1, 2, if({{by_request}} and request is null, happened_at, null)
union all by name
select item_id, min(happened_at) as happened_at from near where {{is_retrieved}} group by item_id
