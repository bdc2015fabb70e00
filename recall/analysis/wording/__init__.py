"""Turns the numbers of the modules above into sentences, tables and charts, for every interface."""
