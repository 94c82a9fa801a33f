"""A proof about the unrolled round is sound only if every real line of play is in it."""

from collections import defaultdict
from dataclasses import replace
from random import Random

from rules.game import game_named
from rules.hibachi import steps
from rules.hibachi.components import BONUS_INGREDIENT, BONUS_THROW, OUT, RESERVE, Chip
from rules.hibachi.model import Phase
from rules.hibachi.steps import Aim, Outcome
from rules.hibachi.table import Point
from solver.budget import Budget
from solver.hibachi.policy import Kind, Meal
from solver.hibachi.smt.forcing import unrolled
from solver.hibachi.smt.hole import landings
from solver.smt.session import Session
from tests.solver.hibachi.smt.boxes import odd_retail_box

GAME = game_named("hibachi")


def real_round(seed, box):
    """The end of a round of a random game, from one of its last throws: often the winner's."""
    random = Random(seed)
    start, play = GAME.random_game(2 + seed % 3, random, False, box)
    ends = [index for index, step in enumerate(play) if isinstance(step, steps.Throw)]
    ends = [index for index in ends if index + 1 not in ends]
    last = ends[-1] if seed % 2 else random.choice(ends)
    winners = GAME.adjudicate(start, play).winners
    cuts = [
        (cut, position)
        for cut in range(last - 4, last + 1)
        if (position := GAME.adjudicate(start, play[:cut]).position).phase is Phase.THROWING
        and isinstance(play[cut], steps.Throw)
    ]
    if not cuts:
        return real_round(seed + 6000, box)
    cut, position = next((each for each in cuts if play[each[0]].player in winners), cuts[0])
    for end in range(cut + 1, len(play) + 1):
        ruling = GAME.adjudicate(position, play[cut:end])
        if ruling.over or not ruling.position.chips or ruling.position.phase is Phase.RESET:
            return position, play[cut:end], ruling, random
    return real_round(seed + 6000, box)


class Transcript:
    """A real round as the hero sees it, and the choices that were made in it."""

    def __init__(self, position, play, ruling, random):
        self.hero = hero = play[0].player
        self.real, self.moves = position, defaultdict(list)
        self.chips = [
            [chip, space, chip.owner != hero and random.random() < 0.6]
            for space, pile in position.chips.items()
            for chip in pile
        ]
        seen = defaultdict(list)
        for chip, space, hidden in self.chips:
            seen[space].append(Chip(chip.owner, None if hidden else chip.value))
        self.outcomes = {True: [Outcome("miss")], False: [Outcome("miss")]}
        self.bonus = False
        for index, step in enumerate(play):
            before = GAME.adjudicate(position, play[:index]).position
            if before.phase is not Phase.THROWING and not self.bonus:
                self.reveal(lambda space: space == BONUS_THROW)
                self.bonus = True
            self.note(step)
        self.reveal(lambda space: not self.bonus or space != BONUS_THROW)
        self.opened = [a.what.split()[1] for a in ruling.awards if a.what.startswith("price ")]
        self.awards = ruling.awards
        self.position = replace(
            position,
            hero=hero,
            chips=seen,
            aims={"only": Aim(tuple(self.outcomes[True]))},
            rival_outcomes=tuple(self.outcomes[False]),
        )

    def reveal(self, wanted):
        for entry in self.chips:
            chip, space, hidden = entry
            if wanted(space):
                entry[1] = OUT
                if hidden:
                    self.moves[Kind.REVEAL, chip.owner, space].append(chip.value)

    def note(self, step):
        moves, player = self.moves, step.player
        match step:
            case steps.Throw():
                self.throw(step)
            case steps.Keep():
                moves[Kind.KEEP, player, BONUS_INGREDIENT].append(step.ingredient)
            case steps.Reserve():
                moves[Kind.RECIPE, player, RESERVE].append(step.recipe)
            case steps.Sell():
                moves[Kind.SELL, player, step.ingredient].append(step.count)
            case steps.Buy():
                moves[Kind.BUY, player, step.ingredient].append(step.price)

    def throw(self, step):
        landing, player, space = step.landing, step.player, BONUS_THROW if self.bonus else ""
        if isinstance(landing, Point):
            landing = landings(self.real.table, [landing], Budget())[landing]
        struck = [
            next(entry for entry in self.chips if entry[:2] == [knock.chip, knock.source])
            for knock in step.knocks
        ]
        knocks = []
        for entry, knock in zip(struck, step.knocks, strict=True):
            entry[1] = knock.target
            knocks.append(replace(knock, chip=Chip(knock.chip.owner, None)) if entry[2] else knock)
        self.chips.append([Chip(player, step.value), landing, player != self.hero])
        outcome = Outcome(landing, tuple(knocks))
        self.outcomes[player == self.hero].append(outcome)
        if player == self.hero:
            self.moves[Kind.CHIP, player, space].append(step.value)
        kind = Kind.OUTCOME if player == self.hero else Kind.THROW
        self.moves[kind, player, space].append(outcome)

    def meal(self, player):
        menu, fresh, reserved, listed = None, None, [], list(self.real.reserved[player])
        for award in self.awards:
            if award.to == player and award.what.startswith("cook "):
                recipe = tuple(award.what.split()[1].split("+"))
                if not award.amount:
                    menu = recipe
                elif recipe in listed:
                    listed.remove(recipe)
                    reserved.append(recipe)
                else:
                    fresh = recipe
        return Meal(menu, tuple(sorted(reserved)), fresh)

    def choices(self, decision, player, price):
        """The choice that was made, or none where the record does not say."""
        queue = self.moves[decision.kind, player, decision.space]
        if decision.kind is Kind.COOK:
            return [self.meal(player)]
        if decision.kind is Kind.BUY:
            return [price in queue and not queue.remove(price)]
        if queue:
            return [queue.pop(0)]
        unwritten = {Kind.SELL: [0], Kind.CHIP: [None], Kind.THROW: [None]}
        return unwritten.get(decision.kind, [])


