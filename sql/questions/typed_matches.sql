-- One row for each match that has the signal, with the same types from either warehouse.
-- Few texts of JSON differ, so each is parsed once.
-- Inputs: fetched
with parsed_attributes as (
    select attributes as text, attributes::json::map(varchar, varchar) as attributes
    from (select distinct attributes from fetched)
),

signalled as (
    select signals from (select distinct signals from fetched) where (signals::json::map(varchar, boolean))[$signal]
)

select
    date '0001-01-01' + (day - 1) as day,
    user_id,
    item_id,
    providers,
    attributed_to,
    item_age_days,
    parsed_attributes.attributes
from fetched
left join parsed_attributes on fetched.attributes = text
where $signal = '(all)' or signals in (from signalled)
