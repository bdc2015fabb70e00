"""Questions asked of published results: where recall is lost, and why."""
