-- One row for the variant that most users left for another, if any did. Its input has the rows of `assignments.sql`.
-- Inputs: assignments
with counted as (
    from assignments where not is_stray and day >= $first_day and happened_at >= $first_at
),

entries as (
    select user_id, min((happened_at, arm))[2] as first_arm from counted group by user_id
),

moves as (
    select first_arm, min(happened_at) as moved_at, min(day) as moved_on
    from counted
    join entries using (user_id)
    where arm <> first_arm
    group by user_id, first_arm
)

select
    first_arm,
    count(*) as leavers,
    (select count(*) from moves) as in_two,
    (select count(*) from entries) as users,
    min(moved_at) as first_at,
    min(moved_on) as first_day
from moves
group by first_arm
order by leavers desc, first_arm
limit 1
