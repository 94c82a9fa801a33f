"""Plans: openings that win whichever tile is drawn, though no one completion serves every tile.

"Some opening, for every tile, some completion" is solved by counterexample-guided search. One
session proposes an opening that meets every lemma so far, and another looks for its completions. A
tile with no completion, or a completion that serves every tile, gives a new lemma. When no opening
is left, that is a proof.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from rules.hanami.model import Ability, Position
from rules.hanami.steps import Action, Dango, Place
from rules.hanami.tiles import Kind, Tile
from solver.budget import Budget
from solver.hanami.answer import Solution
from solver.hanami.smt import free_turn, winning
from solver.hanami.smt.actions import ActionTerms, Basic, action_terms, encode_actions, read_actions
from solver.hanami.smt.encoding import CONSTANT, PINNED, Encoder
from solver.hanami.smt.geometry import area_of
from solver.hanami.smt.state import ZERO, adjusted
from solver.hanami.smt.turn import TurnTerms
from solver.smt.choice import OneOf
from solver.smt.session import Session
from solver.smt.terms import FALSE, Bool, all_of, any_of, count, num, select, truth

Written = tuple[Action, ...]

_IDLE_FIRST = "always_false"  # Z3 tries leaving each slot empty before filling it
_DRAWING = (Basic.PLACE, Ability.DANGO)


class Plans:
    def __init__(self, position: Position, budget: Budget) -> None:
        self._position = position
        self._budget = budget
        self._spaces = area_of(position).terrain
        self._pile = winning.pile_of(position)
        self._hand = [tile for tile in position.hands[position.to_move] if tile]
        self._draws = [tile for tile in self._hand if tile.kind is Kind.DRAW]
        self._draws_again = len(self._draws) > 1 or any(it.kind is Kind.DRAW for it in self._pile)
        # The least useful first, as it is the likeliest to refute an opening.
        self._tiles = sorted(self._pile, key=self._usefulness)
        self._forcing: dict[Place, bool] = {}

    def objection(self, plan: Solution) -> str | None:
        """None if Z3 proves that this is a plan, or else why not, as the rest of a sentence."""
        if objection := self._losing_draw(plan):
            return objection
        opening = plan.actions
        if not self._completes(opening, self._tiles[0]):
            return "does not open with just an ability, if any, and the draw tile"
        if self._completes(opening, None):
            return "need not wait for the draw"
        return "wins without its ability" if self._ability_is_spare(opening) else None

    def forces(self, plan: Solution) -> bool:
        """Whether it opens with a draw and wins with every tile, even if it need not wait."""
        last = plan.actions[-1]
        draws = isinstance(last, Place | Dango) and last.tile.kind is Kind.DRAW
        return draws and not self._losing_draw(plan)

    def _losing_draw(self, plan: Solution) -> str | None:
        opening, then = plan.actions, plan.then or {}
        if not self._may_exist() or set(then) != set(self._pile):
            return "does not answer just the tiles that an uncertain draw can bring"
        opened = self._after(winning.begin(self._position), opening, PINNED)
        session = Session(self._budget, logic=None)
        for tile in self._tiles:
            won = winning.wins(self._after(self._after_drawing(opened, tile), then[tile], PINNED))
            if not session.holds(won):
                return f"is not a legal, winning turn if {tile} is drawn"
        return None

    def others(self, known: Sequence[Solution]) -> Iterator[Solution]:
        """Every plan but the known ones. If the position has any solution, one must be known."""
        if not self._may_exist():
            return
        opening, session = self._opening, Session(self._budget, phase=_IDLE_FIRST)
        solvable = not all(it.is_plan for it in known)
        session.add(self._opens, self._needs_and_wins_with(self._tiles[0]))
        session.add(*(~winning.is_exactly(opening, it.actions) for it in known if it.is_plan))
        while (values := session.find(action_terms(opening.actions))) is not None:
            written = read_actions(opening.actions, values)
            if (lemma := self._lemma_against(written, solvable)) is None:
                yield Solution(written, {it: self._completion(written, it) for it in self._pile})
                lemma = ~winning.is_exactly(opening, written)
            session.add(lemma)

    def _lemma_against(self, written: Written, solvable: bool) -> Bool | None:
        """A fact true of every plan's opening but not of this one, or None if it is a plan."""
        opening = self._opening
        if solvable and self._completes(written, None):
            return ~winning.wins(self._after(opening, self._completion(written, None), CONSTANT))
        if (tile := self._refuting_tile(written)) is not None:
            return self._needs_and_wins_with(tile)
        if self._ability_is_spare(written):
            space = _draw_in(written).space
            there = any_of(_draws(action) & action.first[space] for action in opening.actions)
            ability = any_of(it.active for it in opening.actions if it.verb is not Basic.PLACE)
            return ~(there & ability)
        return None

    def _may_exist(self) -> bool:
        return bool(self._draws) and len(self._pile) > 1

    def _usefulness(self, tile: Tile) -> tuple[bool, bool, bool, int, Tile]:
        plain = tile.kind not in (Kind.CAT, Kind.MOVE, Kind.COPY)
        return tile.fast, tile not in self._hand, not plain, tile.strength, tile

    @cached_property
    def _opening(self) -> TurnTerms:
        opening = free_turn.with_ability(winning.begin(self._position), self._spaces)
        return free_turn.with_tile(opening, self._draws[:1], self._spaces)

    @cached_property
    def _opens(self) -> Bool:
        """Whether the opening is legal and places just one draw tile, by dango or normally."""
        return self._opening.legal & count(map(_draws, self._opening.actions)).eq(1)

    def _after(self, turn: TurnTerms, written: Written, encoder: Encoder) -> TurnTerms:
        return turn.then_all(encode_actions(written, self._position.tile_set, encoder))

    def _after_drawing(self, opened: TurnTerms, tile: Tile | OneOf[Tile]) -> TurnTerms:
        """The turn with the drawn tile in hand. If none is chosen, only held tiles can follow."""
        drawn, hand = OneOf.fixed(tile) if isinstance(tile, Tile) else tile, opened.state.hand
        came = drawn.flags.items()
        held = {it: adjusted(hand.held.get(it, ZERO), up=comes) for it, comes in came}
        sure = [(comes, winning.certain(self._pile - Counter([it]))) for it, comes in came]
        rest = {
            it: select((comes, pile[it]) for comes, pile in sure)
            for it in self._pile
            if self._draws_again
        }
        left = num(self._pile.total() - 1)
        hand = replace(hand, held={**hand.held, **held}, unseen=ZERO, rest=rest, rest_size=left)
        return replace(opened, state=replace(opened.state, hand=hand))

    def _needs_and_wins_with(self, tile: Tile) -> Bool:
        """Whether some completion wins and uses the draw. If it did not, it would serve all."""
        turn = free_turn.with_tiles(self._after_drawing(self._opening, tile), self._spaces)
        hand = turn.state.hand
        draws_on = truth(any(many.high for many in hand.rest.values()))
        return winning.wins(turn) & (hand.held[tile].eq(0) | draws_on)

    @cached_property
    def _completions(self) -> tuple[Session, OneOf[Tile], TurnTerms]:
        drawn, session = OneOf.free(self._tiles), Session(self._budget, phase=_IDLE_FIRST)
        turn = free_turn.with_tiles(self._after_drawing(self._opening, drawn), self._spaces)
        session.add(self._opens, winning.wins(turn))
        return session, drawn, turn

    def _case(self, opening: Written, tile: Tile | None) -> Bool:
        drawn = self._completions[1]
        comes = ~drawn.made if tile is None else drawn[tile]
        return all_of([winning.is_exactly(self._opening, opening), comes])

    def _completes(self, opening: Written, tile: Tile | None) -> bool:
        return self._completions[0].possible(self._case(opening, tile))

    def _completion(self, opening: Written, tile: Tile | None) -> Written:
        """The least of the shortest winning completions after this draw."""
        session, _, turn = self._completions
        actions = turn.actions[len(self._opening.actions) :]
        shortest_first = [winning.size(turn), *action_terms(actions)]
        values = session.least(shortest_first, self._case(opening, tile))
        assert values is not None
        return read_actions(actions, values)

    def _refuting_tile(self, opening: Written) -> Tile | None:
        return next((tile for tile in self._tiles if not self._completes(opening, tile)), None)

    def _ability_is_spare(self, opening: Written) -> bool:
        """Whether there is an ability, and the draw tile forces a win on its space without it."""
        draw = _draw_in(opening)
        bare = Place(draw.tile, draw.space)
        if opening == (bare,):
            return False
        if bare not in self._forcing:
            self._forcing[bare] = self._refuting_tile((bare,)) is None
        return self._forcing[bare]


def _draws(action: ActionTerms) -> Bool:
    """Whether an opening's action draws. A draw tile placed by taiyaki does not."""
    return action.active & action.face.kind[Kind.DRAW] if action.verb in _DRAWING else FALSE


def _draw_in(opening: Written) -> Place | Dango:
    last = opening[-1]
    assert isinstance(last, Place | Dango)
    return last
