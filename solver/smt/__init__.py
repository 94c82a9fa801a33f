"""Z3 for any game: terms, the one wrapper that talks to Z3, and the shapes that proofs take."""
