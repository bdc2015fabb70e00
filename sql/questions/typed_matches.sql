-- One row for each of a day's matches that has the signal, with the same types from either warehouse.
-- Inputs: fetched
select
    $day::date as day,
    user_id::varchar as user_id,
    item_id::varchar as item_id,
    providers::json::varchar[] as providers,
    attributed_to::varchar as attributed_to,
    item_age_days::integer as item_age_days,
    attributes::json::map(varchar, varchar) as attributes
from fetched
where $signal = '(all)' or (signals::json::map(varchar, boolean))[$signal]
