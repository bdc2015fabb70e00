-- Whether any of a column's values in the wanted rows is a list. Files that differ in that give both answers.
select distinct bool_or(is_listed({{column}}, {{separator}})) is true
from {{table}}
where {{wanted}}
group by {{file_number}}::integer
