"""The words of a solution page: the idea, the explanation, the hints and the winning lines."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from puzzles.hibachi.explain.bids import Bids
from puzzles.hibachi.explain.gists import LOOK_AT, Gist, gist
from puzzles.hibachi.explain.points import Fact, Point, points_of, racing_rivals
from puzzles.hibachi.explain.tries import meals_of
from puzzles.hibachi.explain.words import step_text
from puzzles.hibachi.grade.difficulty import Case, Judged, last_cards
from puzzles.hibachi.grade.skills import spaces_named
from puzzles.puzzle import EXPLANATION_WORDS, IDEA_WORDS
from rules.english import counted, listed, sentence, word_count
from rules.hibachi.components import HEAD_CHEF, RECIPES_TO_WIN, space_name
from rules.hibachi.engine import chilies
from rules.hibachi.model import Position
from solver.hibachi.explain import wording
from solver.hibachi.explain.failure_wording import risk_text
from solver.hibachi.explain.phrases import cards_text, landing_text
from solver.hibachi.explain.refutation import refutation_of
from solver.hibachi.explain.strategy import BowlOrder, Strategy, strategy_of
from solver.hibachi.policy import Kind
from solver.hibachi.search.context import cards_of

_MOST_VARIATIONS = 80
_SEE_TABLE = "The table shows what you sell and buy after each landing."
_AS_IT_IS = "win with what you have"
_NO_POINT = Gist("make every landing safe", "each must leave you the cards for your last recipe")


class _Landing(NamedTuple):
    case: Case
    points: list[Point]
    strategy: Strategy


class Lesson:
    """What a solved position has to teach."""

    def __init__(self, judged: Judged) -> None:
        self.judged = judged
        self.racing = racing_rivals(judged)
        self.meals = meals_of(case.line for case in judged.cases)
        self.landings = [_landing(judged, case) for case in judged.cases]

    @property
    def lines(self) -> tuple[str, ...]:
        """What to do after each outcome. Outcomes with one plan get the same words."""
        words: dict[object, str] = {}
        plans = (landing.strategy for landing in self.landings)
        return tuple(words.setdefault(it.main.key, _line_text(it)) for it in plans)

    @cached_property
    def _insights(self) -> dict[Fact, Gist]:
        """The most surprising point, and the best of a new kind for each landing that lacks it."""
        found, seen = dict[Fact, Gist](), set[Fact]()
        ranked = [sorted(it.points, key=self._rank) for it in self.landings if it.points]
        for points in sorted(ranked, key=lambda points: self._rank(points[0])):
            facts = {it.fact for it in points}
            fresh = (it for it in points if it.fact not in seen and not _is_routine(it))
            point = next(fresh, None) if found else points[0]
            if point and facts.isdisjoint(found):  # else it is no alternative to what is told
                found[point.fact] = gist(point, points, self.racing)
            seen |= facts
        return found

    def _rank(self, point: Point) -> tuple[bool, bool, Fact, int, bool]:
        """The most surprising come first, and of those, what this throw does."""
        case = point.bids.case
        return (
            _is_routine(point),
            point.is_won_already,
            point.fact,
            -len(case.plan.buys),
            (point.space != case.outcome.landing) != (point.fact is Fact.COVER),
        )

    def _actions(self, landing: _Landing) -> list[str]:
        """All that a landing lets the hero do, the most surprising first."""
        ranked = sorted(landing.points, key=self._rank)
        return [gist(point, ranked, self.racing).action for point in ranked]

    @cached_property
    def _alternatives(self) -> list[str]:
        """The chief insight's action, and one for each landing that allows none before it."""
        insights = [it.action for it in self._insights.values()]
        told = insights[:1]
        for actions in map(self._actions, self.landings):
            if not set(actions) & set(told):
                told += [it for it in insights if it in actions][:1] or actions[:1] or [_AS_IT_IS]
        return list(dict.fromkeys(told)) if insights else []

    @property
    def idea(self) -> str:
        first, *others = self._insights.values() or [_NO_POINT]
        frames = "one landing lets you {}; another lets you {}", "either {}, or {}"
        seconds = [it.action for it in others] + self._alternatives[1:]
        both = [] if others else _as_one(first, seconds)
        both += (frame.format(first.action, it) for it in seconds for frame in frames)
        alone = "one landing lets you " * bool(self._alternatives[1:]) + first.action
        ideas = (*both, f"{alone}: {first.reason}", alone, ": ".join(_NO_POINT))
        return sentence(next(idea for idea in ideas if word_count(idea) <= IDEA_WORDS))

    @property
    def hints(self) -> tuple[str, ...]:
        """What to look at, the idea, and the chip."""
        fact, insight = next(iter(self._insights.items()), (Fact.PURCHASE, _NO_POINT))
        chip = f"Throw the {self.judged.chip}. The aim is yours to find."
        nudge = ": ".join(insight)
        if self._alternatives[1:]:  # no aim makes sure of any one of them
            each = "one landing lets you " + "; another lets you ".join(self._alternatives)
            nudge = next(iter(_as_one(insight, self._alternatives[1:])), each)
        return LOOK_AT[Fact.DENIAL if self.racing else fact], sentence(nudge), chip

    @property
    def explanation(self) -> tuple[str, ...]:
        """What is needed, the move and why it works. Where space is short, details go first."""
        move = sentence(
            f"throw the {self.judged.chip} with aim {space_name(self.judged.solution.aim)}"
        )
        need, others = self._need(), " ".join(self._other_chips())
        if self._sure_chef:
            need += " " + sentence(self._sure_chef)
        full = self._paragraphs(lambda it: [*self._steps(it), *wording.branch_clauses(it.strategy)])
        brief = self._paragraphs(lambda it: [*self._steps(it), *_caveat(it)])
        shared = _common_start([self._steps(it)[:-1] for it in self.landings])
        always = f"{move} Wherever it lands: {' '.join(map(sentence, shared))}" if shared else move
        own = self._paragraphs(lambda it: [*self._steps(it)[len(shared) :], *_caveat(it)])
        plans = self._paragraphs(lambda it: [_plan(it), *_caveat(it)])
        versions = (
            [need, f"{move} {others}".strip(), *full],
            [need, move, *full],
            [need, move, *brief],
            [need, always, *own],
            [need, move, *plans],
            [need, move, _SEE_TABLE],
            [_SEE_TABLE],
        )
        return tuple(next(it for it in versions if word_count(*it) <= EXPLANATION_WORDS))

    def _need(self) -> str:
        """What the hero lacks for the meals that the lines cook, and who would win first."""
        position, hero = self.judged.position, self.judged.hero
        hand = Counter(position.hands[hero])
        told = (line for it in self.landings for line in it.strategy.lines)
        lacks = dict.fromkeys(
            tuple((Counter(cards_of(line.plan.meal)) - hand).elements()) for line in told
        )
        uses_chilies = any(point.fact is Fact.COVER for it in self.landings for point in it.points)
        to_cook = RECIPES_TO_WIN - position.cooked[hero]
        goal = "one more recipe" if to_cook == 1 else f"{counted(to_cook, 'recipe')} in one turn"
        if any(it.case.plan.meal.fresh for it in self.landings):
            clauses = [f"you need {goal}"]
        elif () in lacks:
            clauses = [f"you need {goal}, and already hold the cards"]
        else:
            singles = listed((lack[0] for lack in lacks if len(lack) == 1), "or")
            ways = filter(None, (singles, *(cards_text(lack) for lack in lacks if len(lack) > 1)))
            wanted, would_do = ", or else ".join(ways), last_cards(position, hero)
            if uses_chilies or to_cook > 1:
                clauses = [f"you need {goal}, and lack {wanted}"]
            elif set(would_do) - {lack[0] for lack in lacks if len(lack) == 1}:
                choice = f"{listed(would_do, 'or')} would complete one, but you play for {wanted}"
                clauses = [f"you need {goal}", choice]
            else:
                clauses = [f"you need {goal}, and play for {wanted}"]
        if uses_chilies:
            clauses.append(_chilies_held(position, hero))
        for rival in self.racing:
            cards = [
                card for card in last_cards(position, rival) if _bids_for(position, rival, card)
            ]
            threat = f"needs only {listed(cards, 'or')} to" if cards else "threatens to"
            clauses.append(f"the danger is {rival}, who {threat} win first")
        return " ".join(map(sentence, clauses))

    @cached_property
    def _sure_chef(self) -> str:
        """How the hero is head chef however the throw ends, if some landing needs it."""
        chefs = [
            (point, it.points)
            for it in self.landings
            for point in it.points
            if point.fact is Fact.CHEF
        ]
        touched = any(HEAD_CHEF in spaces_named([it.case.outcome]) for it in self.landings)
        if not chefs or touched or any(Bids(self.judged, it.case).throwers for it in self.landings):
            return ""
        if any(_contested_chef(points) for _, points in chefs):
            return ""
        orders = any(it.fact is Fact.ORDER for _, points in chefs for it in points)
        return step_text(*chefs[0]) + ", so you choose the order of the bowls" * orders

    def _other_chips(self) -> Iterator[str]:
        """Why the next chip down and the next one up fail with the winning aim."""
        search, solution = self.judged.search, self.judged.solution
        place = sorted(search.chips).index(solution.chip)
        risks = defaultdict(list)
        for chip in sorted(search.chips)[max(0, place - 1) : place + 2]:
            if refutation := refutation_of(search, chip, solution.aim, self.meals):
                risks[risk_text(refutation, chip > solution.chip)].append(chip)
        return (sentence(f"the {listed(chips, 'or')} {risk}") for risk, chips in risks.items())

    def _paragraphs(self, clauses_of: Callable[[_Landing], list[str]]) -> list[str]:
        """A paragraph for each landing. Those that would read the same share one."""
        judged, alike = self.judged, defaultdict(list)
        for landing in self.landings:
            ending = landing_text(landing.case.line.throw.choice, judged.hero, judged.outcomes)
            alike[tuple(clauses_of(landing))].append(ending)
        paragraphs = []
        for (first, *rest), endings in alike.items():
            where = ", or ".join(endings)
            if len(self.landings) == 1:
                lead = [f"the throw {where}", first]
            elif first.startswith("you") and not first.startswith("your earlier"):
                lead = [f"if the throw {where}, {first}"]
            else:  # after "if", a fact would seem to come from the landing
                lead = [f"suppose the throw {where}", first]
            paragraphs.append(" ".join(map(sentence, (*lead, *rest))))
        return paragraphs

    def _steps(self, landing: _Landing) -> list[str]:
        """One landing's points in the order of play, or its plan if no one fact is needed."""
        points = landing.points
        told = (it for it in points if not (it.fact is Fact.CHEF and self._sure_chef))
        steps = list(filter(None, (step_text(point, points) for point in told)))
        if self.racing and any(point.fact is Fact.CHEF for point in points):
            steps.append(f"you cook before {listed(self.racing)}")
        elif rival := _spoiled(points, self.racing):
            steps.insert(0, f"without that chip, {rival} cannot finish before you")
        return steps or [_plan(landing)]


