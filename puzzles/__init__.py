"""Composing, verifying and printing puzzles."""
