-- Whether no two of the day's items share a hash. If so, counting hashes is exact, and quicker than counting text.
select count(distinct hash(item_id)) = count(*)
from items_seen
