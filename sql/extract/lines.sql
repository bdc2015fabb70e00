-- One row for each line of a text file, null if it is empty. The file has no carriage return, so no line is split.
select line
from read_csv(
    {{file}}, columns = {line: 'varchar'}, delim = chr(13), quote = '', escape = '', new_line = '\n', header = false,
    auto_detect = false, compression = 'none', hive_partitioning = false,
    max_line_size = {{longest}}, buffer_size = 2 * {{longest}}
)
