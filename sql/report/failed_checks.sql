-- One row for each check that has failed on a day, with when it last did.
-- Inputs: recall_checks
select first_day, day, table_name, name, severity, max(observed_value) as observed_value, max(checked_at) as checked_at
from recall_checks
where recommender = :recommender and not success and day >= :first and first_day <= :last
group by first_day, day, table_name, name, severity
order by checked_at desc, day desc
