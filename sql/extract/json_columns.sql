-- One row for each object of a file that has one to a line, with some of its keys as text. Any other file is an error.
from read_json(
    {{file}}, format = 'newline_delimited', columns = {{columns}}, compression = 'uncompressed', hive_partitioning = false,
    maximum_object_size = {{longest}}
)
