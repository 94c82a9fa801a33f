"""Composing Hibachi positions that have one solution."""
