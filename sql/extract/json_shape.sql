-- One row for each of the commonest shapes of a JSON Lines file's objects: their keys, with types for values.
select json_structure(json) as shape
from (select try_cast(line as json) as json from file_lines)
where json_type(json) = 'OBJECT'
group by shape
order by count(*) desc
limit 10000
