-- One row for each id that was asked for, with the user that it leads to, and whether it is an alias that stays itself.
-- Inputs: asked, user_aliases
select typed, user_id, id, alias is not null and id is null
from asked
left join user_aliases on alias = user_id
