"""Composing Hanami positions that have one solution."""
