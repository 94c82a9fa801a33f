"""How a forced win goes on from any moment, in a sentence."""

from collections.abc import Iterator

from rules.english import counted, listed
from rules.hibachi.components import space_name
from solver.hibachi.arguments.wording import plan_text
from solver.hibachi.effort import within
from solver.hibachi.explain.phrases import meal_text
from solver.hibachi.outlook import Outlook
from solver.hibachi.search import Search
from solver.hibachi.search.heuristic import Heuristic
from solver.hibachi.search.moves import is_over
from solver.hibachi.search.state import At, State

_CHECKS = 100


def route_text(outlook: Outlook) -> tuple[str, ...]:
    """One way for the hero to finish a win that they force, if one is soon found."""
    game = outlook.game
    hero = game.players[game.hero]
    if placing := outlook.placing:
        plan = plan_text(game, next(outlook.placer.scripts(placing)), 0)
    else:
        plan = within(outlook.search, _CHECKS, lambda: listed(_deeds(outlook.search))) or ""
    return (f"One way for {hero} to go on: {plan}.",) * bool(plan)


def _deeds(search: Search) -> Iterator[str]:
    """What the hero does in one likely line, in which they do no more than they must."""
    game, heuristic = search.round, Heuristic(search.round)
    state: State = game.start
    while not is_over(state := game.settled(state)):
        if not game.is_heros(state):
            state = game.after(state, heuristic.ranked(state)[0])
            continue
        choice = next(it for it in game.options(state) if search.is_won(game.after(state, it)))
        card = game.spaces[state.space]
        match state.at:
            case At.AIM:
                yield f"throw the {state.chip} with aim {space_name(choice)}"
            case At.KEEP:
                yield f"keep {choice} from the draw"
            case At.SELL if choice:
                yield f"sell {counted(choice, f'{card} card')}"
            case At.BUY if choice:
                yield f"buy {card}"
            case At.COOK:
                yield f"cook {meal_text(choice)}"
        state = game.after(state, choice)
