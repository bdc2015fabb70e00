-- One row for one day of a whole log, and one for each provider in it, with the distinct items of all its shares.
-- Inputs: shares
with merged as (
    select block, bit_or(providers) as providers from shares group by item_id, block
),

alike as materialized (
    select block, providers, count(*) as items from merged group by all
)

select $day::date as day, '(all)' as provider, sum(items)::bigint as items from alike where block = 0
union all
select $day::date, provider, sum(items)::bigint
from unnest($providers::varchar[]) with ordinality as numbered(provider, provider_no)
join alike on block = provider_no // 64 and (providers >> (provider_no % 64)::ubigint) & 1::ubigint = 1
group by provider
