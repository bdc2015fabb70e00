-- The names of a Parquet file's fields that hold INT96 times.
select name
from parquet_schema($file)
where type = 'INT96'
