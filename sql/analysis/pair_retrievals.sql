-- One row for each provider and day on which a match's pair was logged within its lookback, earliest first.
-- Inputs: retrievals
select provider, first_at, best_rank
from retrievals
where found = 'pair' and user_id = $user and item_id = $item
order by first_at
