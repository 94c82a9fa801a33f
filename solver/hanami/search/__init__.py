"""The procedural search for every way to win this turn.

It narrows a turn down in four stages. Each drops only what an optimistic bound rules out.

1. `targets`: which parks the turn closes. `candidates` keeps those that may win, each with the
   `ability_uses` that may help. On a crowded board, `combining` finds them from `groups`.
2. `special_tiles`: any draw, move or copy, since these change what the other tiles can do.
3. `filling`: the plain tiles, boats and covers, which only add up.
4. `listing`: adds passes and `plans`, and drops any turn that has a winning part.

A node is a `partial_turn`. `park_results` and `bounds` say how each park can come out, and `goal`
says whether some choice of those results wins. `replay` tries a turn on the engine.
"""

from solver.hanami.search.listing import first_solutions, listing_order, only_solution, solutions

__all__ = ["first_solutions", "listing_order", "only_solution", "solutions"]
