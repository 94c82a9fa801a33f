"""The definition of a forced win, followed to the letter, with the referee making every move.

A world is a position with every hidden thing decided. The rivals know which world they are in.
The hero knows only the worlds that fit what they have seen, and must make one choice for them all.
"""

from collections import defaultdict
from dataclasses import replace
from itertools import permutations, product
from typing import NamedTuple

from rules.hibachi.components import CHIP_VALUES, OUT, Chip
from rules.hibachi.engine import cards
from rules.hibachi.engine.actions import BonusThrowing, Keeping, Reserving
from rules.hibachi.engine.cooking import winner
from rules.hibachi.engine.flow import next_decision
from rules.hibachi.engine.log import Log
from rules.hibachi.engine.throwing import Throwing, unthrown
from rules.hibachi.model import Position
from rules.hibachi.steps import DeclineThrow, Keep, Reserve, Sell, Stop, Throw


class TooBig(Exception):
    pass


class Lost(Exception):
    pass


class World(NamedTuple):
    position: Position
    face_down: frozenset[Chip]

    def key(self):
        p = self.position
        parts = (p.head_chef, p.phase, p.progress, p.money, p.hands, p.cooked, p.reserved, p.menu)
        parts += (p.market, p.chips, p.deck, p.recipe_deck, p.chilies, self.face_down)
        return tuple(tuple(part.items()) if isinstance(part, dict) else part for part in parts)


def worlds_of(position):
    """Every way to give values to the face-down chips."""
    places = [(s, c.owner) for s, chips in position.chips.items() for c in chips if not c.value]
    places.sort(key=lambda place: position.players.index(place[1]))
    known = {chip for chips in position.chips.values() for chip in chips}
    by_player = [
        permutations(
            [value for value in CHIP_VALUES if Chip(player, value) not in known],
            sum(owner == player for _, owner in places),
        )
        for player in position.players
    ]
    for values in product(*by_player):
        chips = {s: [chip for chip in there if chip.value] for s, there in position.chips.items()}
        face_down = [Chip(place[1], v) for place, v in zip(places, sum(values, ()), strict=True)]
        for (space, _), chip in zip(places, face_down, strict=True):
            chips[space].append(chip)
        yield World(replace(position, chips=chips), frozenset(face_down))


class Worlds:
    """`most_steps` bounds the work, and past it `TooBig` is raised."""

    def __init__(self, position, most_steps):
        self.position, self.hero, self.steps_left = position, position.hero, most_steps
        self.known, self.ways = {}, {}

    @property
    def chips(self):
        return unthrown(self.position, self.hero)

    def wins(self, chip, outcome):
        worlds = [(w, Throwing(w.position, self.hero)) for w in worlds_of(self.position)]
        return self._throw_wins(worlds, chip, outcome)

    def _throw_wins(self, worlds, chip, outcome):
        return self._wins(self._thrown(world, own, chip, outcome) for world, own in worlds)

    def _wins(self, worlds):
        """Whether the hero wins from worlds that they cannot tell apart."""
        alike = defaultdict(dict)
        try:
            for world in worlds:
                for seen, reached, decision in self._until_heros_choice(world):
                    alike[seen][reached.key()] = (reached, decision)
        except Lost:
            return False
        return all(map(self._has_winning_choice, alike.values()))

    def _has_winning_choice(self, by_key):
        key, worlds = frozenset(by_key), list(by_key.values())
        if key not in self.known:
            self.known[key] = self._some_choice_wins(worlds)
        return self.known[key]

    def _some_choice_wins(self, worlds):
        decision = worlds[0][1]
        steps = list(decision.options())
        assert all(list(other.options()) == steps for _, other in worlds[1:3])
        if isinstance(decision, Throwing | BonusThrowing):
            chips = sorted({step.value for step in steps if isinstance(step, Throw)})
            for chip, aim in product(chips, self.position.aims_in_force.values()):
                if all(self._throw_wins(worlds, chip, outcome) for outcome in aim.outcomes):
                    return True
            steps = [step for step in steps if isinstance(step, DeclineThrow)]
        return any(
            self._wins(self._taken(world, own, step) for world, own in worlds)
            for step in steps
            if not isinstance(step, Stop)
        )

    def _taken(self, world, decision, step):
        self.steps_left -= 1
        if self.steps_left < 0:
            raise TooBig
        assert decision.refusal(step) is None
        return world._replace(position=decision.take(step, Log()))

    def _thrown(self, world, decision, value, outcome):
        """The world after a throw. A knock on a chip that is not there is ignored."""
        lying = {space: list(chips) for space, chips in world.position.chips.items()}
        knocks = []
        for knock in outcome.knocks:
            there = lying.get(knock.source, []) if knock.source != OUT else []
            named = [chip for chip in there if self._as_seen(world, chip) == knock.chip]
            if named:
                there.remove(named[0])
                knocks.append(replace(knock, chip=named[0]))
        player = decision.player
        after = self._taken(world, decision, Throw(player, value, outcome.landing, tuple(knocks)))
        hidden = set() if player == self.hero else {Chip(player, value)}
        return after._replace(face_down=world.face_down | hidden)

    @staticmethod
    def _as_seen(world, chip):
        return Chip(chip.owner, None) if chip in world.face_down else chip

    def _until_heros_choice(self, world):
        """Every way that play can reach the hero's next decision, with what they see on the way."""
        key = world.key()
        if key not in self.ways:
            try:
                self.ways[key] = list(self._ways_on(world))
            except Lost:
                self.ways[key] = None
        if self.ways[key] is None:
            raise Lost
        return self.ways[key]

    def _ways_on(self, world):
        log, before, seen = Log(), world.position, ()
        position, decision = next_decision(before, log)
        for award in log.awards:
            chips = before.chips_on(award.what.removeprefix("price "))
            seen += ((award.what, chips),)
            world = world._replace(face_down=world.face_down - set(chips))
        world = world._replace(position=position)
        if winner(position) == self.hero:
            return
        if winner(position):
            raise Lost
        for sight, drawn, following in self._draws(world, decision):
            if decision.player == self.hero:
                yield (*seen, sight), drawn, following
                continue
            for step_seen, after in self._rivals_steps(drawn, following):
                for later, *reached in self._until_heros_choice(after):
                    yield seen + step_seen + later, *reached

    def _draws(self, world, decision):
        """A deck's order is fixed just before it is first looked at, which comes to the same."""
        position, player = world.position, decision.player
        if isinstance(decision, Keeping):
            draw = cards.draw(replace(position, shuffled=True), decision.draw.wanted)
            for drawn in draw.sets():
                stacked = replace(position, deck=drawn, shuffled=False, discards=())
                keeping = Keeping(stacked, player, cards.draw(stacked, len(drawn)))
                yield drawn, world._replace(position=stacked), keeping
        elif isinstance(decision, Reserving):
            for recipe in sorted(set(position.recipe_deck or cards.next_recipes(position))):
                stacked = replace(position, recipe_deck=(recipe,))
                yield recipe, world._replace(position=stacked), Reserving(stacked, player)
        else:
            yield None, world, decision

    def _rivals_steps(self, world, decision):
        steps = list(decision.options())
        values = sorted({step.value for step in steps if isinstance(step, Throw)})
        for value, outcome in product(values, self.position.rival_outcomes_in_force):
            yield (outcome,), self._thrown(world, decision, value, outcome)
        for step in steps:
            if not isinstance(step, Throw):
                is_secret = isinstance(step, Keep | Reserve) or (
                    isinstance(step, Sell) and not step.count
                )
                yield () if is_secret else (step,), self._taken(world, decision, step)
