"""Explaining Hibachi puzzles: the solution, hints and tries."""
