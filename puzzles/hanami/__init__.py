"""Composing and printing Hanami puzzles."""
