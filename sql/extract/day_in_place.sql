-- One row for each event of one day in a Parquet file that is read where it lies.
select user_id, item_id, happened_at, provider, rank
from ({{rows}})
where wanted and happened_at between {{first_at}} and {{last_at}}
