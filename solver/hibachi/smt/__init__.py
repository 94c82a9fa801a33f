"""Hibachi's rules in Z3. It shares data with the procedural engine and the search, and no logic.

Rules, one function each: `setup`, `seats`, `chips`, `bowls`, `cards`, `chilies`, `recipes`, `hole`.
`play` joins them into transitions of one step, for `ruling`, `properties` and `readings`.
`round` joins them into one formula for the rest of a round, for `forcing`, `scripts` and `cooking`.
`stages` proves them equal to the procedural engine.
"""
