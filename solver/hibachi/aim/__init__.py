"""Where to throw: outcome sets and the best aim point, from the table and the thrower."""

from solver.hibachi.aim.advice import Advice, OutcomeSet, advise, outcome_set
from solver.hibachi.aim.thrower import Thrower, landing_chances

__all__ = ["Advice", "OutcomeSet", "Thrower", "advise", "landing_chances", "outcome_set"]
