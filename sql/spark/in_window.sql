-- Several days of a log are joined at once, and each must meet only the matches that look back on it.
select *
from ({{found}}) as found
where datediff(day, retrieved_on) between 0 and $lookback
