-- Whether most of a column's values in the wanted rows are lists in brackets. Files that differ in that give both answers.
select distinct 2 * count_if(is_bracketed(value)) > count(*)
from (select {{file_number}} as file_no, {{column}} as value from {{table}} where {{wanted}})
where value <> '' and not list_contains({{null_values}}, value)
group by file_no
