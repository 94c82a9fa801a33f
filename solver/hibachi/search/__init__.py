"""The search for "win this turn" in Hibachi. It never uses Z3."""

from solver.hibachi.search.forcing import Search, winning_landings
from solver.hibachi.search.narration import Play, main_line
from solver.hibachi.search.state import Handicap

__all__ = ["Handicap", "Play", "Search", "main_line", "winning_landings"]
