"""Composing Hibachi puzzles. `composer` takes each attempt through these steps:

    quotas       the theme, grade and number of players that a place in a run asks for
    stakes       the hero's chips and money, and which chip is to be the answer
    ideas        which `routes` show that theme; each adds its pieces to a `draft`
    chili_plans  for a retail theme, how the hero comes by chilies and what they replace
    false_leads  more bowls that seem to lead to a last recipe
    shaping      the draft as a position in which one chip wins, with some chips face down
    look_alikes  the other aims, drawn so that their `looks` give no `tells` of the right one
    proof_game   a legal game that leads to the position, from a plan of its `earlier_rounds`
    titles       its title

Recipe 1 has no stake: it gives the least money that wins, one false lead at most, and `decoys`.

A puzzle's id is its seed, so every draw from `Random`, and the order of the draws, is part of it.
"""
