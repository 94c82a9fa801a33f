"""Other values for the keys that a Hanami file can leave out. See `GameDefaults`."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, islice

from rules.english import counted, listed
from rules.errors import NoVerdict
from rules.hanami import steps
from rules.hanami.catalogue import catalogue
from rules.hanami.engine.state import State
from rules.hanami.model import TIE_SPACES, Ability, Position
from rules.hanami.steps import Turn
from rules.hanami.tiles import TOKENS, Kind, Token
from rules.ruling import Ruling
from solver.alternatives import Alternative, applied, other_options
from solver.budget import Budget
from solver.hanami.answer import Solution
from solver.solving import Engine

MEANINGS = {
    "abilities": "nobody has an ability to use",
    "to_move": "the first player is to move",
    "hands": "a player may hold any tile that is not on the board",
    "piles": "a draw can bring any tile that is not listed",
    "partial": "the board counts as whole",
    "ties": "the tie spaces start empty",
    "collected": "nobody starts with a token",
    "passes": "nobody has just passed",
}
TOGETHER: Collection[str] = ("abilities", "to_move", "ties", "collected")
SET_BY_PLAY: Collection[str] = ("to_move",)
EFFORT = 100_000

_TURNS_TRIED = 20  # if one of these solutions still wins, no search is needed


def for_ruling(
    position: Position, play: Sequence[Turn], ruling: Ruling[Position]
) -> Iterator[Alternative]:
    if ruling.over:
        yield from _as_cut_out(position)
    if illegal := ruling.illegal:
        player, actions = play[illegal.step - 1].player, play[illegal.step - 1].actions
        yield _to_move(play[0].player)
        yield Alternative("hands", {player: ()}, f"{player} held no tile")
        yield Alternative("piles", {player: ()}, f"{player}'s pile were empty")
        for action in actions:
            if isinstance(action, steps.AbilityUse):
                yield _unused(player, action.ability)
            if isinstance(action, steps.Takoyaki):
                yield Alternative("ties", (action.take,), f"a {action.take} were tied")
                given = {player: {action.give: 1}}
                yield Alternative("collected", given, f"{player} had collected a {action.give}")
    elif ruling.over:
        yield from _collectors(position, [p for p in position.players if (p,) != ruling.winners])
    else:
        is_for_scoring = not play and not ruling.awards and any(position.collected.values())
        if ruling.position.ties or is_for_scoring:
            yield from _more_ties(position, TIE_SPACES - len(ruling.position.ties))
        yield from _more_passes(position, len(position.players) - ruling.position.passes)


def for_solving(position: Position, solutions: Sequence[Solution] | None) -> Iterator[Alternative]:
    from solver.hanami.search.replay import wins

    turns = [solution.actions for solution in (solutions or ())[:_TURNS_TRIED]]
    for each in _for_solving(position, None if solutions is None else bool(solutions)):
        if not any(wins(applied(position, each), turn) for turn in turns):
            yield each


def _for_solving(position: Position, winnable: bool | None) -> Iterator[Alternative]:
    mover = position.to_move
    rivals = [player for player in position.players if player != mover]
    yield from (_to_move(player) for player in rivals if player in position.hands)
    if winnable is None:
        return
    if winnable:
        yield from _as_cut_out(position)
        yield from _collectors(position, rivals)
    else:
        yield from (_unused(mover, each) for each in Ability if each is not Ability.FRUIT_SANDWICH)
        yield from _more_ties(position, TIE_SPACES - 1 - len(position.ties))
        yield from _collectors(position, [mover])
        if State(position).can_finish_turn():
            yield from _more_passes(position, len(rivals) - position.passes)
    kinds = {tile.kind for tile in position.hands[mover] if tile}
    if Kind.DRAW in kinds:
        from solver.hanami.search.replay import pile_of

        for pile in [()] if winnable else dict.fromkeys(zip(pile_of(position))):
            condition = f"{mover}'s pile held {f'only `{pile[0]}`' if pile else 'nothing'}"
            yield Alternative("piles", {mover: pile}, condition)
    if kinds & {Kind.DRAW, Kind.MOVE, Kind.COVER}:
        yield from other_options(position.options, catalogue().options.values())


def is_winnable(position: Position, engine: Engine, budget: Budget) -> bool:
    from solver.hanami.search import solutions
    from solver.hanami.solve import check_solvable

    check_solvable(position)
    first = tuple(islice(solutions(position, budget), 1))
    if engine is not Engine.RULES:
        from solver.hanami.smt.solving import confirm

        if objection := confirm(position, first, not first, budget):
            raise NoVerdict(objection)
    return bool(first)


def _to_move(player: str) -> Alternative:
    return Alternative("to_move", player, f"{player} were to move")


def _unused(player: str, ability: Ability) -> Alternative:
    return Alternative("abilities", {player: ability}, f"{player} had an unused {ability}")


def _unlisted(position: Position) -> Counter[Token]:
    """The box's tokens that are not in a park, tied or collected."""
    won = (Counter(counts).elements() for counts in position.collected.values())
    known = Counter(chain(position.ties, *position.tokens.values(), *won))
    return Counter(TOKENS * position.tokens_per_type) - known


def _spare(position: Position) -> Counter[Token]:
    """The tokens that may have left the parks. None has, on a whole board with every park full."""
    room = sum(position.board.parks.values()) - sum(map(len, position.tokens.values()))
    return _unlisted(position) if room or position.partial else Counter()


def _as_cut_out(position: Position) -> Iterator[Alternative]:
    if _unlisted(position):
        yield Alternative("partial", True, "it were a cut-out, with `partial: true`")


def _collectors(position: Position, players: Sequence[str]) -> Iterator[Alternative]:
    spare = _spare(position)
    tokens = listed(f"{count} {token}" for token, count in spare.items())
    for player in players if spare else ():
        won = {player: spare + Counter(position.collected.get(player, {}))}
        yield Alternative("collected", won, f"{player} had collected the unlisted {tokens}")


def _more_ties(position: Position, more: int) -> Iterator[Alternative]:
    if 0 < more <= _spare(position).total():
        ties = position.ties + (TOKENS * 2)[:more]
        yield Alternative("ties", ties, f"{counted(len(ties), 'token')} lay there")


def _more_passes(position: Position, more: int) -> Iterator[Alternative]:
    if 0 < more < len(position.players):
        passes = position.passes + more
        yield Alternative("passes", passes, f"{counted(passes, 'player')} had passed")
