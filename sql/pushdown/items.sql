-- One row for each judged row or, where it has a slate, for each item of that.
select
    outcome,
    {{starts_row}} as starts_row,
    {{user}} as user_id,
    {{item}} as item_id,
    happened_at,
    {{provider}} as provider,
    cast({{rank}} as integer) as rank,
    {{request}} as request
from ({{judged}}) as judged
{{slate}}
