"""The SVD and the four subspaces."""
