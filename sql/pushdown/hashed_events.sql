-- One row for each event, with the hashes that its day's volumes count. The offset has each computed only once.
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
