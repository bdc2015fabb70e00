-- One row for each outcome, provider and quarter hour of a date's rows. The counts and the digest are its version.
select
    outcome,
    provider,
    quotient(happened_at, 900000000) as quarter,
    item_id is not null as has_item,
    count(*) filter (where starts_row) as row_count,
    count(*) as events,
    count(*) filter (where rank < 1) as low_ranks,
    count(rank) as ranks,
    coalesce(sum(row_digest(user_id, item_id, happened_at, provider, rank, request)), 0) as digest,
    coalesce(user_bits(user_id), 0) as user_bits,
    min(happened_at) as first_at,
    max(happened_at) as last_at
from ({{items}}) as items
group by 1, 2, 3, 4
limit {{most}}
