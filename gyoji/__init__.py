"""A two-engine referee and puzzle maker for the board games Hanami and Hibachi."""
