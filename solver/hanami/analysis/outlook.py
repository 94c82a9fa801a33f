"""What the analysis of a position has found, as data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import sqrt
from typing import Any, NamedTuple

from rules.hanami.board import Space
from rules.hanami.engine.contest import contest, gaps, touching
from rules.hanami.engine.scoring import Score, score
from rules.hanami.engine.state import State
from rules.hanami.model import Position
from rules.hanami.steps import spaces_of
from rules.hanami.tiles import Token
from solver.hanami.analysis.hands import Hands, Holding
from solver.hanami.analysis.ranking import Entry
from solver.hanami.analysis.risk import Reply, Weighing
from solver.hanami.answer import Solution
from solver.hanami.played_turn import PlayedTurn

_Z_SCORE = 1.96  # for 95% confidence


class Park(NamedTuple):
    gaps: list[Space]
    strength: Mapping[Token, Mapping[str, int]]


@dataclass(frozen=True)
class Risk:
    """How many of the next player's hands win, and with what replies."""

    winning: int
    hands: Hands
    replies: tuple[Reply, ...]

    @classmethod
    def of(cls, weighing: Weighing) -> "Risk":
        weighing.finish()
        return cls(weighing.winning.bit_count(), weighing.rival.hands, tuple(weighing.replies))

    @property
    def share(self) -> float:
        return self.winning / len(self.hands.each)

    @property
    def is_safe(self) -> bool:
        return not self.winning and not self.hands.sampled

    @property
    def margin(self) -> float:
        """For a sample, the distance to the farther end of Wilson's 95% interval."""
        share, spread = self.share, _Z_SCORE**2 / len(self.hands.each)
        half = sqrt(spread * share * (1 - share) + spread**2 / 4)
        return (abs(spread * (0.5 - share)) + half) / (1 + spread)

    @property
    def likeliest(self) -> Reply:
        return max(self.replies, key=lambda reply: reply.hands.bit_count())


@dataclass
class WeighedTurn:
    move: Solution  # any turn, or a plan
    played: PlayedTurn  # of a plan, one of its lines
    risk: Risk | None = None  # None if it ends the game, or if time ran out
    confirmed: bool = False  # by Z3

    @classmethod
    def of(cls, position: Position, entry: Entry) -> "WeighedTurn":
        turn = entry.turn
        played = PlayedTurn(position, turn.actions, turn.after, tuple(turn.contests))
        risk = Risk.of(entry.weighing) if entry.weighing else None
        return cls(Solution(turn.actions), played, risk)

    @property
    def result(self) -> str:
        if not (winners := self.played.after.winners()):
            return "open"
        return "loss" if self.played.hero not in winners else "shared" if winners[1:] else "win"

    def to_json(self) -> dict[str, Any]:
        data, risk = self.move.to_json() | {"result": self.result}, self.risk
        if self.result != "open":
            data["exact"] = True
        elif not risk:
            data |= {"risk": None, "exact": False}
        else:
            data |= {"risk": risk.share, "exact": not risk.hands.sampled}
            data |= {"margin": risk.margin} if risk.hands.sampled else {}
            data |= {"reply": reply_json(risk.likeliest)} if risk.winning else {}
        return data | {"takes": self.played.taken, "confirmed": self.confirmed}


@dataclass
class Outlook:
    """It is filled in stage by stage, so that it holds what was found if time runs out."""

    position: Position
    rival: Holding
    trying: bool  # the turns are the player's own ideas
    winnable: bool | None = None
    win: Solution | None = None  # the first solution
    threats: list[Reply] = field(default_factory=list)
    threat_risk: Risk | None = None  # if the mover changed nothing; None until all are found
    turns: list[WeighedTurn] = field(default_factory=list)
    every_turn: bool = False  # every turn that could matter was weighed
    out_of_time: bool = False
    checked: list[str] = field(default_factory=list)  # the JSON keys that Z3 has confirmed

    @property
    def standings(self) -> Score:
        return score(State(self.position).collected)

    @property
    def parks(self) -> dict[Space, Park]:
        position, found = self.position, {}
        for park in sorted(position.tokens, key=position.board.order.__getitem__):
            around = touching(position.board, position.tiles, park)
            strength = {
                token: contest(park, token, around, position.players).totals
                for token in sorted(position.tokens[park])
            }
            empty = gaps(position.board, position.tiles, park)
            found[park] = Park(sorted(empty, key=position.board.order.__getitem__), strength)
        return found

    @property
    def safe_spaces(self) -> list[Space]:
        """The spaces on which the safe turns that are listed leave a tile."""
        safe = (turn.played for turn in self.turns if turn.risk and turn.risk.is_safe)
        found = {
            space
            for played in safe
            for action in played.actions
            for space in spaces_of(action)[-1:]
            if space in played.after.tiles
        }
        return sorted(found, key=self.position.board.order.__getitem__)

    def to_json(self) -> dict[str, Any]:
        return {
            "parks": {name: park._asdict() for name, park in self.parks.items()},
            "leaders": list(self.standings.winners),
            "winnable": self.winnable,
            "threats": [reply_json(threat) for threat in self.threats],
            "turns": [turn.to_json() for turn in self.turns],
            "safe_spaces": self.safe_spaces,
            "checked": self.checked,
        }


def reply_json(reply: Reply) -> dict[str, Any]:
    return {
        "tiles": [] if reply.passes else list(map(str, reply.tiles)),
        **reply.solution.to_json(),
    }
