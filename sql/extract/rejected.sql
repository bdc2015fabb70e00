-- One row for each rejected row of a file.
select row_number, min(outcome) as problem, left(arg_min_null(culprit, outcome), 200) as value
from parsed
where outcome in ('malformed', 'user', 'item', 'time', 'provider')
group by row_number
order by row_number
