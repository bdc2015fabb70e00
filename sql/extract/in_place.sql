-- One row for each row of a Parquet file, with no value cleaned.
select
    {{user}} as user_id,
    {{item}} as item_id,
    {{instant}} as happened_at,
    {{provider}} as provider,
    {{rank}} as rank,
    ({{wanted}}) is true as wanted,
    {{failure}} is null and ({{rank_is_no_number}}) is not true as faultless
from {{table}}
