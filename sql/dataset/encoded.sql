-- One row for each event of a share of the users, with its provider's position in a list. No provider is 0.
-- Inputs: events
select
    user_id,
    item_id,
    coalesce(list_position($providers::varchar[], provider), 0)::smallint as provider_no,
    happened_at,
    rank
from events
where {{share}}
