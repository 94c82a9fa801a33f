"""Solving Hibachi: the search, the Z3 encoding, and advice on aiming."""
