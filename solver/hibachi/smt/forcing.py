"""Proves that a policy forces its result, whatever the other side does."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product, starmap

from rules.hibachi.components import BONUS_THROW, CHIP_VALUES
from rules.hibachi.model import Phase, Position, Stage
from solver.budget import Budget
from solver.hibachi.policy import Condition, Entry, Fact, Kind, Line, Move, Opening, Policy, Side
from solver.hibachi.smt import chips, setup
from solver.hibachi.smt.chips import HUNDRED
from solver.hibachi.smt.recipes import third_recipe
from solver.hibachi.smt.round.actions import Secrets, actions_phase, from_bonus_throw
from solver.hibachi.smt.round.bowls import bowls_phase
from solver.hibachi.smt.round.conditions import condition_holds, measured
from solver.hibachi.smt.round.cooking import cooking_phase, done_cooking
from solver.hibachi.smt.round.decisions import Decision, Round
from solver.hibachi.smt.round.throws import next_to_throw, throwing_phase
from solver.hibachi.smt.round.view import VALUES, View
from solver.smt.session import Session, Undetermined, Values
from solver.smt.terms import FALSE, TRUE, Bool, Num, Term, all_of, any_of, num, truth

_ALWAYS_HEROS = (Kind.CHIP, Kind.AIM, Kind.KEEP)
_OWN = (Kind.OPEN, Kind.SELL, Kind.BUY, Kind.COOK)
# A round is large but seldom hard, so simplifying its clauses rarely pays.
_CONFLICTS_BEFORE_SIMPLIFYING = 5000


class NotToThrow(ValueError):
    """By Z3's rules, the position is not one to solve."""


def thrower(position: Position) -> int:
    """The seat of the hero, who is about to make an ordinary throw or the bonus throw."""
    view, progress = View.of(position), position.progress
    seat = next_to_throw(view) if position.phase is Phase.THROWING else None
    if progress and (progress.stage, progress.space) == (Stage.REWARD, BONUS_THROW):
        seat = position.players.index(progress.player)
    elif seat is None and position.phase in (Phase.THROWING, Phase.ACTIONS):
        pile = view.pile(chips.FIRST_ACTION)
        is_due = not progress or progress.space == BONUS_THROW
        if is_due and any_of(map(chips.face_down, pile)) is FALSE:
            winner, _ = chips.highest_total(view.chef, pile)
            seat = next((seat for seat, is_it in enumerate(winner) if is_it is TRUE), None)
    if seat is None or position.hero not in (None, position.players[seat]):
        raise NotToThrow(f"{position.hero or 'the hero'} is not about to throw")
    return seat


def unrolled(position: Position, hero: str = "") -> tuple[Round, Bool]:
    """The rest of the round, and whether the hero wins it.

    Unless a `hero` is named, they must be about to throw, and the first two decisions are their
    chip and their aim.
    """
    round_ = Round(position, hero or position.players[thrower(position)])
    done = [third_recipe(num(position.cooked[name])) for name in position.players]
    if position.phase is Phase.RESET or any_of(done) is TRUE:
        return round_, done[round_.hero]
    view, secrets = _to_the_bowls(round_, View.of(position))
    if position.phase is not Phase.COOKING:
        view = bowls_phase(round_, view, secrets)
    if round_.hero in done_cooking(round_):
        return round_, FALSE
    return round_, cooking_phase(round_, view, secrets)[0]


def _to_the_bowls(round_: Round, view: View) -> tuple[View, Secrets]:
    phase, progress = round_.position.phase, round_.position.progress
    if phase in (Phase.BOWLS, Phase.COOKING):
        return view, Secrets((FALSE,) * len(round_.ingredients), {}, view.fresh)
    if progress is None:
        view = throwing_phase(round_, view) if phase is Phase.THROWING else view
        return actions_phase(round_, view)
    if progress.stage is Stage.REVEAL:
        resolved = range(chips.FIRST_ACTION, round_.spaces.index(progress.space))
        gone = [slot.place.among(resolved) for slot in view.slots]
        return actions_phase(round_, replace(view, slots=chips.clear(view.slots, gone)))
    if progress.space != BONUS_THROW:
        raise NotToThrow(f"the round cannot be unrolled from the reward of {progress.space}")
    cleared = {value: truth(value * HUNDRED in progress.chips) for value in VALUES}
    winner = round_.alone(round_.position.players.index(progress.player), TRUE)
    return from_bonus_throw(round_, view, winner, cleared)


def made_by(round_: Round, side: Side, decision: Decision) -> Bool:
    """Whether a decision arises, and is that side's to make."""
    if decision.kind in _OWN:
        hero = decision.who[round_.hero]
        return hero if side is Side.HERO else any_of(round_.rivals_among(decision.who))
    return decision.arises if (decision.kind in _ALWAYS_HEROS) == (side is Side.HERO) else FALSE


