-- Whether any of some columns of a file's first rows looks like a time, other than the date of the file itself.
select bool_or(value <> $date and regexp_matches(value, '^(\d{1,4}[-/.]\d\d?[-/.]\d{1,4}\b|1\d{9}|20\d{6}$)|\d:\d\d'))
from (select unnest([{{columns}}]::varchar[]) as value from (from {{table}} limit 100))
