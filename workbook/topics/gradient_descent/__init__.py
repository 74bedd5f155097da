"""The hypothesis function and gradient descent."""
