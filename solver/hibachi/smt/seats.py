"""A choice of player as terms, chef order, and who has the highest total."""

from collections.abc import Iterable, Sequence

from solver.smt.terms import FALSE, Bool, Num, all_of, any_of, choose, num, select

Who = tuple[Bool, ...]  # a flag for each seat. One holds, or none for nobody.


def seated(seat: Num | int, players: int) -> Who:
    return tuple(num(seat).eq(index) for index in range(players))


def of(who: Who, values: Sequence[Num | int]) -> Num:
    """The chosen player's value, or 0 if nobody is chosen."""
    return select(zip(who, values, strict=True))


def with_value(who: Who, values: Sequence[Num], new: Num) -> tuple[Num, ...]:
    """The values, with the chosen one replaced by `new`."""
    return tuple(choose(is_it, new, old) for is_it, old in zip(who, values, strict=True))


def seat_of(who: Who) -> Num:
    return of(who, range(len(who)))


def holds_for(who: Who, flags: Sequence[Bool]) -> Bool:
    return any_of(is_it & flag for is_it, flag in zip(who, flags, strict=True))


def only_if(condition: Bool, who: Who) -> Who:
    return tuple(condition & is_it for is_it in who)


def clockwise(who: Who, seats: int = 1) -> Who:
    return tuple(who[(index - seats) % len(who)] for index in range(len(who)))


def chef_order(chef: Who, seat: int, other: int) -> Bool:
    """Whether `seat` comes before `other`, going clockwise from the head chef."""
    players = len(chef)
    return any_of(
        is_chef
        for start, is_chef in enumerate(chef)
        if (seat - start) % players < (other - start) % players
    )


def first_of(chef: Who, candidates: Sequence[Bool]) -> Who:
    """The first candidate in chef order."""
    return tuple(
        stands
        & ~any_of(rival & chef_order(chef, other, seat) for other, rival in enumerate(candidates))
        for seat, stands in enumerate(candidates)
    )


def leader(chef: Who, totals: Sequence[Num]) -> Who:
    """Who has the highest total above zero, with ties in chef order."""
    return first_of(
        chef, [(mine > 0) & all_of(mine >= other for other in totals) for mine in totals]
    )


def first_only(flags: Iterable[Bool]) -> tuple[Bool, ...]:
    """The same flags, with all but the first that holds turned off."""
    firsts, earlier = [], FALSE
    for flag in flags:
        firsts.append(flag & ~earlier)
        earlier |= flag
    return tuple(firsts)
