"""What is due, stale, waiting or frozen. Pure: no clock, file or database is read here."""
