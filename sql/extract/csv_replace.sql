-- Records that span lines take the place of those lines, if they have the header's fields.
-- Inputs: file_rows, joined
delete from file_rows
where line_number in (select unnest(range(line_number, last_line + 1)) from joined where fields is not null);
insert into file_rows from joined where fields is not null
