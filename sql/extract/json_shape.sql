-- The keys that occur anywhere in a JSON Lines file, and how many of its lines are objects.
select json_group_structure(json), count(*), (select count(*) from file_lines)
from (select try_cast(line as json) as json from file_lines)
where json_type(json) = 'OBJECT'
