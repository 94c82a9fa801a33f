"""Z3 encodings, searches, cross-checks and proofs."""
