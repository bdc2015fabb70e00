-- The earliest event of each wanted user, of each wanted item, and of each wanted pair by provider and rank, with no other
-- id. If requests are wanted, users and pairs have it for each request. The row that has a digest is the version of the very rows that were joined.
-- Inputs: events
select
    user_id,
    null as item_id,
    null as provider,
    cast(null as integer) as rank,
    happened_at,
    request,
    case when row_number() over () = 1 then sum(own_events) over () end as events,
    case when row_number() over () = 1 then sum(own_digest) over () end as digest
from (
    select
        case when users.id is not null then user_id end as user_id,
        case when {{by_request}} and users.id is not null then request end as request,
        case when {{by_request}} and users.id is not null and request is null then happened_at end as requested_at,
        min(happened_at) as happened_at,
        count(*) filter (where is_queried) as own_events,
        sum(row_digest(user_id, item_id, happened_at, provider, rank, request)) filter (where is_queried) as own_digest
    from events
    left join (select distinct id from unnest($users) as wanted (id)) as users on users.id = filter_key(user_id)
    group by 1, 2, 3
) as of_users
union all
select
    case when pairs.id is not null then user_id end,
    item_id,
    case when pairs.id is not null then provider end,
    case when pairs.id is not null then rank end,
    min(happened_at),
    case when {{by_request}} and pairs.id is not null then request end,
    null,
    null
from events
join (select distinct id from unnest($items) as wanted (id)) as items on items.id = filter_key(item_id)
left join (select distinct id from unnest($pairs) as wanted (id)) as pairs on pairs.id = filter_key(user_id || ' ' || item_id)
where {{wants_items}} or pairs.id is not null
group by 1, 2, 3, 4, 6, case when {{by_request}} and pairs.id is not null and request is null then happened_at end
