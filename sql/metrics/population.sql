-- One row for each day. A user's matches are mostly left out together, so their effective number is Kish's.
-- Inputs: all_matches, matches, wanted_retrieved
with sizes as (
    select day, sum(own)::bigint as total, sum(own) ** 2 / sum(own ** 2) as effective_size
    from (select day, count(*) as own from all_matches group by day, user_id)
    group by day
)

select
    day,
    coalesce(inside, 0) as matches,
    coalesce(total, 0) - coalesce(inside, 0) as left_out,
    1 - coalesce(inside, 0) / total as left_out_share,
    effective_size
from wanted_retrieved
left join sizes using (day)
left join (select day, count(*) as inside from matches group by day) using (day)
where signal = '(all)'
