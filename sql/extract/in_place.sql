-- One row for each row of a file, with no id cleaned. A row that is in doubt is wanted, so that its fault is seen.
select
    {{file_number}} as file_no,
    {{user}} as user_id,
    {{item}} as item_id,
    {{time}} as raw_time,
    {{instant}} as happened_at,
    {{provider}} as provider,
    {{rank}} as rank,
    ({{wanted}}) is true or {{doubt}} is not null as wanted,
    {{doubt}} is null and {{failure}} is null and ({{rank_is_no_number}}) is not true as faultless
from {{table}}
