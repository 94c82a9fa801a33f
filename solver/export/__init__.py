"""The rulings and random games as plain JSON, for other implementations."""

from solver.export.writing import export

__all__ = ["export"]
