-- One row for each record of a file that is standard CSV throughout. Any other file is an error.
from read_csv(
    {{file}}, columns = {{columns}}, delim = {{separator}}, quote = '"', escape = '"', new_line = '\n', header = false,
    auto_detect = false, compression = 'none', hive_partitioning = false, strict_mode = true,
    max_line_size = {{longest}}, buffer_size = 2 * {{longest}}
)
