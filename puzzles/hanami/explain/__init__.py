"""Explaining Hanami puzzles: the solution, hints and tries."""
