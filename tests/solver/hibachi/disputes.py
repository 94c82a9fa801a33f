"""Short random records from the middle of a round, of kinds that whole games seldom reach."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

from rules import IllegalAction
from rules.hibachi import adjudicate
from rules.hibachi.components import ACTIONS, CHIP_VALUES, Chip, recipe_of
from rules.hibachi.engine.flow import next_decision
from rules.hibachi.engine.game_state import ChooseChip
from rules.hibachi.engine.log import Log
from rules.hibachi.engine.setup import COLOURS
from rules.hibachi.game import GAME
from rules.hibachi.model import Options, Phase, Position
from rules.hibachi.steps import Throw
from rules.random_games import spoiled

CARDS = ("egg", "meat", "rice")


def position(random):
    def cards(most):
        return tuple(random.choices(CARDS, k=random.randint(0, most)))

    def recipes(most):
        return tuple(recipe_of(random.choices(CARDS, k=3)) for _ in range(random.randint(0, most)))

    players = COLOURS[: random.randint(2, 4)]
    chips = {}
    for player in players:
        for value in random.sample(CHIP_VALUES, random.randint(0, 6)):
            space = random.choice((*CARDS, *CARDS, *ACTIONS, "miss", "out"))
            chip = Chip(player, None if random.random() < 0.03 else value)
            chips[space] = (*chips.get(space, ()), chip)
    phase = random.choice([*Phase, Phase.ACTIONS, Phase.BOWLS])
    return Position(
        players,
        random.choice(players),
        phase=phase,
        round_began_by=None if phase in (Phase.THROWING, Phase.ACTIONS) else random.choice(players),
        money={player: random.choice((0, 100, 350, 700, 2000)) for player in players},
        hands={player: cards(7) for player in players},
        cooked={player: random.randint(0, 2) for player in players},
        reserved={player: recipes(2) for player in players},
        menu=recipes(3),
        market=Counter(cards(5)),
        chips=chips,
        deck=cards(7),
        shuffled=random.random() < 0.4,
        discards=cards(4),
        recipe_deck=None if random.random() < 0.3 else recipes(2),
        options=Options(
            random.choice(("unthrown", "returned")),
            random.choice(("fixed", "falling")),
            random.choice(("holder", "round-start")),
        ),
    )


def legal_play(start, random, length):
    """A chosen 600 is thrown as `?`, so play may stop where that chip is revealed."""
    state, player = GAME.start(start), GAME.random_player(random)
    while len(state.play) < length and (state.pending or next_decision(state.position, Log())[1]):
        if not state.pending:
            state.replay([step for step in state.forced_steps if random.random() < 0.5])
        action = player.choose(state)
        if isinstance(action, ChooseChip) and action.value > 500:
            with suppress(IllegalAction):
                state.apply(replace(action, value=None))
                continue
        state.apply(action)
    return state.play


def dispute(random):
    """It may start part-way through a phase, and may have an illegal step."""
    start = position(random)
    if random.random() < 0.5:
        start = adjudicate(start, legal_play(start, random, random.randint(0, 8))).position
    play = legal_play(start, random, random.randint(0, 14))
    no_unknown = all(chip.value for chips in start.chips.values() for chip in chips) and all(
        step.value for step in play if isinstance(step, Throw)
    )
    if play and no_unknown and random.random() < 0.7:
        play = spoiled(GAME.start(start), play, GAME.random_player(random))
    return start, tuple(play)
