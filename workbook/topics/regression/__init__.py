"""Linear regression and the normal equation."""
