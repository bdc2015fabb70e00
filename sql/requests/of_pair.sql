-- One row for each of the last opportunities of one match, with the providers that cover it.
-- Inputs: opportunities
select
    requested_at,
    string_agg(provider || coalesce(' at rank ' || best_rank, ''), ', ' order by provider) as providers,
    count(*) over () as total
from opportunities
where user_id = $user and item_id = $item
group by requested_at, retrieved_on, request_no
order by requested_at desc, request_no desc
limit $limit
