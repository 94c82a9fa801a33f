"""Blind guessers, which choose an answer by its looks and never play it out."""
