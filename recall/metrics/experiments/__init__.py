"""A/B tests, judged by recall."""
