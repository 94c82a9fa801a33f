"""Judging Hibachi puzzles: difficulty, themes and the quality gate."""
