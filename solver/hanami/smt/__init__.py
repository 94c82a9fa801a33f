"""Hanami's rules in Z3. It shares the data model with the procedural engine, and no rule logic."""
