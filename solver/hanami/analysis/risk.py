"""Which of a player's possible hands win in a position.

More tiles never spoil a win, unless it is by a pass. So one winning reply settles every hand that
has its tiles, and one failed search with many tiles settles every hand among them. The replies that
won in other positions are tried before any search.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from rules.hanami.engine import choices
from rules.hanami.engine.pieces import IllegalAction
from rules.hanami.engine.state import State
from rules.hanami.model import Ability
from rules.hanami.steps import Action, Pass
from rules.hanami.tiles import Kind
from solver.budget import Budget
from solver.hanami.analysis.hands import Hands, Mask, Tiles, less, tiles_of, tiles_played
from solver.hanami.analysis.reach import Reach, reach_of
from solver.hanami.answer import Solution
from solver.hanami.search.listing import some_win
from solver.hanami.search.partial_turn import MOVE_TILE
from solver.hanami.search.replay import sure_draws

_REPLIES_TRIED = 30  # so many replays cost about one search


class TooManySearches(Exception):
    """One position has taken more searches than its `Rival` allows."""


@dataclass(frozen=True, eq=False)
class Reply:
    """A way to win with some tiles in hand."""

    tiles: Tiles
    pile: Tiles  # what it may draw; empty if it does not use a drawn tile
    solution: Solution
    hands: Mask  # those that can play it

    @property
    def passes(self) -> bool:
        return Pass() in self.solution.actions

    def lines(self) -> Iterator[tuple[Tiles, tuple[Action, ...]]]:
        """Each whole turn, with the draws that lead to it."""
        if not self.solution.then:
            yield sure_draws(self.pile), self.solution.actions
        for top, rest in (self.solution.then or {}).items():
            yield sure_draws(self.pile, top), self.solution.actions + rest


class Rival:
    """A player's possible hands, and the replies that have won for them in any position.

    Without `may_pass`, the hands are only parts of hands, and so cannot win by a pass.
    """

    def __init__(self, hands: Hands, budget: Budget, may_pass: bool = True) -> None:
        self.hands, self.holding = hands, hands.holding
        self.budget, self.may_pass = budget, may_pass
        self.most_searches: int | None = None
        self.replies: dict[Reply, None] = {}  # the one that won last comes last
        self.unseen = self.holding.possible + self.holding.pile_beside(self.holding.possible)
        self.draws = [tile for tile in self.unseen if tile.kind is Kind.DRAW]

    def remember(self, reply: Reply) -> None:
        self.replies.pop(reply, None)
        self.replies[reply] = None
        if len(self.replies) > 4 * _REPLIES_TRIED:
            del self.replies[next(iter(self.replies))]

    def beaten_with(self, tiles: Tiles) -> Mask:
        """The hands that cannot win by placing, if all these tiles together cannot."""
        hands, holding = self.hands, self.holding
        within = hands.within(tiles)
        if not self.draws or not less(self.unseen, tiles):
            return within
        drawing = hands.including(self.draws[:1])
        if holding.listed_pile is None and len(self.draws) == 1:
            # Any further one of these tiles may be drawn, and then does not help.
            drawing &= hands.including(less(tiles, holding.known))
        return within & ~drawing


class Weighing:
    """What is known so far of the rival's hands in `state`, where the rival is to move."""

    def __init__(self, rival: Rival, state: State) -> None:
        self.rival, self.state = rival, state
        self.winning: Mask = 0
        self.unknown: Mask = rival.hands.all
        self.replies: list[Reply] = []
        self.searches = 0
        self._failed: set[Reply] = set()
        self._too_many: list[Tiles] = []  # sets that win, but that settle no hand

    def finish(self) -> "Weighing":
        while self.unknown:
            self.advance()
        return self

    def advance(self) -> list[Reach]:
        """Learn something more. Returns the reach of each line of a new winning reply, if any."""
        self.rival.budget.check()
        unknown, failed = self.unknown, self._failed
        useful = [r for r in reversed(self.rival.replies) if r.hands & unknown and r not in failed]
        useful = useful[:_REPLIES_TRIED]
        for reply in sorted(useful, key=lambda reply: -(reply.hands & unknown).bit_count()):
            if reaches := self._replayed(reply):
                return self._accept(reply, reaches)
            failed.add(reply)
        if found := self._search():
            reaches = self._replayed(found)
            assert reaches, f"the search's `{found.solution}` does not win"
            return self._accept(found, reaches)
        return []

    def _accept(self, reply: Reply, reaches: list[Reach]) -> list[Reach]:
        self.winning |= reply.hands
        self.unknown &= ~reply.hands
        self.replies.append(reply)
        self.rival.remember(reply)
        return reaches

    def _replayed(self, reply: Reply) -> list[Reach]:
        """The reach of each of a reply's lines, or nothing unless they all win here."""
        player, reaches = self.rival.holding.player, []
        for draws, actions in reply.lines():
            state = self.state.copy()
            state.hands[player], state.piles[player] = reply.tiles, draws
            try:
                for action in actions:
                    state.apply(action)
                contests = state.finish_turn()
            except IllegalAction:
                return []
            if state.winners() != (player,):
                return []
            reaches.append(reach_of(state, actions, contests))
        return reaches

    def _search(self) -> Reply | None:
        """Search with one unsettled hand, and as many more tiles as are not known to win."""
        rival, hands = self.rival, self.rival.hands
        self.searches += 1
        if rival.most_searches is not None and self.searches > rival.most_searches:
            raise TooManySearches
        held = next(hands.picked(self.unknown))
        tiles = self._widened(held)
        beaten = rival.beaten_with(tiles) & ~self._maybe_stuck() & self.unknown
        if beaten.bit_count() < 2 or next(hands.picked(beaten)) != held:
            return self._search_hand(held)
        position = rival.holding.dealt(self.state.position(), tiles, ())
        if (win := some_win(position, rival.budget, may_pass=False)) is None:
            self.unknown &= ~beaten
            return None
        used = tiles_played(win.actions)
        if not hands.including(used) & self.unknown:
            self._too_many.append(used)
            return None
        return Reply(used, (), win, hands.including(used))

    def _search_hand(self, held: Tiles) -> Reply | None:
        rival, hands = self.rival, self.rival.hands
        pile = rival.holding.pile_beside(held)
        position = rival.holding.dealt(self.state.position(), held, pile)
        if (win := some_win(position, rival.budget, rival.may_pass)) is None:
            self.unknown &= ~hands.equal_to(held)
            return None
        if Pass() in win.actions:
            return Reply(held, (), win, hands.equal_to(held))
        used = tiles_played(win.actions)
        if win.is_plan or less(used, held):
            return Reply(held, pile, win, hands.including(held))
        return Reply(used, (), win, hands.including(used))

    def _widened(self, held: Tiles) -> Tiles:
        """The hand with every further tile that completes no set that is known to win."""
        plain = (reply.tiles for reply in self.replies if not reply.pile and not reply.passes)
        sets = [Counter(tiles) for tiles in (*plain, *self._too_many)]
        if not sets:
            return self.rival.holding.possible
        tiles = Counter(held)
        for tile in less(self.rival.holding.possible, held):
            tiles[tile] += 1
            if any(tile in wins and wins <= tiles for wins in sets):
                tiles[tile] -= 1
        return tiles_of(tiles.elements())

    def _maybe_stuck(self) -> Mask:
        """The hands that may have no tile to place, perhaps after a rainy day, and so may pass."""
        rival, state = self.rival, self.state.copy()
        if not rival.may_pass:
            return 0
        stuck = []
        rainy = state.abilities.get(state.mover) is Ability.RAINY_DAY
        for tile in rival.holding.possible:
            state.hands[state.mover] = (tile,)
            if (rainy and tile == MOVE_TILE) or not choices.placements(state):
                stuck.append(tile)
        return 0 if len(stuck) < len(rival.hands.each[0]) else rival.hands.within(stuck)
