"""First contact: drafting settings from logs, and trying them."""