class Prover:
    """Checks policies on one position. The round is encoded once for all of them.

    With a `hero`, it takes the round from any moment, and its policies have no openings.
    """

    def __init__(self, position: Position, budget: Budget, hero: str = "") -> None:
        self._round, self._hero_wins = unrolled(position, hero)
        self.hero = position.players[self._round.hero]
        decisions = self._round.decisions
        self._throw = [] if hero else decisions[:2]
        self._lookups = [_TableLookup(position, each) for each in decisions[len(self._throw) :]]
        self._budget = budget
        # A decision without a legal choice would cut lines of play out of the proof.
        self._stuck = any_of(each.arises & ~each.options.any_allowed() for each in decisions)

    def openings(self) -> set[Opening]:
        """Every chip and aim that the hero may choose."""
        throws = starmap(Opening, product(CHIP_VALUES, setup.aims(self._round.position)))
        return {it for it in throws if self._is_legal(it)}

    def flaw(self, policy: Policy) -> Line | None:
        """None if it is proved that the policy's choices are all defined and force its result.

        Otherwise a line of play in which they are not, or do not. Raises `NoVerdict` if the
        budget runs out first.
        """
        for opening in policy.openings:
            if not self._is_legal(opening):
                (chip, aim), who = opening, (self.hero, self._throw[0].space)
                return Move(Kind.CHIP, *who, chip), Move(Kind.AIM, *who, aim)
        pins = [any_of(map(self._is_made, policy.openings))] if self._throw else []
        failures = [~self._hero_wins if policy.side is Side.HERO else self._hero_wins, self._stuck]
        for lookup in self._lookups:
            if (theirs := made_by(self._round, policy.side, lookup.decision)) is not FALSE:
                follows, defined = lookup.look_up(policy.tables.get(lookup.decision.kind, ()))
                pins.append(theirs.implies(follows))
                failures.append(theirs & ~defined)
        return self._line(pins, any_of(failures))

    def _is_legal(self, opening: Opening) -> bool:
        chip, aim = (decision.options for decision in self._throw)
        return (chip.allows(opening.chip) & aim.allows(opening.aim)) is TRUE

    def _is_made(self, opening: Opening) -> Bool:
        chip, aim = (decision.options for decision in self._throw)
        return chip.made(opening.chip) & aim.made(opening.aim)

    def _line(self, pins: Sequence[Bool], fails: Bool) -> Line | None:
        """A line of play that follows the `pins` and `fails`, or None if provably none does.

        Each policy has a session of its own, as Z3 would encode the round anew for later facts.
        """
        session = Session(self._budget, burst_search=_CONFLICTS_BEFORE_SIMPLIFYING)
        session.add(*self._round.facts, *pins)
        shown: list[Term] = [self._stuck]
        for decision in self._round.decisions:
            shown += [*decision.who, decision.turn, *decision.options.terms()]
        values = session.find(shown, fails)
        if values is None and not session.possible():
            raise Undetermined("no line of play follows the policy, so the proof is empty")
        if values and values[self._stuck]:
            raise Undetermined("the round can reach a decision that has no legal choice")
        return None if values is None else self._moves(values)

    def _moves(self, values: Values) -> Line:
        return tuple(
            Move(decision.kind, player, decision.space, decision.options.read(values))
            for decision in sorted(self._round.decisions, key=lambda each: values[each.turn])
            for player, is_it in zip(self._round.position.players, decision.who, strict=True)
            if values[is_it]
        )


class _TableLookup:
    """Matches one decision against a policy's table. Its terms are kept for the next policy."""

    def __init__(self, position: Position, decision: Decision) -> None:
        self.decision = decision
        self._position = position
        self._facts: dict[Fact, Num] = {}
        self._conditions: dict[Condition, Bool] = {}

    def look_up(self, table: Sequence[Entry]) -> tuple[Bool, Bool]:
        """Whether the choice is that of the first entry that applies, and whether any does."""
        options, follows, defined = self.decision.options, [], FALSE
        for conditions, choice in table:
            applies = all_of(map(self._holds, conditions))
            if applies is not FALSE:
                applies &= options.allows(choice)
                follows.append((applies & ~defined).implies(options.made(choice)))
                defined |= applies
            if defined is TRUE:
                break
        return all_of(follows), defined

    def _holds(self, condition: Condition) -> Bool:
        if condition not in self._conditions:
            fact = condition.fact
            if fact not in self._facts:
                self._facts[fact] = measured(self._position, self.decision, fact)
            term = condition_holds(self._position, self._facts[fact], condition)
            self._conditions[condition] = term
        return self._conditions[condition]
