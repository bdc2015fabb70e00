-- Whether more lines escape a quote with a backslash than by doubling it.
-- Inputs: file_lines
select coalesce(count_if(regexp_matches(line, $backslashed)) > count_if(regexp_matches(line, $doubled)), false)
from file_lines
where contains(line, '"')
