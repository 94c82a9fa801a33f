"""Composing, grading and explaining Hibachi puzzles, and their pages in a book."""
