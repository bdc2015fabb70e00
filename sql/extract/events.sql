-- One row for each event of a file on one day.
-- Inputs: parsed
select
    $log as log, day, user_id, item_id, happened_at, provider, rank, {{optional_columns}}
    attributed_to, created_on, title, attributes
from parsed
where outcome = 'event' and day = $day and file_no = $file_no
