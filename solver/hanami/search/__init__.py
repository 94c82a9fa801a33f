"""The procedural search for every way to win this turn.

It narrows a turn down in four stages, and each stage only drops what an optimistic bound rules out:

1. `targets`: which parks the turn closes.
2. `candidates`: the ability, and any draw, move or copy, which change what the other tiles can do.
3. `filling`: the plain tiles, boats and covers, which only add up.
4. `listing`: passes, plans, and the test that no part of a solution wins.
"""

from solver.hanami.search.listing import first_solutions, listing_order, only_solution, solutions

__all__ = ["first_solutions", "listing_order", "only_solution", "solutions"]
