-- One row, in the shape of rejected.sql: the first line of a file in which no column is recognised.
select $row_number::bigint as row_number, 'header' as problem, null::varchar as column_name, left($line, 1000) as value