def _common_start(lists: Sequence[Sequence[str]]) -> list[str]:
    alike = takewhile(lambda items: len(set(items)) == 1, zip(*lists, strict=False))
    return [items[0] for items in alike]


def _as_one(first: Gist, others: Sequence[str]) -> list[str]:
    """The landings' actions in one clause, if they differ only in the card that they end with."""
    starts, _, cards = zip(*(it.rpartition(" the ") for it in (first.action, *others)), strict=True)
    if not others or len(set(starts)) > 1 or any(" " in card for card in cards):
        return []
    return [f"{starts[0]} the {listed(cards, 'or')}, as the landing decides: {first.reason}"]


def _landing(judged: Judged, case: Case) -> _Landing:
    """Its strategy has the bowl order that the win needs, even if only a reply calls for it."""
    points, strategy = points_of(judged, case), strategy_of(case.chooser, _MOST_VARIATIONS)
    points = [_as_choice_of_cards(point, strategy) for point in points]
    line, steps = strategy.main
    if not any(isinstance(step, BowlOrder) for step in steps):
        orders = (
            BowlOrder(it.event, it.detail) for it in points if it.fact is Fact.ORDER and it.event
        )
        by_event = {it.opening if isinstance(it, BowlOrder) else it: it for it in (*steps, *orders)}
        steps = tuple(by_event[event] for event in line.events if event in by_event)
    return _Landing(case, points, replace(strategy, main=strategy.main._replace(steps=steps)))


