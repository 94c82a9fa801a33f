"""The game as transitions from one state and written step to the next state, all variables.

Pinned, they rule on a record. Left free, they serve the proofs and find examples.
"""
