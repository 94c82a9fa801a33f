"""Properties of the game, proved of one transition from any state, and so of any number."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from rules.game import game_named
from rules.hibachi.components import CHIP_VALUES, MISS, Chip, recipe_of
from rules.hibachi.model import Position
from rules.hibachi.steps import Reserve
from rules.record import Record
from solver.budget import Budget
from solver.hibachi.smt import chips
from solver.hibachi.smt.play import free
from solver.hibachi.smt.play.state import At, State, Variables, numbers
from solver.hibachi.smt.play.step_terms import StepTerms, new_step, read_step
from solver.hibachi.smt.play.transition import Transition
from solver.hibachi.smt.play.transitions import TRANSITIONS
from solver.hibachi.smt.recipes import ON_MENU
from solver.proof import Finding, Proof, Verdict
from solver.smt.proving import assuming
from solver.smt.session import Session, Values
from solver.smt.terms import FALSE, TRUE, Bool, Num, all_of, any_of, at_most, choose, total

_NAMES = ("red", "blue", "green", "black")
_RECIPES = tuple(
    recipe_of(text.split("+"))
    for text in (
        *("egg+meat+rice", "egg+meat+rice", "egg+fish+noodles"),
        *("fish+fish+onion", "broccoli+mushroom+shrimp"),
    )
)
_RECIPE_DRAWS = (At.RESERVE, At.SHOW)  # no others depend on whether the recipe deck is listed
_ORDERED_KINDS = 3


class _Bounds(NamedTuple):
    players: tuple[int, ...]
    chips: int  # for each player
    cards: int  # of one ingredient in one place
    deck: int  # if its order is known
    money: int

    def __str__(self) -> str:
        return (
            f"{' or '.join(map(str, self.players))} players with up to {self.chips} chips and "
            f"{self.money:,} yen each, {self.cards} cards of a kind in each place, a shuffled deck "
            f"or an ordered one of {self.deck} cards of {_ORDERED_KINDS} kinds, "
            f"{len(_RECIPES)} recipe cards, every option"
        )


_USUAL = _Bounds(players=(3,), chips=3, cards=3, deck=4, money=4095)
_FULL = _Bounds(players=(2, 3, 4), chips=4, cards=4, deck=5, money=65535)


class _Case(NamedTuple):
    at: At
    before: State
    step: StepTerms
    move: Transition


# A claim gives the parts that are to be proved of a transition: none, if it is not about it.
_Claim = Callable[[_Case], Iterator[Bool]]


def proofs(full: bool) -> list[Proof]:
    bounds = _FULL if full else _USUAL
    claims: dict[str, tuple[str, _Claim]] = {
        "cards-are-conserved": (
            "No step changes how many cards of an ingredient there are in all.",
            _cards_are_conserved,
        ),
        "money-is-never-negative": (
            "Money changes only by a sale's proceeds, or by a price that the buyer had in full.",
            _money_is_never_negative,
        ),
        "price-only-falls": (
            "Each offer to a player in a bowl is at a lower price than their last one there.",
            _price_only_falls,
        ),
        "one-menu-recipe": (
            "A player cooks at most one recipe from the menu in a turn.",
            _one_menu_recipe,
        ),
        "reserved-is-private": (
            "A reserved recipe stays reserved until its own player cooks it.",
            _reserved_is_private,
        ),
    }
    return [
        Proof(f"hibachi.{name}", statement, str(bounds), partial(_prove, claim, bounds))
        for name, (statement, claim) in claims.items()
    ]


def _cards_are_conserved(case: _Case) -> Iterator[Bool]:
    """For each ingredient, the places that change hold as many cards as before."""
    before, after = case.before, case.move.after
    places = [(*state.hands, state.market, state.discards, state.deck) for state in (before, after)]
    for old, new in zip(*(zip(*each, strict=True) for each in places), strict=True):
        if changed := [pair for pair in zip(old, new, strict=True) if pair[0] is not pair[1]]:
            yield total(was for was, _ in changed).eq(total(now for _, now in changed))
    if after.deck is not before.deck or after.order is not before.order:
        yield free.order_matches_deck(after)


def _money_is_never_negative(case: _Case) -> Iterator[Bool]:
    """Each payment adds up exactly. Subtraction stops at zero, so a debt would not."""
    given, to, amount = case.move.award
    for seat, (had, has) in enumerate(zip(case.before.money, case.move.after.money, strict=True)):
        paid = choose(given & to[seat] if case.at in (At.SALE, At.OFFER) else FALSE, amount, 0)
        yield has.eq(had + paid) if case.at is At.SALE else had.eq(has + paid)


def _price_only_falls(case: _Case) -> Iterator[Bool]:
    """The price is the buyer's total, which each offer to them lowers and nothing raises."""
    if case.at not in (At.SALE, At.OFFER):
        return
    for seat, is_theirs in enumerate(case.move.who):
        old, new = (
            chips.total_of(chips.pile_at(state.slots, case.before.space), seat)
            for state in (case.before, case.move.after)
        )
        offered = is_theirs if case.at is At.OFFER else FALSE
        yield offered.pick(case.move.award.amount.eq(old) & (new < old), new <= old)


