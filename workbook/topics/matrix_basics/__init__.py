"""Matrix basics."""
