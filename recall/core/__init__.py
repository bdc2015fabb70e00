"""What every layer shares: days, units, errors, queries and statistics. It imports nothing else of the project."""
