-- The events of the matches' items, which spares a second read of the log's largest column.
from events
semi join matches using (item_id)
