"""Standardization."""
