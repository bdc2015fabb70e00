"""Listing, reading and remembering event logs."""
