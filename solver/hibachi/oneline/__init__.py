"""Hibachi rulings from one command line, with no file."""
