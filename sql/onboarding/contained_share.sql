-- Of the rows where one list has values, the share where another has them all; and whether that one is the longer.
-- Inputs: sample
select
    coalesce(avg(list_has_all(outer_list, inner_list)::integer) filter (len(inner_list) > 0), 0),
    coalesce(sum(len(outer_list)) > sum(len(inner_list)), false)
from (select {{inner}} as inner_list, {{outer}} as outer_list from sample)
