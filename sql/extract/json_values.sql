-- One row for each value of a file that is JSON throughout, however it is laid out. An array stands for its elements.
select if(starts_with(value, '{'), value, null) as json, if(starts_with(value, '{'), null, value) as malformed
from (
    select unnest(if(starts_with(json, '['), json_extract(json, '$[*]')::varchar[], [json::varchar])) as value
    from read_json_objects(
        $file, format = $layout, compression = 'uncompressed', hive_partitioning = false, maximum_object_size = $longest
    )
)
