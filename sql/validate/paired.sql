-- One row for each day of matches, and each stage, day of its log and provider that holds the pair of any of them.
-- Inputs: retrievals
select distinct day, stage, retrieved_on, coalesce(provider, '')
from retrievals
where found = 'pair'
