"""A pure detector of drops, the incidents that it opens, and an outbox that announces them."""
