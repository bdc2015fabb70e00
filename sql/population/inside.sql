-- The matches whose user meets the population's condition. It sees only the user's id and attributes.
-- Inputs: matches
with chosen as (
    select "the day" as day, user_id
    from (select day as "the day", user_id {{attributes}} from matches)
    where try({{condition}}::boolean)
)

from matches
semi join chosen using (day, user_id)
