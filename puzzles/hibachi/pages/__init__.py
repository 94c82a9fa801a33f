"""Hibachi in a book."""
