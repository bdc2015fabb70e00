-- One row for each day of matches, and each stage, day of its log and provider that holds the pair of any of them.
select distinct day, stage, retrieved_on, coalesce(provider, '')
from touches
where found = 'pair'
