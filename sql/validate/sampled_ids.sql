-- Some of the distinct users and items of each provider on one day of a log. Every engine runs it.
-- Inputs: events
with ids as (
    select distinct coalesce(provider, '') as provider, 'user' as id_role, user_id as id from events
    union all
    select distinct coalesce(provider, '') as provider, 'item' as id_role, item_id as id from events
)

select provider, id_role, id
from (select *, row_number() over (partition by provider, id_role order by md5(id)) as place from ids) as placed
where place <= $most
