-- The input of profile.sql, for rows that were cleaned.
-- Inputs: parsed
select
    file_no,
    outcome,
    false as stays,
    provider,
    day,
    happened_at // 900000000 as quarter,
    count(*) as events,
    count(*) filter (starts_row) as row_count,
    count(*) filter (rank < 1) as low_ranks,
    count(rank) as ranks,
    sum({{pairs_hash}}) as pairs_digest,
    sum({{row_hash}}) as digest,
    bit_or(user_bit(user_id)) as user_bits,
    min(happened_at) as first_at,
    max(happened_at) as last_at
from parsed
group by all
