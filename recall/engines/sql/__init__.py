"""Runs the work on a big log inside the database that holds it."""
