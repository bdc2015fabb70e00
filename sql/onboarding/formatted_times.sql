-- The share of some values that a time_format reads, and the day that most of them then fall on.
select avg(coalesce(year(moment) between 1990 and 2199, false)::integer), mode(moment::date)
from (select try_strptime(unnest($values::varchar[]), $format) as moment)
