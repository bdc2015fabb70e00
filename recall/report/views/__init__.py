"""Each view of the page, as functions from a choice of range, signal and segment to its sections."""
