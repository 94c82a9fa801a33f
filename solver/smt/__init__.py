"""What any game's Z3 side is built from. Nothing here knows a game.

Formulas: `terms` (Booleans and bounded numbers), `unary` (small numbers), `choice` (one of several
values) and `figures` (terms nested in plain data).
Queries: `session` (satisfiable, unique, least), `pinned` (many questions with no free variable),
`circuits` (one formula on many inputs) and `proving` (properties, and equality with a table).
`script` writes SMT-LIB, and `wrapper` runs Z3.
"""
