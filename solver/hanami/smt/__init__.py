"""Hanami's rules in Z3. It shares data with the procedural engine, and no rule logic.

Terms: `state`, `actions` and `geometry`; `encoding` and `decoding` convert positions.
Rules: `hands`, `placing`, `abilities` and `turn` for actions; then `awards` and `ending`.
Left for Z3 to choose: `free_turn` and `free_position`; `winning` and `bounds` say if a turn wins.
On a board with very many parks, `crowded` proves that none does, from its `groups`.
Queries: `ruling` (with `printed` and `reasons`), `solving`, `plans`, `risk`, `properties`, `stages`
and `readings`.
"""
