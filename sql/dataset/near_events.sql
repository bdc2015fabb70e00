-- The events of the matches' items, which spares a second read of the log's largest column.
-- Inputs: events, matches
from events
semi join matches using (item_id)
