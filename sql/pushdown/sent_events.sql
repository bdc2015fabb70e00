-- One row for each event that the reader has made of a day's irregular rows. They are sent back, to count with the rest.
select
    as_text(user_id) as user_id,
    as_text(item_id) as item_id,
    cast(happened_at as bigint) as happened_at,
    as_text(provider) as provider,
    cast(rank as integer) as rank,
    as_text(request) as request,
    false as is_queried
from unnest($user_id, $item_id, $happened_at, $provider, $rank, $request)
    as sent (user_id, item_id, happened_at, provider, rank, request)
