-- The earliest event of each wanted user, of each wanted item, and of each wanted pair by provider and rank, with no other
-- id. The row that has a digest is the version of the very rows that were joined.
-- Inputs: events
select
    user_id,
    null as item_id,
    null as provider,
    cast(null as integer) as rank,
    min(happened_at) as happened_at,
    case when grouping(user_id) = 1 then count(*) filter (where is_queried) end as events,
    case when grouping(user_id) = 1 then coalesce(sum(row_digest) filter (where is_queried), 0) end as digest
from (
    select
        case when users.id is not null then user_id end as user_id,
        happened_at,
        is_queried,
        row_digest(user_id, item_id, happened_at, provider, rank) as row_digest
    from events
    left join (select id from unnest($users) as wanted (id)) as users on users.id = filter_key(user_id)
) as of_users
group by rollup (user_id)
union all
select
    case when pairs.id is not null then user_id end,
    item_id,
    case when pairs.id is not null then provider end,
    case when pairs.id is not null then rank end,
    min(happened_at),
    null,
    null
from events
join (select id from unnest($items) as wanted (id)) as items on items.id = filter_key(item_id)
left join (select id from unnest($pairs) as wanted (id)) as pairs on pairs.id = filter_key(user_id || ' ' || item_id)
where {{wants_items}} or pairs.id is not null
group by 1, 2, 3, 4
