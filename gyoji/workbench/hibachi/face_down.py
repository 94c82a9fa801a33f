"""Giving a `?` chip its value, when it is turned over."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from gyoji.workbench.asked import Asked, Json
from gyoji.workbench.desk import Changed
from gyoji.workbench.moment import Moment
from gyoji.workbench.texts import edited
from rules.errors import BadInput
from rules.hibachi.components import CHIP_VALUES, Chip
from rules.hibachi.engine.flow import unknown_space
from rules.hibachi.engine.log import Log
from rules.hibachi.engine.throwing import Throwing, landed
from rules.hibachi.model import Position
from rules.hibachi.steps import Step, Throw
from rules.reading.words import one_of
from rules.record import Record

_MOST_TRIED = 200  # a round has few chips, but a record can knock them without end


def hidden_chip(position: Position) -> tuple[str, Chip] | None:
    """The next chip that must be turned over, and its space."""
    space = unknown_space(position)
    return (space, next(c for c in position.chips[space] if c.value is None)) if space else None


def _turned_over(record: Record[Position, Step], hidden: Chip, value: int) -> Iterator[Json]:
    """The position and play, for each of the record's `?` chips that this one could be."""
    start, play, shown = record.position, record.play, Chip(hidden.owner, value)

    def following(space: object, steps: Sequence[Step]) -> Iterator[list[Step]]:
        """The later steps, as they are or with the knocks that could be of this chip renamed."""
        yield list(steps)
        for index, step in enumerate(steps):
            for knock in step.knocks if isinstance(step, Throw) else ():
                if isinstance(step, Throw) and (knock.chip, knock.source) == (hidden, space):
                    knocks = [replace(k, chip=shown) if k is knock else k for k in step.knocks]
                    head = [*steps[:index], replace(step, knocks=tuple(knocks))]
                    yield from (head + rest for rest in following(knock.target, steps[index + 1 :]))

    for index, step in reversed(list(enumerate(play))):
        if isinstance(step, Throw) and Chip(step.player, step.value) == hidden:
            head = [*play[:index], replace(step, value=value)]
            for rest in following(step.landing, play[index + 1 :]):
                yield {"position": start, "play": tuple(head + rest)}
    for space, chips in start.chips.items():
        if hidden in chips:
            index = chips.index(hidden)
            lying = {**start.chips, space: (*chips[:index], shown, *chips[index + 1 :])}
            for rest in following(space, play):
                yield {"position": replace(start, chips=lying), "play": tuple(rest)}


def reveal(moment: Moment[Position, Step], asked: Asked) -> Changed:
    """Write the value of the chip that is turned over where the record has its `?`."""
    if not (hidden := hidden_chip(moment.state().position)):
        raise BadInput("no chip is waiting to be turned over")
    (space, chip), record = hidden, moment.record
    value = int(one_of("chip", asked.get("value", str), list(map(str, CHIP_VALUES))))
    for fields in islice(_turned_over(record, chip, value), _MOST_TRIED):
        tried = replace(record, **fields)
        if _shows(tried, Chip(chip.owner, value), space):
            old, new = record.to_data(), tried.to_data()
            return Changed(edited(record, {key: new[key] for key in new if new[key] != old[key]}))
    raise BadInput(f"{chip.owner}'s chip on {space} cannot be the {value}")


def _shows(record: Record[Position, Step], chip: Chip, space: str) -> bool:
    """Whether the play is legal, and its last throw leaves this chip on this space."""
    throws = [number for number, step in enumerate(record.play, 1) if isinstance(step, Throw)]
    if not Moment(record).ruling.legal:
        return False
    if not throws:
        return chip in record.position.chips_on(space)
    before = Moment(record, throws[-1] - 1).state().position
    last = record.play[throws[-1] - 1]
    assert isinstance(last, Throw)
    return chip in landed(before, last, Throwing.rule, Log()).chips_on(space)
