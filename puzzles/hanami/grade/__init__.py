"""Judging Hanami puzzles: difficulty, themes and the quality gate."""
