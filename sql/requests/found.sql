-- For the matches of the next few days: one row for each request of their users, with its time, and one for each such
-- request, match and provider that has its item. Without an id, a request is known by its time. Both engines run it.
-- Inputs: events, matches
with requests as (
    select {{retrieved_on}} as retrieved_on, user_id, item_id, happened_at, provider, rank, coalesce(request, 'at ' || happened_at) as request
    from events
)

select
    $stage as stage, day, retrieved_on, 'request' as found, user_id, null as item_id, null as provider, request,
    min(happened_at) as first_at, null as best_rank
from requests
join (select distinct day, user_id from matches) as users using (user_id)
where day <= retrieved_on + {{days}}
group by day, retrieved_on, user_id, request
union all
select $stage, day, retrieved_on, 'candidate', user_id, item_id, provider, request, null, min(rank)
from requests
join matches using (user_id, item_id)
where day <= retrieved_on + {{days}}
group by day, retrieved_on, user_id, item_id, provider, request
