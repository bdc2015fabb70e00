"""What is computed: a spec for each reporting table, and the statistics of experiments."""
