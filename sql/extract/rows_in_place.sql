-- One row for each row of files as they lie, with its part of their digest. A time that is missing is implausibly early.
select
    file_no,
    wanted,
    faultless,
    user_id,
    item_id,
    coalesce(own.happened_at, -(1::bigint << 62)) as happened_at,
    coalesce(own.provider, '') as provider,
    rank,
    hash(user_id, item_id, own.happened_at, own.provider, rank) as digest
from ({{rows}}) as own
