"""The rulings and random games as plain JSON, for other implementations."""
