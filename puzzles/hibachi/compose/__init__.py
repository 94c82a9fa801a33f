"""Composing Hibachi puzzles. `composer` takes each attempt through these steps:

    quotas       the theme, grade and number of players that a place in a run asks for
    ideas        which `routes` show that theme; each adds its pieces to a `draft`
    shaping      the draft as a position, with the least money and the most hidden that still win
    decoys       the other aims
    proof_game   a legal game that leads to the position, from a plan of its `earlier_rounds`

A puzzle's id is its seed, so every draw from `Random`, and the order of the draws, is part of it.
`solver.hibachi.search` explains the "Assumes" marks.
"""
