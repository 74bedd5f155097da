"""Diagonalizable matrices."""
