-- One row for each of the commonest shapes of a JSON file's objects: their keys, with types for values.
-- Inputs: file_rows
select {{file_number}} as file_no, json_structure(json) as shape, count(*) as objects
from file_rows
where json is not null
group by all
order by objects desc
limit $most
