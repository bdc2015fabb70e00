-- One row for each row of a log's query, with its instant. A row is `plain` if no value of it needs cleaning, and
-- `irregular` if only the reader can judge it. An offset keeps Postgres from computing a value anew for each use.
select
    timed.*,
    case
        when {{where_is_plain}} then case
            when {{wanted}} then case when happened_at is not null and {{is_plain}} then 'plain' else 'irregular' end
            else 'left out'
        end
        else 'irregular'
    end as outcome
from (select answer.*, {{instant}} as happened_at from {{answer}} {{offset}}) as timed
