-- One row for each quarter hour on a zone's clock, from which on it is another time ahead of UTC. DuckDB runs it.
select epoch_us(clock) as clock_us, clock_us - local_instant(clock, $zone) as ahead
from range($first::timestamp, $end::timestamp, interval 15 minute) as quarters (clock)
qualify ahead is distinct from lag(ahead) over (order by clock)
order by clock
