-- One row for each published day and check that warned of it. A day that was restated since has been checked anew.
-- Inputs: recall_checks, recall_days
select distinct d.day as day, c.table_name, c.name, c.observed_value
from recall_checks as c
join recall_days as d
    on d.recommender = c.recommender and d.day between c.first_day and c.day and d.published_at <= c.checked_at
where c.recommender = :recommender and not c.success and c.severity = 'warn'
order by d.day, c.name, c.observed_value
