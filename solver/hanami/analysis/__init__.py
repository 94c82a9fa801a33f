"""Threats, risk and the review of a game, all one turn ahead.

1. `hands`: the hands that a player may hold, as the bits of a number.
2. `risk`: which of them win in one position. `threats` gives the smallest winning sets of tiles.
3. `ranking`: the mover's turns, best first. `candidates` builds them, and `reach` says which
   further actions could change a result.
4. `advice` puts these together, as an `outlook`, which Z3 checks in `confirming`, and which has
   `wording` and a `picture`.
5. `review` judges each step of a game, with the hands that `hindsight` works out.
"""
