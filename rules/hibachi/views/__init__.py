"""Hibachi positions as text, JSON and pictures."""
