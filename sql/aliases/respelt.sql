-- One row for each numbered match and each pair of ids that leads to it.
-- Inputs: numbered, spellings
select numbered.* replace (spellings.user_id as user_id, spellings.item_id as item_id)
from numbered
join spellings on spellings.day = numbered.day and match_user_id = numbered.user_id and match_item_id = numbered.item_id
