-- One row for each fetched match, with the same types from either warehouse. Few texts of JSON differ, so each is parsed once.
-- Inputs: fetched
with parsed as (
    select attributes as text, attributes::json::map(varchar, varchar) as attributes
    from (select distinct attributes from fetched)
)

select match_no, day, user_id, item_id, attributed_to, item_age_days, parsed.attributes
from fetched
left join parsed on fetched.attributes = text
