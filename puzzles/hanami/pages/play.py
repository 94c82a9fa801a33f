"""A Hanami puzzle for the HTML book: the board, and the engine's verdicts on what can be played."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from puzzles.book.playable import Piece, Place, Playable, Spot, Stage, Verdict
from puzzles.hanami.pages.facts import hand_of
from puzzles.hanami.pages.menus import ABILITY, NORMAL, Menus, both_ways, token_piece, token_place
from rules.drawing.figure import Figure
from rules.drawing.svg import XY, joined
from rules.hanami.board import Space
from rules.hanami.engine.pieces import IllegalAction
from rules.hanami.engine.state import State
from rules.hanami.model import Position
from rules.hanami.steps import Action, Move, Pass, spaces_of
from rules.hanami.tiles import Kind
from rules.hanami.views.picture.board import PIECE_DROP, ground, hexagon, names, veil
from rules.hanami.views.picture.focus import pile_contents
from rules.hanami.views.picture.pieces import TOKEN_PLACES
from rules.hanami.views.picture.sheet import RADIUS, Sheet, focused_sheet
from solver.budget import Budget
from solver.hanami.answer import Solution, canonical
from solver.hanami.search import first_solutions
from solver.hanami.search.replay import under_way

Finish = tuple[Action, ...]

_MOST_FINISHES = 2000  # of a plan, for each tile that can be drawn
_MOST_PADDED = 1500  # finishes with actions to spare that are tried, for each such tile
_ON_DRAWING = (
    "If your finish depends on the tile that you draw, stop after the draw tile and press Check."
)


def playable(
    position: Position, solution: Solution, tries: Sequence[tuple[Solution, str]], room: XY
) -> Playable:
    sheet = focused_sheet(position, room)
    menus = Menus(position, [spot.space for spot in sheet.spots])
    known = [action for answer in (solution, *(t for t, _ in tries)) for action in answer.actions]
    return Playable(
        ground=Figure(sheet.width, sheet.height, ground(position, sheet)),
        overlay=joined([veil(sheet), names(sheet)]),
        spots=[
            Spot(space, x, y, hexagon(x, y, RADIUS), f"{space}, {position.board.terrain[space]}")
            for space, x, y, _ in sheet.spots
        ],
        places=list(_places(position, sheet)),
        pieces=dict(_pieces(position, menus)),
        stock=[ABILITY, NORMAL, *map(str, hand_of(position))],
        stages=[_first_stage(menus, solution, tries), *_plan_stages(menus, solution)],
        menus=menus.menus,
        spellings={
            str(way): _spelt(position, a)
            for a in known
            for way in both_ways(a)[::-1]
            if str(way) != _spelt(position, a)
        },
    )


def _places(position: Position, sheet: Sheet) -> Iterator[Place]:
    for space, x, y, _ in sheet.spots:
        if tokens := sorted(position.tokens.get(space, ())):
            scale, offsets = TOKEN_PLACES[len(tokens)]
            for token, (across, down) in zip(tokens, offsets, strict=True):
                name = token_place(space, token)
                yield Place(name, x + across, y + PIECE_DROP + down, scale / 2, spot=space)
        else:
            yield Place(space, x, y + PIECE_DROP)


def _pieces(position: Position, menus: Menus) -> Iterator[tuple[str, Piece]]:
    for space, placed in position.tiles.items():
        if space in menus.shown:
            yield space, menus.piece(placed)
    for park, tokens in position.tokens.items():
        yield from ((token_place(park, token), token_piece(token)) for token in tokens)


def _spelt(position: Position, action: Action) -> str:
    """An action as the menus spell it, with a swap's ends in a fixed order."""
    if isinstance(action, Move) and position.options.moved_copy != "re-aim":
        action = replace(action, facing=None)
    return str(canonical(action))


def _real(actions: Iterable[Action]) -> list[Action]:
    return [action for action in actions if not isinstance(action, Pass)]


