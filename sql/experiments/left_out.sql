-- One row for each user of an experiment who has matches: how many, and how many of them the population leaves out.
-- Inputs: assigned, entered, inside
select
    list_position($arms::varchar[], variant) - 1 as arm,
    count(*)::double as matches,
    (count(*) - count(inside.match_no))::double as left_out
from entered
join assigned using (user_no)
left join inside on (inside.day, inside.user_id, inside.item_id) = (entered.day, entered.user_id, entered.item_id)
where not entered.is_before_entry
group by entered.user_no, variant
