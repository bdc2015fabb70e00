-- One row for each row of text files that were joined end to end, with the number of its file and of its line in that.
-- Inputs: lines, starts
select lines.* replace (line_number - lines_before as line_number), file_no
from lines
asof join (from starts qualify file_no = max(file_no) over (partition by first_line)) on line_number >= first_line
