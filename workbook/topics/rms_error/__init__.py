"""RMS error."""
