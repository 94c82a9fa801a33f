"""The ruling of `cook`: who can cook what and who wins, with each claim checked by Z3."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from rules.english import counted, listed
from rules.errors import NoVerdict
from rules.hibachi.catalogue import catalogue
from rules.hibachi.components import RECIPES_TO_WIN, Recipe, recipe_text
from rules.hibachi.engine import chilies, lookahead
from rules.hibachi.engine.chips import chef_order
from rules.hibachi.game import GAME
from rules.hibachi.model import Position, Progress, Stage
from rules.hibachi.steps import Cook
from rules.record import Record
from rules.ruling import Event
from solver.budget import Budget
from solver.oneline.ruling import QuickRuling
from solver.solving import Crosscheck

Claim = tuple[str, object, object]  # what it is about, what is printed, and what Z3 finds


def cooking_ruling(position: Position, named: Sequence[str], budget: Budget) -> QuickRuling:
    from solver.hibachi.equivalence import differing_cook

    cooks = [_prospect(position, name) for name in chef_order(position) if name in named]
    endings = lookahead.endings(position)
    winner = lookahead.sure_winner(endings)
    meal = lookahead.sure_win(position, winner) if winner else ()
    figures = {"winner": winner, "players": [_figures(position, cook) for cook in cooks]}
    events = (*(_event(position, cook) for cook in cooks), _verdict(winner, meal, endings))
    ruling = QuickRuling(figures, events, Record(GAME, position), Crosscheck.AGREE)
    if any(position.chilies.values()):
        grounds = (*chilies.PAYING_RESTS_ON, (chilies.COOK, "any"))
        ruling = replace(ruling, rests_on=tuple(catalogue().basis(*each) for each in grounds))
    try:
        if step := differing_cook(position, budget):
            turn = replace(position, progress=Progress(Stage.COOK, player=step.player))
            doubts = (f"only one engine allows `{step.player}: {step}`",)
            record = Record(GAME, turn, (step,))
            return replace(ruling, record=record, crosscheck=Crosscheck.DISAGREE, doubts=doubts)
        for claim in _Z3Check(position, budget).claims(cooks, winner, meal, endings):
            ruling = ruling.compared(*claim)
    except NoVerdict as limit:
        return replace(ruling, crosscheck=Crosscheck.UNDECIDED, doubts=(str(limit),))
    return ruling


def _prospect(position: Position, player: str) -> lookahead.CookingOptions:
    """What `player` can cook, with a reserved recipe listed once for each copy they can pay for."""
    found = lookahead.cooking_options(position, player)
    options = tuple(
        step
        for step in found.options
        for copies in range(1, _copies(position, step) + 1)
        if chilies.can_pay(position, player, step.recipe * copies)
    )
    return replace(found, options=options)


def _copies(position: Position, step: Cook) -> int:
    held = position.reserved[step.player].count(step.recipe) if step.reserved else 1
    return min(held, RECIPES_TO_WIN)


def _figures(position: Position, cook: lookahead.CookingOptions) -> dict[str, Any]:
    options = dict.fromkeys(cook.options)
    return {
        "player": cook.player,
        "cooked": position.cooked[cook.player],
        "menu": [recipe_text(step.recipe) for step in options if not step.reserved],
        "reserved": [recipe_text(step.recipe) for step in options if step.reserved],
        "can_reach_three": bool(cook.winning),
        **({"chilies": position.chilies[cook.player]} if position.is_retail else {}),
    }


def _dishes(steps: Sequence[Cook]) -> Iterator[str]:
    for at, step in enumerate(steps):
        name, which = recipe_text(step.recipe), ("", "second ", "third ")[steps[:at].count(step)]
        yield f"their {which}reserved {name}" if step.reserved else f"{name} from the menu"


def _event(position: Position, cook: lookahead.CookingOptions) -> Event:
    dishes = listed(_dishes(cook.options)) or "nothing"
    reach = ", which is enough for a third" if cook.winning else ""
    cooked = counted(position.cooked[cook.player], "recipe")
    if held := position.chilies[cook.player]:
        needing = [step for step in dict.fromkeys(cook.options) if chilies.price(position, step)]
        details = tuple(dict.fromkeys(_with_chilies(position, step) for step in needing))
        text = f"{cook.player} has {cooked} and {chilies.in_words(held)}, and can pay for {dishes}"
        return Event(chilies.COOK, f"{text}{reach}.", details=details)
    return Event("cook", f"{cook.player} has {cooked}, and has the cards for {dishes}{reach}.")


def _with_chilies(position: Position, step: Cook) -> str:
    price, cards = chilies.in_words(chilies.price(position, step)), chilies.replaced(position, step)
    return f"{recipe_text(step.recipe)} takes {price}, for {listed(cards)}."


def _verdict(winner: str | None, meal: Sequence[Cook], endings: lookahead.Endings) -> Event:
    def describe(line: Sequence[Cook]) -> str:
        pairs = zip(line, _dishes(line), strict=True)
        return listed(f"{step.player} cooks {dish}" for step, dish in pairs)

    if winner:
        depends = "; which meal depends on what they leave on the menu"
        how = f", with {listed(_dishes(meal))}" if meal else depends
        return Event("third-recipe", f"{winner} wins, whatever the others do{how}.")
    if list(endings) == [None]:
        return Event("third-recipe", "Nobody can cook a third recipe in this round.")
    cases = (f"If {describe(line)}, {who or 'nobody'} wins." for who, line in endings.items())
    return Event("third-recipe", "Nobody can force a third recipe.", details=tuple(cases))


class _Z3Check:
    """Z3's answers about cooking, each from who wins a position altered to ask it."""

    def __init__(self, position: Position, budget: Budget) -> None:
        self.position, self.budget = position, budget
        seat = position.players.index(position.head_chef)
        self.order = position.players[seat:] + position.players[:seat]

    def claims(
        self,
        cooks: Sequence[lookahead.CookingOptions],
        winner: str | None,
        meal: Sequence[Cook],
        endings: lookahead.Endings,
    ) -> Iterator[Claim]:
        position, menu = self.position, self.position.menu
        yield "winner", winner, self.winner_if()
        named = [cook.player for cook in cooks]
        yield "order", named, [player for player in self.order if player in named]
        for cook in cooks:
            player = cook.player
            cards = [Cook(player, recipe) for recipe in dict.fromkeys(menu)]
            cards += [Cook(player, recipe, True) for recipe in position.reserved[player]]
            able = [s for at, s in enumerate(cards, 1) if self.can_pay([s] * cards[:at].count(s))]
            yield f"{player} can cook", sorted(_dishes(cook.options)), sorted(_dishes(able))
            yield f"{player} can reach three", bool(cook.winning), self.can_win_alone(player, menu)
        if winner:
            left = [recipe for recipe in dict.fromkeys(menu) if self.is_left(recipe, winner)]
            yield "a meal is sure", bool(meal), self.can_win_alone(winner, left)
            yield "that meal wins", bool(meal), self.wins_with(winner, meal, left)
        elif list(endings) == [None]:
            yield "can reach three", [], [p for p in self.order if self.can_win_alone(p, menu)]
        else:
            for who, line in endings.items():
                yield f"winner after {listed(line)}", who, self.winner_after(line)

    def winner_if(self, **changes: Any) -> str | None:
        from solver.hibachi.smt.cooking import forced_winner

        return forced_winner(replace(self.position, **changes), self.budget)

    def can_win_alone(self, player: str, menu: Sequence[Recipe], **changes: Any) -> bool:
        """Whether `player`, cooking first and alone from `menu`, gets a third recipe."""
        hands = {player: self.position.hands[player]}
        return self.winner_if(head_chef=player, hands=hands, menu=menu, **changes) == player

    def can_pay(self, meal: Sequence[Cook]) -> bool:
        """Whether the cook can make all of these in one turn, if they are there to be made."""
        player, done = meal[0].player, RECIPES_TO_WIN - len(meal)
        menu, reserved = ([s.recipe for s in meal if s.reserved == own] for own in (False, True))
        changes = {"cooked": {player: done}, "reserved": {player: reserved}}
        return done >= 0 and self.can_win_alone(player, menu, **changes)

    def is_left(self, recipe: Recipe, player: str) -> bool:
        """Whether those who cook earlier must leave it on the menu."""
        hands, cooked = {**self.position.hands, player: recipe}, {player: RECIPES_TO_WIN - 1}
        menu = [each for each in self.position.menu if each == recipe]
        return self.winner_if(hands=hands, cooked=cooked, reserved={}, menu=menu) == player

    def can_make(self, player: str, meal: Sequence[Cook], menu: Sequence[Recipe]) -> bool:
        there = [Cook(player, recipe) for recipe in menu]
        there += [Cook(player, recipe, True) for recipe in self.position.reserved[player]]
        return not meal or (Counter(meal) <= Counter(there) and self.can_pay(meal))

    def wins_with(self, player: str, meal: Sequence[Cook], menu: Sequence[Recipe]) -> bool:
        enough = self.position.cooked[player] + len(meal) == RECIPES_TO_WIN
        return enough and self.can_make(player, meal, menu)

    def winner_after(self, line: Sequence[Cook]) -> str | None:
        """Who wins if the players cook as in `line`. A line that is not legal matches nobody."""
        menu = list(self.position.menu)
        for player in self.order:
            meal = [step for step in line if step.player == player]
            if self.wins_with(player, meal, menu):
                return player
            if self.can_win_alone(player, menu) or not self.can_make(player, meal, menu):
                return f"another turn for {player}"
            for step in (step for step in meal if not step.reserved):
                menu.remove(step.recipe)
        return None
