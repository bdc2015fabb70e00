-- One row for each rejected row of some files. `$columns` names the column of each of `$roles`.
-- Inputs: parsed
select
    file_no,
    row_number,
    min(outcome) as problem,
    coalesce(arg_min_null(culprit_column, outcome), $columns[list_position($roles, min(outcome))]) as column_name,
    left(arg_min_null(culprit, outcome), 200) as value
from parsed
where outcome not in ('event', 'left out', 'anonymous', 'gap')
group by file_no, row_number
order by file_no, row_number