def _as_choice_of_cards(point: Point, strategy: Strategy) -> Point:
    """A short purse, restated if it does pay for the card, and fails only to deny another too."""
    for line in (it.then.line for it in strategy.branches if point.fact is Fact.PURSE):
        is_taken = any(it.space == point.space for it in line.done(Kind.BUY, point.detail))
        instead = [card for card in line.plan.buys if card not in strategy.main.line.plan.buys]
        if is_taken and instead and point.space not in line.plan.buys:
            return replace(point, fact=Fact.EITHER_CARD, detail=(point.detail, listed(instead)))
    return point


def _is_routine(point: Point) -> bool:
    """Whether a point is a plain purchase, follows from a sale, or needs nothing of this throw."""
    case = point.bids.case
    if point.fact in (Fact.CHEF, Fact.AWARD):
        return point.is_won_already
    if point.fact in (Fact.MISS, Fact.COVER):
        return not point.detail
    if point.fact is Fact.ORDER:
        return point.space in case.plan.sells
    return point.fact is Fact.PURCHASE and len(case.plan.buys) == 1


def _contested_chef(points: Sequence[Point]) -> bool:
    """Whether the head chef space takes some reasoning, which then belongs with the landing."""
    return any(it.space == HEAD_CHEF and it.fact is not Fact.CHEF for it in points)


def _chilies_held(position: Position, hero: str) -> str:
    held, rate = position.chilies[hero], position.components.chilies_per_card
    return f"you hold {chilies.in_words(held)}, and it takes {rate} to replace a card"


def _line_text(strategy: Strategy) -> str:
    clauses = wording.plan_text(strategy), *wording.branch_clauses(strategy.of_other_meals)
    return " ".join(map(sentence, clauses))


def _plan(landing: _Landing) -> str:
    return f"you {wording.plan_text(landing.strategy)}"


def _caveat(landing: _Landing) -> list[str]:
    strategy = landing.strategy
    is_own = any(it.triggers[0][0].kind is Kind.OUTCOME for it in strategy.branches)
    cause = "other landings of that throw" if is_own else "some replies"
    return [f"{cause} call for another plan"] * bool(strategy.branches)


def _spoiled(points: Sequence[Point], racing: Sequence[str]) -> str:
    """The rival about to win whose chip has to be knocked, if there is one."""
    owners = (point.detail.chip.owner for point in points if point.fact is Fact.KNOCK)
    return next((owner for owner in owners if owner in racing), "")


def _bids_for(position: Position, rival: str, card: str) -> bool:
    return card in position.market and any(it.owner == rival for it in position.chips_on(card))
