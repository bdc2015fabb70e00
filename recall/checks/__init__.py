"""What must hold before rows are published, run by Great Expectations."""
