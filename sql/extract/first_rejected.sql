-- One row for each file that has rejected rows: how many, the number of the last, whether any is malformed, and the first.
-- Inputs: rejected
select
    file_no,
    count(*),
    max(row_number),
    bool_or(problem = 'malformed'),
    arg_min((row_number, problem, column_name, value), row_number)
from rejected
group by file_no
