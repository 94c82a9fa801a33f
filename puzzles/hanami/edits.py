"""Small changes to a draft's game or hand.

Each gives a draft whose `reached` is a quick guess, right unless the change also alters an earlier
award. `Draft.replayed` settles that, for the few changes that are worth it.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from puzzles.hanami.draft import Draft, tile_of
from puzzles.hanami.lines import TRICK_TILES, Line, spaces_of
from rules.hanami.board import Space, Terrain
from rules.hanami.model import Placed
from rules.hanami.steps import Action, Place
from rules.hanami.tiles import Kind, Tile


class Editor:
    """Proposes changes where the `flaws` play: the turns that win and should not."""

    def __init__(
        self, draft: Draft, idea: Sequence[Action], flaws: Sequence[Line], random: Random
    ) -> None:
        self.draft, self.random = draft, random
        self.parks = [park for line in flaws for park in line.parks] or list(draft.reached.tokens)
        actions = [action for line in flaws for action in line.actions]
        faced = [t.faced_space for line in flaws for c in line.contests for t in c.touching]
        used = [*faced, *(space for action in actions for space in spaces_of(action))]
        self.used = [space for space in used if space]
        decoys = Counter(draft.hand) - Counter(filter(None, map(tile_of, idea)))
        self.decoys = [tile for action in actions if (tile := tile_of(action)) and tile in decoys]
        self.board, self.tiles = draft.reached.board, draft.reached.tiles
        # The plain tiles that still lie where they were placed, with the turn that placed them.
        self.placed = {
            action.space: (index, action)
            for index, turn in enumerate(draft.play)
            for action in turn.actions
            if isinstance(action, Place)
            and action.tile.kind not in TRICK_TILES
            and self.tiles.get(action.space) == Placed(turn.player, action.tile)
        }
        self.spare = {player: draft.unplayed(player) for player in draft.reached.players}

    def any_edit(self) -> Draft | None:
        """A random change, or None if the one picked cannot be made."""
        random = self.random
        park = random.choice(self.parks)
        luck = random.random()
        if luck < 0.15:
            return self._other_decoy()
        if luck < 0.2:
            return self._exchange_tokens(park)
        space = random.choice(
            self.used if self.used and luck < 0.35 else self.board.neighbours[park]
        )
        if space not in self.tiles:
            return self._add_boat(space)
        if space not in self.placed:
            return None
        return self._substitute(space) if random.random() < 0.3 else self._exchange(space)

    def _with(self, *changes: tuple[int, Place | None, Place | None]) -> Draft:
        """Each change is a turn's index, the placement that it loses and the one that it gains."""
        draft = self.draft
        play, tiles = list(draft.play), dict(self.tiles)
        for _, old, _ in changes:
            tiles.pop(old.space if old else "", None)
        for index, old, new in changes:
            actions: list[Action] = [action for action in play[index].actions if action != old]
            if new:
                actions.append(new)
                tiles[new.space] = Placed(play[index].player, new.tile)
            play[index] = replace(play[index], actions=tuple(actions))
        return Draft(draft.start, tuple(play), replace(draft.reached, tiles=tiles), draft.hand)

    def _exchange(self, space: Space) -> Draft | None:
        terrain = self.board.terrain
        other = self.random.choice([at for at in self.placed if terrain[at] is terrain[space]])
        (first_turn, first), (second_turn, second) = self.placed[space], self.placed[other]
        if self.tiles[space] == self.tiles[other]:
            return None
        return self._with(
            (first_turn, first, replace(first, space=other)),
            (second_turn, second, replace(second, space=space)),
        )

    def _substitute(self, space: Space) -> Draft | None:
        index, old = self.placed[space]
        spare = self.spare[self.tiles[space].owner]
        options: list[Place | None] = [
            Place(tile, space) for tile in spare if _interchangeable(old.tile, tile)
        ]
        if old.tile.kind is Kind.BOAT:
            options.append(None)
        return self._with((index, old, self.random.choice(options))) if options else None

    def _add_boat(self, space: Space) -> Draft | None:
        play = self.draft.play
        index = self.random.randrange(len(play) // 2, len(play))
        boats = [tile for tile in self.spare[play[index].player] if tile.kind is Kind.BOAT]
        if (
            not boats
            or self.board.terrain[space] is not Terrain.WATER
            or len(play[index].actions) > 2
        ):
            return None
        return self._with((index, None, Place(self.random.choice(boats), space)))

    def _exchange_tokens(self, park: Space) -> Draft | None:
        draft, random = self.draft, self.random
        live = draft.reached.tokens
        other = random.choice(list(live))
        untouched = all(p in live and live[p] == draft.start.tokens[p] for p in (park, other))
        if not untouched:
            return None
        out, into = random.choice(live[park]), random.choice(live[other])
        if into in live[park] or out in live[other]:
            return None
        changed = {
            park: tuple(sorted(into if token == out else token for token in live[park])),
            other: tuple(sorted(out if token == into else token for token in live[other])),
        }
        start = replace(draft.start, tokens={**draft.start.tokens, **changed})
        return replace(
            draft, start=start, reached=replace(draft.reached, tokens={**live, **changed})
        )

    def _other_decoy(self) -> Draft | None:
        """Replace a tile that a flaw needs with one from the pile, or with one played long ago."""
        if not self.decoys:
            return None
        draft, decoy = self.draft, self.random.choice(self.decoys)
        hand = list(draft.hand)
        hand.remove(decoy)
        earlier = [
            (index, old)
            for index, old in self.placed.values()
            if draft.play[index].player == draft.hero and _interchangeable(old.tile, decoy)
        ]
        if earlier and self.random.random() < 0.5:
            index, old = self.random.choice(earlier)
            edited = self._with((index, old, Place(decoy, old.space)))
            return replace(edited, hand=(*hand, old.tile))
        pile = self.spare[draft.hero]
        return replace(draft, hand=(*hand, self.random.choice(pile))) if pile else None


def _interchangeable(old: Tile, new: Tile) -> bool:
    """Whether a plain placement stays legal with the other tile."""
    boats = (old.kind is Kind.BOAT) == (new.kind is Kind.BOAT)
    return boats and new.kind not in TRICK_TILES and old.fast == new.fast
