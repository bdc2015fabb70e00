-- The version of a day's rows, and then their counts: for all of them, and for each provider in order.
-- The offset has each hash computed only once.
select count(*) filter (where is_queried) as events, coalesce(sum(row_digest), 0) as digest, {{counts}}
from (
    select
        {{provider}} as provider,
        rank,
        is_queried,
        pair_hash(user_id, item_id) as pair_hash,
        id_hash(user_id) as user_hash,
        id_hash(item_id) as item_hash,
        case when is_queried then row_digest(user_id, item_id, happened_at, provider, rank, request) end as row_digest
    from {{events}}
    offset 0
) as hashed
{{grouping}}
