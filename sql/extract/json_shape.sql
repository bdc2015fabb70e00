-- One row for each of the commonest shapes of a JSON file's objects: their keys, with types for values.
-- Inputs: file_rows
select json_structure(json) as shape, count(*) as objects
from file_rows
where json is not null
group by shape
order by objects desc
limit 10000
