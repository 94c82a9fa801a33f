"""A Hibachi puzzle for the HTML book: pick a chip and an aim, then the line for each outcome."""

from collections.abc import Iterator, Sequence

from puzzles.book.playable import Effect, Menu, Option, Piece, Place, Playable, Stage, Verdict
from puzzles.hibachi.grade.skills import hero_of
from puzzles.hibachi.pages.facts import outcome_text
from rules.drawing.marks import marks_for
from rules.drawing.svg import Svg
from rules.hibachi.components import MISS, OUT
from rules.hibachi.engine.throwing import unthrown
from rules.hibachi.model import Position
from rules.hibachi.steps import Aim
from rules.hibachi.views.picture.pieces import chip_face
from rules.hibachi.views.picture.puzzle import puzzle_diagram
from rules.hibachi.views.picture.table import Plan
from solver.hibachi.answer import Solution

# In the stock, and the names of the menus.
_THROW = "throw"
_AIM = "aim"
_LINE = "line"


def playable(
    position: Position,
    solution: Solution,
    lines: Sequence[str],
    tries: Sequence[tuple[Solution, str]],
) -> Playable:
    follow_ups = list(_line_stages(position.aims_in_force[solution.aim], lines))
    praise = (
        "That is the throw. Now show how it wins." if follow_ups else "That throw is sure to win."
    )
    verdicts = [
        Verdict([_throw_text(solution)], praise, right=True),
        *(Verdict([_throw_text(tried)], f"A good try. {why}") for tried, why in tries),
    ]
    otherwise = "That throw is not sure to win: some landing, or some reply, stops you."
    aims = [_aim(position, name, aim) for name, aim in position.aims_in_force.items()]
    ways = [Option(line, line, uses=(_LINE,)) for line in sorted(set(lines))]
    return Playable(
        ground=puzzle_diagram(position),
        overlay=Svg(),
        spots=(),
        places=list(_places(position)),
        pieces={},
        stock=[_THROW, _LINE],
        menus={
            _THROW: Menu("Pick a chip.", list(_chips(position))),
            _AIM: Menu("pick an aim.", aims),
            _LINE: Menu("Pick the line that wins.", ways),
        },
        stages=[Stage(_THROW, verdicts, otherwise), *follow_ups],
    )


def _throw_text(throw: Solution) -> str:
    return f"chip {throw.chip} with aim {throw.aim}"


def _chips(position: Position) -> Iterator[Option]:
    hero = hero_of(position)
    for value in unthrown(position, hero):
        chip = Piece(chip_face(value, marks_for(position.players)[hero]), f"{hero} {value}")
        effect = Effect(hold=chip)
        yield Option(
            f"chip {value}", f"chip {value}", chip.art, uses=(_THROW,), effect=effect, then=_AIM
        )


def _aim(position: Position, name: str, aim: Aim) -> Option:
    endings = " or ".join(f"[{outcome_text(outcome, aim.outcomes)}]" for outcome in aim.outcomes)
    landings = tuple(outcome.landing for outcome in aim.outcomes)
    label = f"{name}: {endings}" if position.aims else name
    return Option(f"with aim {name}", label, effect=Effect(drop=landings))


def _places(position: Position) -> Iterator[Place]:
    """Where a thrown chip is drawn: at each space's edge, clear of the chips that lie there."""
    plan = Plan(position.table, trays=True)
    for space in position.components.spaces:
        if space in (MISS, OUT):
            area = plan.area(space)
            yield Place(space, area.x + area.width / 2 - 16, area.y - 22, 0.85)
        else:
            x, y, radius = plan.disc(space)
            yield Place(space, x + radius * 0.6 + 12, y - radius * 0.6 - 8, 0.85)


def _line_stages(aim: Aim, lines: Sequence[str]) -> Iterator[Stage]:
    if len(set(lines)) > 1:
        for number, (outcome, line) in enumerate(zip(aim.outcomes, lines, strict=True), 1):
            landing = outcome_text(outcome, aim.outcomes)
            task = f"Case {number} of {len(lines)}. Your chip lands: {landing}."
            right = Verdict([line], f"Yes, that line wins case {number}.", right=True)
            yield Stage(_LINE, [right], "That is the line for another case.", task)