def follow(session, real, decisions):
    for decision in decisions:
        values = session.find([*decision.who, decision.price])
        assert values is not None, f"the real play is cut off before {decision.kind}"
        for player, is_it in zip(real.position.players, decision.who, strict=True):
            if values[is_it]:
                choices = real.choices(decision, player, 100 * values[decision.price])
                session.add(*map(decision.options.made, choices))


def check_round(seed, box=None):
    position, play, ruling, random = real_round(seed, box)
    real = Transcript(position, play, ruling, random)
    round_, hero_wins = unrolled(real.position)
    session = Session(Budget())
    session.add(*round_.facts)
    for decision in round_.decisions:
        if decision.kind is Kind.OPEN and (bowl := min(decision.options.chosen)) in real.opened:
            session.add(decision.turn.eq(1 + real.opened.index(bowl)))
    early = [each for each in round_.decisions if each.turn.high == 0]
    late = round_.decisions[len(early) :]
    follow(session, real, early)
    turns = session.only(each.turn for each in late)
    follow(session, real, sorted(late, key=lambda each: turns[each.turn]))
    assert not any(left for (kind, *_), left in real.moves.items() if kind in (Kind.SELL, Kind.BUY))
    money, chilies = round_.decisions[-1].view.money, round_.decisions[-1].view.chilies
    values = session.only([hero_wins, *money, *chilies])
    earned = {each.to: each.amount for each in ruling.awards if each.what == "chilies earned"}
    assert [values[each] for each in chilies] == [
        held + earned.get(name, 0) for name, held in position.chilies.items()
    ]
    assert [values[each] for each in money] == [
        yen // 100 for yen in ruling.position.money.values()
    ]
    assert values[hero_wins] == (ruling.winners == (real.hero,))
    return values[hero_wins]


def test_real_play_is_a_line_of_the_round_with_the_same_result():
    assert {check_round(seed) for seed in range(6)} == {0, 1}


def test_so_is_retail_play_with_odd_boxes():
    assert {check_round(seed, odd_retail_box(Random(seed))) for seed in range(4)} == {0, 1}
