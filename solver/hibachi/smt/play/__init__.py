"""The game as a transition system: a state and the next step of the record give the next state.

`state`, `deck_order` and `step_terms` make the variables. `throwing`, `actions`, `trading` and
`cooking` hold the transitions, which `transitions` lists. `interpreter` runs them with the
variables pinned, to rule on a record; `free` constrains unpinned ones, for proofs and examples.
"""
