"""Composing Hanami positions that have one solution. `composer` runs these stages:

1. `quotas`: the grade, themes and tools wanted at this place in the run.
2. `draft`: a late position, with no standings yet.
3. `ideas`: a random turn that is to be the solution.
4. `tightening`: a contest made so close that every action is needed.
5. `shaping`: `standings` and `edits` that leave no other way to win.
6. `decoys`: the spare tiles, an ability and rival parks, so that the answer cannot be guessed.
7. `backfill`: the resolved parks rearranged to account for the standings.
8. `proof_game`: a legal game that leads to the position.
"""
