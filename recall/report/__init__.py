"""The HTML report, made from the reporting tables alone."""
