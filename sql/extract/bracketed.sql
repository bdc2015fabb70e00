-- Whether most values of a column are lists in brackets.
select coalesce(2 * count_if(is_bracketed(value)) > count(*), false)
from (select {{column}} as value from {{table}})
where value <> '' and not list_contains({{null_values}}, value)
