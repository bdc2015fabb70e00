-- The retrievals of all spellings of a match, as if they had been logged under one.
-- Inputs: folded
select * replace (min(first_at) as first_at, bool_or(covers) as covers, min(best_rank) as best_rank)
from folded
group by all
