"""Hibachi in Z3. It shares data with the procedural engine and the search, and no logic.

`seats`, `chips`, `bowls`, `cards` and `recipes` state the rules, one function each. `play` strings
them into transitions, for rulings and proofs. `round` unrolls them, to confirm a solve.
"""
