-- One row for each object of a file that has one to a line, with the values that the log uses. Any other line is an error,
-- and so is one that lacks a value and has a new key, which may be another spelling.
-- Inputs: lines
from (select line as json, from_json(line, {{structure}}) as used from lines)
where case
    when {{is_whole}} then true
    when starts_with(json, '{') and list_has_all({{keys}}, regexp_extract_all(json_structure(json), {{key}})) then true
    else error('a line is unlike the first ones')
end
