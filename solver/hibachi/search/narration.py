"""Lines of play in words, and as steps."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.english import listed
from rules.hibachi import steps
from rules.hibachi.components import BOWLS, MISS, OUT, recipe_text
from rules.hibachi.steps import Outcome, Step
from solver.hibachi.policy import Line, Meal
from solver.hibachi.search import chip_bits
from solver.hibachi.search.context import size_of
from solver.hibachi.search.forcing import Search
from solver.hibachi.search.main_lines import Player, Turn
from solver.hibachi.search.moves import Round
from solver.hibachi.search.state import AT_BONUS_THROW, At, State


@dataclass(frozen=True)
class Play:
    """One line of play after the hero's throw: the main line of a win, or else a refutation."""

    won: bool
    moves: Line  # every decision of both sides, with the hidden things as they are shown
    steps: tuple[Step, ...]  # those that are steps; a rival's throw has no value
    story: tuple[str, ...]  # what matters in it, in words


def main_line(search: Search, chip: int, outcome: Outcome | str) -> Play:
    game, player = search.round, Player(search)
    won = search.wins(chip, outcome)
    start = search.after_throw(chip, outcome)
    turns = player.play_out(start, won)
    return Play(
        won,
        tuple(game.move(turn.state, turn.choice) for turn in turns),
        tuple(step for turn in turns for step in steps_of(game, turn)),
        story(player, start, turns, won),
    )


def steps_of(game: Round, turn: Turn) -> Iterator[Step]:
    state, choice, _ = turn
    name, space = game.players[state.seat], game.spaces[state.space]
    match state.at:
        case At.CHIP | At.THROW if choice is None:
            yield steps.DeclineThrow(name)
        case At.OUTCOME | At.THROW:
            knocks = _as_made(game, state, choice).knocks
            yield steps.Throw(name, state.chip or None, choice.landing, knocks)
        case At.KEEP:
            yield steps.Keep(name, choice)
        case At.RECIPE:
            yield steps.Reserve(name, choice)
        case At.OPEN:
            yield steps.Open(name, choice)
        case At.SELL if choice or state.held[state.space][state.seat]:
            yield steps.Sell(name, space, choice)
        case At.BUY:
            yield (steps.Buy if choice else steps.Decline)(name, space, state.price)
        case At.COOK:
            yield from (steps.Cook(name, choice.menu),) if choice.menu else ()
            for recipe in filter(None, (*choice.reserved, choice.fresh)):
                yield steps.Cook(name, recipe, reserved=True)
            if size_of(choice) < game.to_cook[state.seat]:
                yield steps.Stop(name)


def _as_made(game: Round, state: State, outcome: Outcome) -> Outcome:
    """The outcome without its knocks on chips that are not there."""
    board, made = state.board, []
    for knock in outcome.knocks:
        for needs, source, _ in game.bits_of(Outcome(OUT, (knock,))).knocks:
            if board & needs:
                board -= source
                made.append(knock)
    return Outcome(outcome.landing, tuple(made))


def ending(outcome: Outcome) -> str:
    """`lands on meat, knocking blue 400 from meat to miss`."""
    where = {MISS: "misses", OUT: "goes out"}.get(outcome.landing, f"lands on {outcome.landing}")
    return where + (f", knocking {listed(outcome.knocks)}" if outcome.knocks else "")


def meal_text(meal: Meal) -> str:
    dishes = [recipe_text(meal.menu)] if meal.menu else []
    dishes += (f"reserved {recipe_text(own)}" for own in (*meal.reserved, meal.fresh) if own)
    return listed(dishes) or "nothing"


def yen(amount: int) -> str:
    return f"¥{amount:,}"


