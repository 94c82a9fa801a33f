"""A position made of free variables, for proofs and for finding examples."""

from dataclasses import replace

from rules import limits
from rules.hanami.board import Board, Direction, Terrain
from rules.hanami.box import HanamiBox
from rules.hanami.model import Ability, Position
from rules.hanami.steps import Pass, Turn
from rules.hanami.tiles import TOKENS, Kind
from solver.hanami.smt import abilities
from solver.hanami.smt.actions import action_terms, read_actions
from solver.hanami.smt.decoding import count_terms, read_collected, read_counts
from solver.hanami.smt.encoding import cell_terms, face_of_choice, read_cell
from solver.hanami.smt.geometry import area
from solver.hanami.smt.state import TIE_SPACES, Cell, Hand, State
from solver.hanami.smt.turn import TurnTerms
from solver.smt.choice import OneOf
from solver.smt.figures import terms_in
from solver.smt.session import Values
from solver.smt.terms import FALSE, TRUE, Bool, Num, all_of, at_most, flag, number
from solver.smt.unary import total

PLAYERS = ("blue", "green", "red", "yellow")


class FreePosition:
    """Any unfinished cut-out on a board, with a box's tiles, provided that `valid` holds."""

    def __init__(self, on: Board, most_collected: int, box: HanamiBox) -> None:
        self._box = box
        players, self._tiles = PLAYERS[: on.players], sorted(set(box.tile_set.tiles))
        self._board, board = on, area(on.layout, on.players)
        self._printed: list[Bool] = []
        cells = {space: self._cell(players, terrain) for space, terrain in board.terrain.items()}
        tokens = {park: {token: flag() for token in TOKENS} for park in board.parks}
        ties = {token: number(TIE_SPACES - 1) for token in TOKENS}
        self.state = State(
            board,
            players,
            players[0],
            box.options,
            box.ability_limits,
            cells.__getitem__,
            tokens,
            elsewhere=dict.fromkeys(TOKENS, FALSE),
            collected={name: {it: number(most_collected) for it in TOKENS} for name in players},
            ties=ties,
            on_tie_spaces={token: many > 0 for token, many in ties.items()},
            hand=Hand(held={tile: number(1) for tile in self._tiles}, pile=()),
            ability=OneOf.free(Ability),
            partial=TRUE,
        )
        self.valid = (
            all_of(self._printed)
            & all_of(_fits(cells[space], board.terrain[space]) for space in cells)
            & all_of(at_most(size, tokens[park].values()) for park, size in board.parks.items())
            & (total(ties.values()) < TIE_SPACES)
        )

    def terms(self, turn: TurnTerms | None = None) -> list[Bool | Num]:
        """The terms whose values `read` needs. Their least values give the simplest position."""
        state = self.state
        terms: list[Bool | Num] = [state.ability.index, *state.hand.held.values()]
        terms += (*count_terms(state), *terms_in(state.tokens))
        terms += (term for space in state.board.terrain for term in cell_terms(state.cell(space)))
        return terms + action_terms(turn.actions if turn else ())

    def read(
        self, values: Values, turn: TurnTerms | None = None
    ) -> tuple[Position, tuple[Turn, ...]]:
        state, mover, box = self.state, self.state.mover, self._box
        tiles = {space: read_cell(state.cell(space), values) for space in state.board.terrain}
        tokens = {park: read_counts((), there, values) for park, there in state.tokens.items()}
        ability = state.ability.read(values)
        position = Position(
            self._board,
            state.players,
            mover,
            tokens={park: held for park, held in tokens.items() if held},
            tiles={space: placed for space, placed in tiles.items() if placed},
            collected=read_collected(state, values),
            ties=read_counts((), state.ties, values),
            abilities={mover: ability} if ability else {},
            options=box.options,
            partial=True,
            tile_set=box.tile_set,
            token_counts=box.token_counts,
            ability_limits=box.ability_limits,
        )
        if turn is None:
            return position, ()
        hand = tuple(tile for tile, many in state.hand.held.items() if values[many])
        position = replace(position, hands={mover: hand}, piles={mover: ()})
        return position, (Turn(mover, read_actions(turn.actions, values) or (Pass(),)),)

    def _cell(self, players: tuple[str, ...], terrain: Terrain) -> Cell:
        if terrain is Terrain.PARK:
            return Cell()
        tile = OneOf.free(self._tiles)
        # A strength of its own range is added up as in a ruling, not in unary.
        face, strength = face_of_choice(tile), number(limits.TILE_STRENGTH)
        self._printed.append(strength.eq(face.strength))
        face, facing = face._replace(strength=strength), OneOf.free(Direction)
        return Cell(tile.made, OneOf.free(players), face, facing, flag(), flag())


def _fits(cell: Cell, terrain: Terrain) -> Bool:
    kind = cell.face.kind
    if terrain is Terrain.WATER:
        afloat = kind[Kind.BOAT] | (cell.as_boat & abilities.has_printed_strength(cell.face))
        suits = afloat | (kind[Kind.COVER] & ~cell.face_down)
    else:
        suits = (
            ~kind[Kind.BOAT] & ~cell.as_boat & cell.face_down.implies(kind.among(abilities.TYPES))
        )
    return cell.filled.implies(suits & cell.owner.made & cell.facing.made.eq(kind[Kind.COPY]))
