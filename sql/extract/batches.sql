-- One row for each row of flatten.sql, with its part of the digest if it is plain. A missing time is implausibly early.
-- Inputs: flattened
select
    file_no,
    row_number,
    starts_row,
    wanted,
    fault,
    user_id,
    item_id,
    coalesce(own.happened_at, -(1::bigint << 62)) as happened_at,
    -- Names that are expected are handed over as numbers, which is several times quicker.
    try_cast(coalesce(own.provider, '') as enum({{expected}})) as expected_provider,
    if(expected_provider is null, coalesce(own.provider, ''), null) as other_provider,
    rank,
    {{optional_columns}}
    user_bit(user_id) as user_bit,
    {{row_hash}} as digest
from flattened as own
