-- One row for each event of some parsed rows, with one of its values, and a null for each that is rejected for that.
select if(outcome = 'event', {{value}}::varchar, null) as value
from ({{rows}})
where outcome in ('event', 'sql', $role)
order by row_number, rank, value
