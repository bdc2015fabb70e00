-- A last line that stops inside quotes, where the line before it closes them, is cut and not a stray quote.
-- Inputs: file_lines, file_rows
update file_rows
set fields = null, malformed = own.line
from file_lines as own, file_lines as earlier
where own.rowid = $last_row and earlier.rowid = $last_row - 1 and line_number = $last_row + $first_line
    and regexp_full_match(own.line, $opens) and ends_with(earlier.line, '"')
