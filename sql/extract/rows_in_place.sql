-- One row for each row of files as they lie, with its part of their digest. A time that is missing is implausibly early.
select
    file_no,
    wanted,
    faultless,
    user_id,
    item_id,
    coalesce(own.happened_at, -(1::bigint << 62)) as happened_at,
    -- Names that are expected are handed over as numbers, which is several times quicker.
    try_cast(coalesce(own.provider, '') as enum({{expected}})) as expected_provider,
    if(expected_provider is null, coalesce(own.provider, ''), null) as other_provider,
    rank,
    user_bit(user_id) as user_bit,
    hash(user_id, item_id, own.happened_at, own.provider, rank) as digest
from ({{rows}}) as own