def _one_menu_recipe(case: _Case) -> Iterator[Bool]:
    """A recipe leaves the menu only if none has in this turn, and that is then remembered."""
    before, after = case.before, case.move.after
    leaves = [
        old.place.eq(ON_MENU) & ~new.place.eq(ON_MENU)
        for old, new in zip(before.recipe_cards, after.recipe_cards, strict=True)
        if old.place is not new.place
    ]
    if case.at is not At.COOK:
        yield ~any_of(leaves)
        return
    used, same_turn = before.used_menu > 0, after.at.eq(At.COOK) & after.player.eq(before.player)
    yield at_most(1, [used, *leaves])
    yield (same_turn & any_of([used, *leaves])).implies(after.used_menu > 0)


def _reserved_is_private(case: _Case) -> Iterator[Bool]:
    before, after = case.before, case.move.after
    for old, new in zip(before.recipe_cards, after.recipe_cards, strict=True):
        yield all_of(
            (old.place.eq(seat) & ~new.place.eq(old.place)).implies(
                case.step.player.eq(seat) & (after.cooked[seat] > cooked)
            )
            for seat, cooked in enumerate(before.cooked)
        )


def _prove(claim: _Claim, bounds: _Bounds, budget: Budget) -> Finding:
    for variables in _all_variables(bounds):
        state, step = variables.state, new_step(variables, knocks=1)
        for at in _RECIPE_DRAWS if variables.position.recipe_deck is None else At:
            case = _Case(at, state, step, TRANSITIONS[at](variables, state, step))
            parts = [part for part in claim(case) if part is not TRUE]
            if parts and (values := _refutation(case, parts, budget)):
                play = (read_step(variables, step, values),) if values[case.move.consumes] else ()
                record = Record(game_named("hibachi"), variables.read(values), play)
                return Finding(Verdict.REFUTED, counterexample=record)
    return Finding(Verdict.PROVED)


def _refutation(case: _Case, parts: Sequence[Bool], budget: Budget) -> Values | None:
    """The least values that make some part false, or None if every part is proved.

    Z3's plain solver, given one part at a time, is many times quicker here than clauses.
    """
    at, state, step, move = case
    few_kinds = ((state.shuffled > 0) | kind.eq(0) for kind in state.deck[_ORDERED_KINDS:])
    premises = [free.valid(state, at), free.order_matches_deck(state), move.advances]
    session = assuming(Session(budget, None), *premises, free.can_be_written(step), *few_kinds)
    for part in parts:
        if session.possible(~part):
            shown: list[Bool | Num] = [*free.size_measures(state), *numbers(state), *numbers(step)]
            return session.least([*shown, move.consumes], ~part)
    return None


def _all_variables(bounds: _Bounds) -> Iterator[Variables]:
    """Variables for each number of players, with and without a listed recipe deck."""
    for players in bounds.players:
        names = _NAMES[:players]
        thrown = tuple(
            Chip(name, value) for name in names for value in CHIP_VALUES[: bounds.chips - 1]
        )
        for recipe_deck in (_RECIPES, None):
            position = Position(
                names, chips={MISS: thrown}, deck=("egg",) * bounds.deck, recipe_deck=recipe_deck
            )
            play = [Reserve(names[0], recipe) for recipe in _RECIPES]
            yield Variables(position, play, bounds.money, bounds.cards)
