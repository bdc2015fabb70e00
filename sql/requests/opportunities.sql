-- One row for each of a day's opportunities and each provider that covers it, or with no provider if none does. Those of
-- log days that have not changed since last time are kept.
-- Inputs: earlier, found, matches
with pairs as (
    select
        day,
        retrieved_on,
        user_id,
        item_id,
        request,
        (row_number() over (partition by retrieved_on, user_id, item_id order by first_at, request))::integer as request_no,
        first_at as requested_at
    from (select day, retrieved_on, user_id, request, first_at from found where found.found = 'request')
    join matches using (day, user_id)
    where is_before(first_at, matched_at, $lead) and first_at >= matched_at - $horizon
        and list_contains($joined::date[], retrieved_on)
)

select pairs.* exclude (request), provider, best_rank
from pairs
left join (from found where found.found = 'candidate') using (day, retrieved_on, user_id, item_id, request)
union all by name
from earlier where list_contains($reused::date[], retrieved_on)
