"""The search for "win this turn" in Hibachi. It never uses Z3."""

from solver.hibachi.search.forcing import Search, winning_landings
from solver.hibachi.search.state import Handicap

__all__ = ["Handicap", "Search", "winning_landings"]
