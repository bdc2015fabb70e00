-- One row for each reported day, match and stage that covers it. It has passed if every earlier stage does too.
-- Inputs: covers, positions
select day, match_no, position, row_number() over (partition by day, match_no order by position) - 1 = position as passed
from covers
join positions using (stage)
where provider = '(all)'
