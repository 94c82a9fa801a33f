"""Properties of the game, proved of one transition from any state, and so of any number."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from typing import NamedTuple

from rules.game import game_named
from rules.hibachi.components import (
    CHIP_VALUES,
    MISS,
    RECIPE_CARDS,
    Chip,
    Components,
    Edition,
    default_components,
    recipe_of,
)
from rules.hibachi.model import Position
from rules.hibachi.steps import Reserve
from rules.record import Record
from solver.budget import Budget
from solver.hibachi.smt import chips
from solver.hibachi.smt.chips import MISSED
from solver.hibachi.smt.play import free
from solver.hibachi.smt.play.state import At, State, Variables, numbers
from solver.hibachi.smt.play.step_terms import StepTerms, new_step, read_step
from solver.hibachi.smt.play.transition import Transition
from solver.hibachi.smt.play.transitions import TRANSITIONS
from solver.hibachi.smt.recipes import ON_MENU
from solver.proof import Finding, Proof, Verdict
from solver.smt.proving import assuming
from solver.smt.session import Session, Undetermined, Values
from solver.smt.terms import (
    FALSE,
    TRUE,
    Bool,
    Num,
    all_of,
    any_of,
    at_most,
    choose,
    count,
    larger,
    total,
)

_NAMES = ("red", "blue", "green", "black")
_RECIPES = tuple(
    recipe_of(text.split("+"))
    for text in (
        *("egg+meat+rice", "egg+meat+rice", "egg+fish+noodles"),
        *("fish+fish+onion", "broccoli+mushroom+shrimp"),
    )
)
_RECIPE_DRAWS = (At.RESERVE, At.SHOW)  # no others depend on whether the recipe deck is listed
_BY_EDITION = (At.ACTION, At.COOK, At.SHOW, At.DEAL)  # no others depend on the edition
_ORDERED_KINDS = 3


class _Bounds(NamedTuple):
    players: tuple[int, ...]
    chips: int  # for each player
    cards: int  # of one ingredient in one place
    deck: int  # if its order is known
    money: int
    retail: Components = default_components(Edition.RETAIL)

    @property
    def chilies(self) -> int:
        """The most that one player holds: all there are, and enough for a whole recipe."""
        return max(self.retail.chilies, RECIPE_CARDS * self.retail.chilies_per_card)

    def with_room_for(self, box: Components) -> "_Bounds":
        """The bounds with a box's money and retail numbers. No transition reads the rest of it."""
        ours = self.retail
        retail = replace(box, ingredients=ours.ingredients, cards=ours.cards, recipes=ours.recipes)
        money = max(self.money, box.money)
        return self._replace(money=money, retail=retail if box.edition is Edition.RETAIL else ours)

    def __str__(self) -> str:
        return (
            f"{' or '.join(map(str, self.players))} players with up to {self.chips} chips and "
            f"{self.money:,} yen each, {self.cards} cards of a kind in each place, a shuffled deck "
            f"or an ordered one of {self.deck} cards of {_ORDERED_KINDS} kinds, "
            f"{len(_RECIPES)} recipe cards, every option; both editions, the retail one with "
            f"{self.retail.chilies} chilies at {self.retail.chilies_per_card} for a card, "
            f"a menu of {self.retail.menu} and a deal of {self.retail.market}"
        )


_USUAL = _Bounds(players=(3,), chips=3, cards=3, deck=4, money=4095)
_FULL = _Bounds(players=(2, 3, 4), chips=4, cards=4, deck=5, money=65535)


class _Case(NamedTuple):
    box: Components
    at: At
    before: State
    step: StepTerms
    move: Transition


# A claim gives the parts that are to be proved of a transition: none, if it is not about it.
_Claim = Callable[[_Case], Iterator[Bool]]


