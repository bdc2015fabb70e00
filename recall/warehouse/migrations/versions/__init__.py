"""One module for each format version of the warehouse."""
