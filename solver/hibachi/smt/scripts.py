"""Proves that a script forces its result, whatever the other side does with the throws left."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from rules.hibachi.components import CHIP_VALUES, MISS, OUT
from rules.hibachi.model import Phase, Position
from rules.hibachi.steps import Outcome
from solver.budget import Budget
from solver.hibachi.policy import Choice, Kind, Meal, Opening, Side
from solver.hibachi.script import Landed, Script
from solver.hibachi.smt import chips, setup
from solver.hibachi.smt.chips import HUNDRED, Slot
from solver.hibachi.smt.forcing import made_by, thrower
from solver.hibachi.smt.round.actions import actions_phase
from solver.hibachi.smt.round.cooking import cooking_phase
from solver.hibachi.smt.round.decisions import Decision, Round, one_of
from solver.hibachi.smt.round.scripted_bowls import ScriptedBowls
from solver.hibachi.smt.round.throws import next_to_throw
from solver.hibachi.smt.round.view import VALUES, View
from solver.smt.session import Session, Undetermined
from solver.smt.terms import FALSE, TRUE, Bool, Num, any_of, num, number, select

_CONFLICTS_BEFORE_SIMPLIFYING = 5000


class _Illegal(Exception):
    """The script breaks a rule, leaves a choice open, or meets a knock."""


def throw_outcomes(position: Position) -> dict[Opening, tuple[Outcome, ...]]:
    """Each chip and aim that the hero may choose at an ordinary throw, with how it can end."""
    slots, hero = View.of(position).slots, thrower(position)
    return {
        Opening(chip, aim): outcomes
        for chip in CHIP_VALUES
        if chips.unseen(slots, hero, chip // HUNDRED) is TRUE
        for aim, outcomes in setup.aims(position).items()
    }


def forces(position: Position, script: Script, budget: Budget) -> bool:
    """Whether it is proved that the script's side gets its way from a position in the throws.

    False is no proof of the opposite. Raises `NoVerdict` if the budget runs out first.
    """
    try:
        scripted = _ScriptedRound(position, script, ())
    except _Illegal:
        return False
    session = scripted.session(budget)
    return not session.possible(any_of(scripted.failures)) and _has_play(session)


def forces_after(
    position: Position, script: Script, throws: Collection[Landed], budget: Budget
) -> list[Landed]:
    """Those of the hero's next throws after which it is proved that the script gets its way."""
    try:
        scripted = _ScriptedRound(position, script, throws)
    except _Illegal:
        return []
    session, left, fails = scripted.session(budget), dict(scripted.first), any_of(scripted.failures)
    while left and (values := session.find(left.values(), fails, any_of(left.values()))):
        left = {throw: made for throw, made in left.items() if not values[made]}
    return list(left) if left and _has_play(session, any_of(left.values())) else []


def _has_play(session: Session, *assuming: Bool) -> bool:
    if not session.possible(*assuming):
        raise Undetermined("no line of play follows the script, so the proof is empty")
    return True


