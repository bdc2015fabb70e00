-- One row for each row of a table's data file that is not deleted, among those that `share` selects.
select *
from {{file}}
where {{share}} and file_row_number not in (select position from {{deleted}})