def proofs(full: bool, box: Components) -> list[Proof]:
    bounds = (_FULL if full else _USUAL).with_room_for(box)
    claims: dict[str, tuple[str, _Claim]] = {
        "cards-are-conserved": (
            "No step changes how many cards of an ingredient there are in all.",
            _cards_are_conserved,
        ),
        "chilies-are-conserved": (
            "Chilies come only from the supply, for misses, and go back only in place of cards.",
            _chilies_are_conserved,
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


def _chilies_are_conserved(case: _Case) -> Iterator[Bool]:
    """The supply is the box less what is held, so it must not be overdrawn or hold any back."""
    before, after, box = case.before, case.move.after, case.box
    held = list(zip(before.chilies, after.chilies, strict=True))
    if case.at is At.COOK and box.edition is Edition.RETAIL:
        for seat, (had, has) in enumerate(held):
            due = choose(after.cooked[seat] > before.cooked[seat], RECIPE_CARDS, 0)
            cards = total(map(Num.minus, before.hands[seat], after.hands[seat]))
            yield (had + cards * box.chilies_per_card).eq(has + due * box.chilies_per_card)
    elif case.at is At.ACTION and box.edition is Edition.RETAIL:
        used_up = total(after.chilies) >= box.chilies
        yield total(after.chilies) <= larger(total(before.chilies), box.chilies)
        for seat, (had, has) in enumerate(held):
            misses = (it.place.eq(MISSED) for it in before.slots if it.owner == seat)
            earned = choose(after.at.eq(At.OPEN), count(misses), 0)
            due = choose((before.options.chili_per > 0) & (earned > 0), 1, earned)
            yield (has >= had) & (has <= had + due) & (used_up | has.eq(had + due))
    else:
        yield all_of(has.eq(had) for had, has in held)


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
        for at in _transitions(variables.position):
            case = _Case(
                variables.position.components,
                at,
                state,
                step,
                TRANSITIONS[at](variables, state, step),
            )
            parts = [part for part in claim(case) if part is not TRUE]
            if parts and (values := _refutation(case, parts, budget)):
                play = (read_step(variables, step, values),) if values[case.move.consumes] else ()
                record = Record(game_named("hibachi"), variables.read(values), play)
                return Finding(Verdict.REFUTED, counterexample=record)
    return Finding(Verdict.PROVED)


def _transitions(position: Position) -> Iterator[At]:
    """Those that are not the same as in the prototype with a listed recipe deck, or else all."""
    for at in _RECIPE_DRAWS if position.recipe_deck is None else At:
        if at in _BY_EDITION or position.components.edition is Edition.PROTOTYPE:
            yield at


def _refutation(case: _Case, parts: Sequence[Bool], budget: Budget) -> Values | None:
    """The least values that make some part false, or None if every part is proved.

    Z3's plain solver, given one part at a time, is many times quicker here than clauses.
    """
    box, at, state, step, move = case
    few_kinds = ((state.shuffled > 0) | kind.eq(0) for kind in state.deck[_ORDERED_KINDS:])
    premises = [free.valid(state, at), free.order_matches_deck(state), move.advances]
    session = assuming(Session(budget, None), *premises, free.can_be_written(step), *few_kinds)
    for part in parts:
        if session.possible(~part):
            shown: list[Bool | Num] = [*free.size_measures(state), *numbers(state), *numbers(step)]
            return session.least([*shown, move.consumes], ~part)
    moved = any_of(~had.eq(has) for had, has in zip(state.chilies, move.after.chilies, strict=True))
    if box.chilies and at in (At.ACTION, At.COOK) and not session.possible(moved):
        raise Undetermined("no chili can change hands, so the proof would say nothing of them")
    return None


def _all_variables(bounds: _Bounds) -> Iterator[Variables]:
    """Variables for each edition and number of players, with and without a listed recipe deck."""
    for box, players in product((default_components(), bounds.retail), bounds.players):
        names = _NAMES[:players]
        thrown = tuple(
            Chip(name, value) for name in names for value in CHIP_VALUES[: bounds.chips - 1]
        )
        for recipe_deck in (_RECIPES, None):
            position = Position(
                names,
                chips={MISS: thrown},
                deck=("egg",) * bounds.deck,
                recipe_deck=recipe_deck,
                components=box,
                chilies=dict.fromkeys(names, bounds.chilies),
            )
            play = [Reserve(names[0], recipe) for recipe in _RECIPES]
            yield Variables(position, play, bounds.money, bounds.cards)
