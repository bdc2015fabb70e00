-- Whether more lines escape a quote with a backslash than by doubling it.
select coalesce(count_if(regexp_matches(line, $backslashed)) > count_if(regexp_matches(line, $doubled)), false)
from file_lines
where contains(line, '"')
