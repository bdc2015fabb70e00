-- One row for each rejected row of a file. `$columns` names the column of each of `$roles`.
-- Inputs: parsed
select
    row_number,
    min(outcome) as problem,
    coalesce(arg_min_null(culprit_column, outcome), $columns[list_position($roles, min(outcome))]) as column_name,
    left(arg_min_null(culprit, outcome), 200) as value
from parsed
where outcome not in ('event', 'left out', 'anonymous', 'gap')
group by row_number
order by row_number
