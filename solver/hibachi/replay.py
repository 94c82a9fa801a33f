"""The lines of play that `solve` prints, as whole records on which both referees must agree."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules.errors import BadStep, NoVerdict
from rules.hibachi.components import BONUS_THROW, MISS, OUT, Chip
from rules.hibachi.engine.chilies import EARN
from rules.hibachi.game import GAME
from rules.hibachi.model import Position
from rules.hibachi.steps import Keep, Knock, Reserve, Sell, Step, Throw
from rules.ruling import Ruling
from solver.budget import Budget
from solver.crosscheck import differences
from solver.hibachi.answer import Solution
from solver.hibachi.explain.line import Event, Line
from solver.hibachi.explain.steps import steps_of
from solver.hibachi.search.chip_bits import VALUES
from solver.hibachi.search.context import size_of
from solver.hibachi.search.moves import Round
from solver.hibachi.search.state import AT_BONUS_THROW, NOBODY, At, State
from solver.hibachi.smt.ruling import rule_each
from solver.matching import shown
from solver.solving import Crosscheck, Solved


def replayed(position: Position, solved: Solved[Solution], budget: Budget) -> Solved[Solution]:
    """`solved`, marked as disagreed if a replay fails, or undecided if the budget runs out."""
    try:
        doubt = first_disagreement(Round(position), solved.lines, budget)
    except NoVerdict as limit:
        return replace(solved, crosscheck=Crosscheck.UNDECIDED, doubt=str(limit))
    return replace(solved, crosscheck=Crosscheck.DISAGREE, doubt=doubt) if doubt else solved


def first_disagreement(game: Round, lines: Sequence[Line], budget: Budget) -> str | None:
    """How a referee differs from the other, or from the search, on the first line where it does."""
    replays = [_Replay(game, line) for line in lines]
    games = [replay.record() for replay in replays]
    by_z3 = rule_each(games, budget)
    for replay, (position, play) in zip(replays, games, strict=True):
        try:
            ruling = GAME.adjudicate(position, play)
            doubts = [*differences(GAME, ruling, next(by_z3)), *replay.differences(ruling)]
        except BadStep as bad:
            doubts = [str(bad)]
        if doubts:
            steps = "; ".join(f"{step.player} {step}" for step in play)
            return f"{doubts[0]}, in the replay of: {steps}"
    return None


@dataclass(eq=False)
class _TrackedChip:
    """A chip that is followed through its knocks, as its value may be shown only later."""

    chip: Chip  # as it is known when it is thrown
    space: str
    value: int | None


class _Replay:
    """Turns a line into a record, in which each hidden value has been filled in from the start."""

    def __init__(self, game: Round, line: Line) -> None:
        self._game, self._line = game, line
        self._listed = [
            (space, _TrackedChip(chip, space, chip.value))
            for space, chips in game.position.chips.items()
            for chip in chips
        ]
        self._chips = [chip for _, chip in self._listed]  # in the order of their arrival
        self._steps: list[Step] = []
        self._throws: dict[
            int, list[_TrackedChip]
        ] = {}  # by step: the chip, then those that it knocks
        self._actions: dict[str, tuple[str, int]] = {}
        self._drawn: list[int] = []
        self._card_kept = self._recipe_taken = False
        self._decisions = [event for event in line.events if event.kind]
        self._move_on(game.start)  # the bonus throw may have yet to be awarded
        for event in (line.throw, *self._decisions):
            self._take(event)

    def record(self) -> tuple[Position, list[Step]]:
        position, play = self._game.position, list(self._steps)
        for index, (thrown, *knocked) in self._throws.items():
            throw: Any = play[index]
            knocks = zip(knocked, throw.knocks, strict=True)
            settled = (replace(knock, chip=_as_shown(chip)) for chip, knock in knocks)
            play[index] = replace(throw, value=thrown.value, knocks=tuple(settled))
        chips = {
            space: tuple(_as_shown(chip) for start, chip in self._listed if start == space)
            for space in position.chips
        }
        taken = [step.recipe for step in play if isinstance(step, Reserve)]
        recipes = position.recipe_deck and tuple(
            sorted(position.recipe_deck, key=lambda recipe: recipe not in taken)
        )
        return replace(position, chips=chips, shuffled=True, recipe_deck=recipes), play

    def differences(self, ruling: Ruling[Position]) -> Iterator[str]:
        """How the referees' ruling differs from what the search has said of the line."""
        if illegal := ruling.illegal:
            yield f"both referees refuse the search's step {illegal.step}: {illegal.reason}"
        game, last, meal = self._game, self._decisions[-1].state, self._decisions[-1].choice
        first = last.seat != game.hero and size_of(meal) >= game.to_cook[last.seat]
        winners = [game.hero] if self._line.won else [last.seat] * first
        keeps = (it.figures for it in ruling.events if it.rule == "bonus-ingredient")
        actions = (it for it in ruling.awards if it.what in game.spaces)
        earned = {it.player: it.earning.taken for it in self._line.events if it.earning}
        takings = (it.figures for it in ruling.events if it.rule == EARN)
        for what, ours, theirs in (
            ("chilies earned", earned, {it["player"]: it["taken"] for it in takings}),
            ("winners", [game.players[seat] for seat in winners], list(ruling.winners)),
            ("money", list(last.money), list(ruling.position.money.values())),
            ("actions", self._actions, {it.what: (it.to, it.amount) for it in actions}),
            ("cards drawn", self._drawn, [figures["drawn"] for figures in keeps]),
        ):
            if ours != theirs:
                yield f"{what}: the search has {shown(ours)}, and the referees {shown(theirs)}"

    def _take(self, event: Event) -> None:
        game, state, choice = self._game, event.state, event.choice
        name, space = event.player, event.space
        if state.at is At.REVEAL:
            face_down = (it for it in self._chips if (it.space, it.value) == (space, None))
            next(it for it in face_down if it.chip.owner == name).value = choice
        elif state.at is At.KEEP:
            self._note_draw(state)
        for step in steps_of(game, event):
            if isinstance(step, Throw):
                self._throw(state, step)
            self._steps.append(step)
        if state.at is At.SELL and not choice and not state.held[state.space][state.seat]:
            self._steps += [Sell(name, space, 0)] * (Keep(name, space) in self._steps)
        self._move_on(game.after(state, choice))

    def _throw(self, state: State, step: Throw) -> None:
        thrown = _TrackedChip(Chip(step.player, step.value), str(step.landing), step.value)
        if state.space == AT_BONUS_THROW:
            for cleared in (it for it in self._chips if it.space == BONUS_THROW):
                cleared.space = OUT
            never_shown = thrown.space in (BONUS_THROW, MISS, OUT)
            if never_shown and not (step.value or self._game.has_unthrown(state.seat)):
                thrown.value = VALUES[state.returnable][0]
        knocked = [self._take_up(knock) for knock in step.knocks]
        for chip, knock in zip(knocked, step.knocks, strict=True):
            chip.space = knock.target
        self._chips += (*knocked, thrown)
        self._throws[len(self._steps)] = [thrown, *knocked]

    def _take_up(self, knock: Knock) -> _TrackedChip:
        chip = next(it for it in self._chips if (it.chip, it.space) == (knock.chip, knock.source))
        self._chips.remove(chip)
        return chip

    def _move_on(self, state: State | None) -> None:
        """Follow what nobody decides, and write the steps that a rival takes unseen."""
        game = self._game
        while state is not None:
            if state.secret_card != NOBODY and not self._card_kept:
                self._card_kept = True
                self._note_draw(state)
                shown = (card for event in self._decisions for card in event.drawn)
                card = next(shown, min(game.drawable(state.draw)))
                self._steps.append(Keep(game.players[state.secret_card], card))
            if state.secret_recipe != NOBODY and not self._recipe_taken:
                self._recipe_taken = True
                meals = (it.choice for it in self._decisions if it.state.at is At.COOK)
                recipe = next((meal.fresh for meal in meals if meal.fresh), game.recipes[0])
                self._steps.append(Reserve(game.players[state.secret_recipe], recipe))
            if winner := game.action_winner(state):
                self._actions[game.spaces[state.space]] = game.players[winner[0]], winner[1]
            state = game.advanced(state)

    def _note_draw(self, state: State) -> None:
        draw = self._game.draw(state.draw)
        self._drawn.append(len(draw.sure) + draw.more)


def _as_shown(tracked: _TrackedChip) -> Chip:
    return Chip(tracked.chip.owner, tracked.value)
