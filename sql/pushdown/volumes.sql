-- One row for each provider of a day, and one for them all, which also has the version of the rows that were counted.
-- Inputs: events
select
    grouping(provider) = 1 as is_all,
    provider,
    count(*) as event_count,
    count(distinct pair_hash) as pairs,
    count(distinct user_hash) as users,
    count(distinct item_hash) as items,
    max(rank) as deepest_rank,
    count(*) filter (where is_queried) as events,
    coalesce(sum(row_digest), 0) as digest
from (
    select
        provider,
        rank,
        is_queried,
        pair_hash(user_id, item_id) as pair_hash,
        id_hash(user_id) as user_hash,
        id_hash(item_id) as item_hash,
        case when is_queried then row_digest(user_id, item_id, happened_at, provider, rank) end as row_digest
    from events
    offset 0
) as hashed
group by rollup (provider)
