-- One row for each row of a Parquet file whose values need no cleaning. `outcome` says whether that is so.
select
    {{user}} as user_id,
    {{item}} as item_id,
    {{instant}} as happened_at,
    {{provider}} as provider,
    {{rank}} as rank,
    case
        when ({{wanted}}) is not true then 'left out'
        when {{tidy}} and plausible({{instant}}) is not null then 'event'
        else 'untidy'
    end as outcome,
    ({{wanted}}) is true as wanted,
    true as starts_row
from {{table}}
