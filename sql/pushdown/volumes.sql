-- One row for each provider of a day, and one for them all, which starts with the version of the rows that were counted.
select count(*) filter (where is_queried), coalesce(sum(row_digest), 0), grouping(provider) = 1, provider, {{counts}}
from ({{hashed}}) as hashed
group by rollup (provider)
