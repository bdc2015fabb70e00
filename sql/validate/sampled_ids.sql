-- Some of the distinct users, or items, of each provider on one day of a log. Every engine runs it.
-- Inputs: events
with ids as (
    select distinct coalesce(provider, '') as provider, case when $role = 'user' then user_id else item_id end as id
    from events
)

select provider, id
from (select *, row_number() over (partition by provider order by md5(id)) as place from ids) as placed
where place <= $most
