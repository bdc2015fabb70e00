-- One row for each signal and number of days that it took to arrive.
-- Inputs: recall_delays
select signal, days_after, cast(sum(signalled) as bigint) as signalled
from recall_delays
where recommender = :recommender and day between :first and :last
group by signal, days_after
