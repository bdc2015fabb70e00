-- Whether each line became a row. DuckDB takes a quote after two spaces for text, so such a row does not count.
-- Inputs: file_rows
select count(*) = $lines
from file_rows
where columns(*) not like '  %"%' is not false