class _ScriptedRound:
    """The rest of the round under a script, and the `failures` of which none may be possible.

    A script reads no chip, so every chip gets its value at once, and all land together.
    """

    def __init__(self, position: Position, script: Script, after: Collection[Landed]) -> None:
        hero = position.players[thrower(position)] if after or not position.hero else position.hero
        if position.phase is not Phase.THROWING or next_to_throw(View.of(position)) is None:
            raise _Illegal
        self.round = round_ = Round(position, hero)
        self.first = one_of(list(dict.fromkeys(after))) if after else {}
        self.failures: list[Bool] = []
        self._script, self._is_heros = script, script.side is Side.HERO
        seats = range(round_.players)
        self._scripted = [seat for seat in seats if (seat == round_.hero) == self._is_heros]
        view, secrets = actions_phase(round_, self._all_thrown(View.of(position)))
        view = ScriptedBowls(round_, view, script, self._scripted).closed(secrets)
        hero_wins, _ = cooking_phase(round_, view, secrets)
        self.failures.append(~hero_wins if self._is_heros else hero_wins)
        for decision in round_.decisions:
            self.failures.append(decision.arises & ~decision.options.any_allowed())
            if (theirs := made_by(round_, script.side, decision)) is not FALSE:
                self._follow(decision, theirs)

    def session(self, budget: Budget) -> Session:
        session = Session(budget, burst_search=_CONFLICTS_BEFORE_SIMPLIFYING)
        session.add(*self.round.facts)
        return session

    def _all_thrown(self, view: View) -> View:
        round_, slots = self.round, list(view.slots)
        self._turn_over(slots)
        due, first = setup.throws(round_.players), self.first
        if first and not self._is_heros:
            value = _one_of([(made, _value(it.chip)) for it, made in first.items()])
            place = _one_of([(made, self._place(it.space)) for it, made in first.items()])
            self._add(slots, round_.hero, value, place)
        for seat in range(round_.players):
            left = max(0, due - sum(slot.owner == seat for slot in slots))
            if seat in self._scripted:
                self._scripted_throws(slots, seat, left, first if self._is_heros else {})
            else:
                self._free_throws(slots, seat, left)
        thrown = tuple(max(due, count) for count in view.thrown)
        return replace(view, slots=tuple(slots), thrown=thrown)

    def _turn_over(self, slots: list[Slot]) -> None:
        """Give a value to each face-down chip that will be revealed."""
        names, spaces = self.round.position.players, self.round.spaces
        shown = list(self._script.shown)
        for index, (seat, value, place) in enumerate(slots):
            if value.high or spaces[place.low] in (MISS, OUT):
                continue
            if self._is_heros:
                value = number(VALUES[-1], VALUES[0])
                self.round.facts.append(chips.unseen(tuple(slots), seat, value))
            else:
                lying = (names[seat], spaces[place.low])
                given = next((it for it in shown if (it.player, it.space) == lying), None)
                if given is None:
                    raise _Illegal
                shown.remove(given)
                value = _value(given.value)
                self.failures.append(~chips.unseen(tuple(slots), seat, value))
            slots[index] = Slot(seat, value, place)

    def _add(self, slots: list[Slot], seat: int, value: Num, place: Num) -> None:
        """Add a chip that must be shown to be its owner's to throw."""
        self.failures.append(~chips.unseen(tuple(slots), seat, value))
        slots.append(Slot(seat, value, place))

    def _scripted_throws(
        self, slots: list[Slot], seat: int, left: int, first: Mapping[Landed, Bool]
    ) -> None:
        """Add a seat's listed throws. The `first` throw takes the place of that with its chip."""
        position = self.round.position
        own = [each for each in self._script.throws if each.player == position.players[seat]]
        if self._is_heros:
            sure = [aim[0] for aim in setup.aims(position).values() if len(set(aim)) == 1]
        else:
            sure = list(setup.rival_outcomes(position))
        if len(own) != left or any(Outcome(each.space) not in sure for each in own):
            raise _Illegal
        if not {it.chip for it in first} <= {each.value for each in own}:
            raise _Illegal
        for _, value, space in own:
            ends = [(made, self._place(it.space)) for it, made in first.items() if it.chip == value]
            instead = [end for end in ends if end[1].low != self._place(space).low]
            self._add(slots, seat, _value(value), select(instead, self._place(space)))

    def _place(self, space: str) -> Num:
        return num(self.round.spaces.index(space))

    def _free_throws(self, slots: list[Slot], seat: int, left: int) -> None:
        spaces = list(dict.fromkeys(self._free_landings()))  # it refuses a bonus throw's knock too
        values = [number(VALUES[-1], VALUES[0]) for _ in range(left)]
        for value in values:
            self.round.facts.append(chips.unseen(tuple(slots), seat, value))
            landings = one_of(spaces)
            places = [(made, self._place(at)) for at, made in landings.items()]
            slots.append(Slot(seat, value, _one_of(places)))
        # These throws can be swapped, so one order of them stands for all.
        self.round.facts += (first > second for first, second in pairwise(values))

    def _free_landings(self) -> Iterator[str]:
        """Where the other side's throws can end. The rivals' script picks each aim's outcome."""
        position, ranked = self.round.position, self._script.choices.get(Kind.OUTCOME, ())
        picked = (next((o for o in ranked if o in a), None) for a in setup.aims(position).values())
        for outcome in setup.rival_outcomes(position) if self._is_heros else picked:
            if not isinstance(outcome, Outcome) or outcome.knocks:
                raise _Illegal
            yield outcome.landing

    def _follow(self, decision: Decision, arises: Bool) -> None:
        """Bind a decision to the first legal choice that the script lists for it."""
        options, defined = decision.options, FALSE
        for choice in self._listed(decision):
            applies = options.allows(choice)
            self.round.facts.append((arises & applies & ~defined).implies(options.made(choice)))
            defined |= applies
        self.failures.append(arises & ~defined)

    def _listed(self, decision: Decision) -> Sequence[Choice]:
        if decision.kind is Kind.COOK:
            (seat,) = (seat for seat, is_it in enumerate(decision.who) if is_it is not FALSE)
            return (*self._script.meals.get(self.round.position.players[seat], ()), Meal())
        declines = (None,) if decision.kind in (Kind.CHIP, Kind.THROW) else ()
        return declines or self._script.choices.get(decision.kind, ())


def _value(yen: int) -> Num:
    if yen not in CHIP_VALUES:
        raise _Illegal
    return num(yen // HUNDRED)


def _one_of(cases: Sequence[tuple[Bool, Num]]) -> Num:
    """The number of the one case that holds."""
    return select(cases[:-1], cases[-1][1])
