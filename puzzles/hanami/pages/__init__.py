"""Hanami in a book."""
