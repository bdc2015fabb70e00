-- One row for each row of text files that were joined end to end, with the number of its file.
-- Inputs: lines, starts
select lines.*, file_no
from lines
asof join (select first_line, max(file_no) as file_no from starts group by first_line) on line_number >= first_line
