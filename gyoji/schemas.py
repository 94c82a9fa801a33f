"""`schema`."""

from puzzles.schemas import schema_for

schema = schema_for
