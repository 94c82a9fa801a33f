"""The search for "win this turn" in Hibachi: can the hero force their third recipe this round?

One opponent plays all the rivals and all chance. The search never uses Z3. A round passes through
these stages, and each module lists its own prunings with what they assume:

    throws, action spaces   `forcing`, with `bounds` to give up early
    which bowl to open      `bowls`
    inside one bowl         `trade`, with `reveals` for the values of face-down chips
    cooking                 `goals`, with `chilies` for what the misses earn

They stand on `moves`, the same round with nothing pruned, against which the tests check them.
It plays on a `State` (what changes; chips as in `chip_bits`) in a `Context` (what does not).
`policy_learner` turns results into a policy for Z3 to check, from `facts` and `decision_lists`.
`heuristic` guesses at good moves, and `play` gives one line of play; no verdict rests on either.

A rule that changes play goes into `moves` first. Then check each pruning's assumptions.

"Assumes the hero throws next" marks each place where the question is about a throw of theirs that
is due now. `Search.is_won` does not assume it, and decides any state, such as `Round.start`.
"""

from solver.hibachi.search.forcing import Search, winning_landings
from solver.hibachi.search.play import Play, main_line
from solver.hibachi.search.state import Handicap

__all__ = ["Handicap", "Play", "Search", "main_line", "winning_landings"]
