"""A seeded, simulated job board."""