def _first_stage(menus: Menus, solution: Solution, tries: Sequence[tuple[Solution, str]]) -> Stage:
    position = menus.position
    hand = hand_of(position)
    drawable = set(pile_contents(position) if any(t.kind is Kind.DRAW for t in hand) else ())
    opening = [_spelt(position, action) for action in _real(solution.actions)]
    if solution.is_plan:
        right = Verdict(opening, "That is the right opening. Now finish it.", right=True)
    else:
        right = _winning(State(position), solution.actions, "That turn ends the game, and you win.")
    wrong = [
        Verdict([_spelt(position, action) for action in _real(tried.actions)], f"A good try. {why}")
        for tried, why in tries
    ]
    return Stage(
        menus.turn(min(drawable) if len(drawable) == 1 else None),
        [right, *wrong],
        "That turn is not sure to end the game with you as the only winner.",
        _ON_DRAWING if len(drawable) > 1 else "",
        "The answer is in there, but with actions to spare. Play only what is needed.",
    )


def _plan_stages(menus: Menus, solution: Solution) -> Iterator[Stage]:
    branches = sorted((solution.then or {}).items())
    for number, (tile, printed) in enumerate(branches, 1):
        pile = pile_contents(menus.position)
        pile.remove(tile)
        state = under_way(menus.position, map(canonical, solution.actions), (tile, *pile))
        needed = [
            tuple(map(canonical, _real(finish)))
            for finish in (printed, *_finishes(state))
            if all(menus.shown.issuperset(spaces_of(action)) for action in finish)
        ]
        finishes, complete_to = _padded(state, needed, menus.shown)
        verdicts = [_winning(state, finish, f"That wins with {tile}.") for finish in finishes]
        yield Stage(
            menus.turn(tile),
            [verdict for verdict in verdicts if verdict.orders != []],
            "That finish does not win.",
            f"Suppose that you draw {tile} (case {number} of {len(branches)}). Finish the turn.",
            "A winning finish is in there, but this page cannot judge so many spare actions. "
            "Take them back.",
            complete_to,
        )


def _finishes(state: State) -> list[Sequence[Action]]:
    """The winning ways to go on that have no action to spare."""
    rest_of_turn = replace(state.position(), abilities={})
    solutions, _ = first_solutions(rest_of_turn, _MOST_FINISHES, Budget.of())
    return [solution.actions for solution in solutions]


def _padded(
    state: State, needed: Sequence[Finish], shown: frozenset[Space]
) -> tuple[list[Finish], int]:
    """The finishes with spare actions added, and the length up to which that list is complete.

    An added action can spoil a win, so each must be judged.
    """
    found = {frozenset(finish): finish for finish in needed}
    most_tiles = len(hand_of(state.position()))
    for length in range(most_tiles):
        longer: dict[frozenset[Action], Finish] = {}
        for finish in (finish for finish in found.values() if len(finish) == length):
            longer |= {frozenset(more): more for more in _one_longer(state, finish, shown)}
            if len(found) + len(longer) > len(needed) + _MOST_PADDED:
                return list(found.values()), length
        found = longer | found
    return list(found.values()), most_tiles


def _one_longer(state: State, finish: Finish, shown: frozenset[Space]) -> Iterator[Finish]:
    """Each legal way to slip one more action into a finish."""
    state = state.copy()
    for place in range(len(finish) + 1):
        for action in _real(state.legal_actions()):
            if shown.issuperset(spaces_of(action)):
                rest = (canonical(action), *finish[place:])
                if _after(state, rest):
                    yield (*finish[:place], *rest)
        if place < len(finish):
            state.apply(finish[place])


def _after(state: State, actions: Finish) -> State | None:
    """A copy of the state with the actions applied, or None if one is illegal."""
    after = state.copy()
    try:
        for action in actions:
            after.apply(action)
    except IllegalAction:
        return None
    return after


def _winning(state: State, actions: Sequence[Action], text: str) -> Verdict:
    real = [canonical(action) for action in _real(actions)]
    orders = list(_winning_orders(state, real, ()))
    return Verdict([_spelt(state.start, action) for action in real], text, True, orders)


def _winning_orders(
    state: State, actions: Sequence[Action], done: tuple[int, ...]
) -> Iterator[tuple[int, ...]]:
    if len(done) == len(actions) and state.can_finish_turn():
        ended = state.copy()
        ended.finish_turn()
        if ended.winners() == (state.mover,):
            yield done
    for index, action in enumerate(actions):
        if index not in done and (after := _after(state, (action,))):
            yield from _winning_orders(after, actions, (*done, index))