def deed(game: Round, state: State, choice: object) -> str:
    """One decision, in words."""
    name, space = game.players[state.seat], game.spaces[state.space]
    throw = "bonus throw" if state.space == AT_BONUS_THROW else "throw"
    match state.at, choice:
        case At.OUTCOME, Outcome() as outcome:
            return f"{name}'s {throw} of the {state.chip} {ending(_as_made(game, state, outcome))}"
        case At.THROW, Outcome() as outcome:
            return f"{name}'s {throw} {ending(_as_made(game, state, outcome))}"
        case At.CHIP | At.THROW, None:
            return f"{name} declines the bonus throw"
        case At.REVEAL, _:
            return f"{name} turns up {choice} on {space}"
        case At.DRAW, _:
            return f"{name} draws {choice}"
        case At.KEEP, _:
            drawn = Counter(game.draw(state.draw).sure + state.drawn)
            if len(drawn) == 1:
                return f"{name} draws {'only ' * (drawn.total() > 1)}{choice}"
            return f"{name} draws only {listed(drawn)}, and keeps {choice}"
        case At.RECIPE, tuple() as recipe:
            return f"{name} gets the recipe {recipe_text(recipe)}"
        case At.OPEN, _:
            return f"{name} opens {choice}"
        case At.SELL, int() as count:
            secret = ", having drawn one" * (count > state.held[state.space][state.seat])
            return f"{name} sells {count or 'no'} {space} at {yen(state.price)}{secret}"
        case At.BUY, _:
            if (money := state.money[state.seat]) < state.price:
                return (
                    f"{name} has only {yen(money)}, and cannot pay {yen(state.price)} for {space}"
                )
            return f"{name} {'buys' if choice else 'declines'} {space} for {yen(state.price)}"
        case At.COOK, Meal() as meal:
            secret = "".join(f", having drawn {card}" for card in game.lacking(state, meal))
            return f"{name} cooks {meal_text(meal)}{secret}"
    raise ValueError(f"{state.at.name} has no words of its own")


def story(player: Player, start: State, turns: Sequence[Turn], won: bool) -> tuple[str, ...]:
    """`start` is the state before the first of the turns, settled or not."""
    game, told = player.game, list[str]()
    chef, state = game.start.chef, start
    for turn in turns:
        told += _actions_lost(game, state)
        state = game.after(turn.state, turn.choice)
        if turn.state.chef != chef:
            chef = turn.state.chef
            told.append(f"{game.players[chef]} becomes head chef")
        if _is_notable(player, turn, won):
            told.append(deed(game, turn.state, turn.choice))
    return (*told, _result(player, turns, won))


def _actions_lost(game: Round, state: State) -> Iterator[str]:
    """The action spaces that a rival takes from the hero before the next decision."""
    while (further := game.advanced(state)) is not None:
        if winner := game.action_winner(state):
            seat, total = winner
            bids = chip_bits.share_of(chip_bits.cell_at(state.board, state.space), game.hero)
            if bids and seat != game.hero:
                yield f"{game.players[seat]} wins {game.spaces[state.space]} with {total:,}"
        state = further


def _is_notable(player: Player, turn: Turn, won: bool) -> bool:
    state, choice, is_plainest = turn
    game = player.game
    is_winners = game.is_heros(state) == won
    match state.at:
        case At.CHIP | At.AIM | At.DRAW:
            return False
        case At.THROW:
            return choice is not None and _as_made(game, state, choice) != Outcome(MISS)
        case At.REVEAL:
            contested = chip_bits.share_of(chip_bits.cell_at(state.board, state.space), game.hero)
            is_vital = state.space >= BOWLS or _is_lacking(player, state)
            return not is_plainest or bool(contested and is_vital)
        case At.OPEN:
            return is_winners and not is_plainest
        case At.SELL:
            return bool(choice)
        case At.BUY:
            # A rival's refusal explains why the offer passes to a lower bid.
            bids = chip_bits.share_of(chip_bits.cell_at(state.board, state.space), game.hero)
            return choice or bool(bids and _is_lacking(player, state))
        case At.COOK:
            return size_of(choice) >= (game.to_cook[game.hero] if state.seat == game.hero else 1)
    return True


def _is_lacking(player: Player, state: State) -> bool:
    return player.game.spaces[state.space] in player.nearest_win(state, player.game.hero)[1]


def _result(player: Player, turns: Sequence[Turn], won: bool) -> str:
    game, last = player.game, turns[-1].state
    name = game.players[last.seat]
    if won or last.seat != game.hero:
        return f"{name} wins" if won else f"{name} wins first"
    lacks = [lacking for _, lacking in player.wins_by_distance(last, game.hero)]
    if not lacks:
        return f"no third recipe is within {name}'s reach"
    if fewest := min(lacking.total() for lacking in lacks):
        ways = sorted({listed(lack.elements()) for lack in lacks if lack.total() == fewest})
        return f"{name} is left without {(', or ' if fewest > 1 else ' or ').join(ways)}"
    return f"what {name} needs is gone from the menu"
