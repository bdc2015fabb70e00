"""The validate step: built-in and users' expectations, run by Great Expectations before any row is visible."""
