-- The share of some values that are read as times with no time_format.
select avg((plausible(text_instant(value, 'UTC', false)) is not null)::integer)
from (select unnest($values::varchar[]) as value)
