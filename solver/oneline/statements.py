"""The arguments of a one-line ruling, cut into one statement for each player.

A run of unknown words is a name, wherever it stands.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import TypeVar

from rules.english import quoted
from rules.errors import BadInput
from rules.reading.words import fold
from solver.oneline import names
from solver.oneline.words import POSSESSIVES, Grammar, Statement, Word, scan

T = TypeVar("T")


def read(
    arguments: Sequence[str], grammar: Grammar, parse: Callable[[Statement], T]
) -> list[tuple[Statement, T]]:
    """Each statement with its `parse` result. The first one carries the warnings about names."""
    texts = [" ".join(text.split()) for text in arguments]
    unquoted = len(texts) > 1 and all(text and " " not in text for text in texts)
    unquoted = unquoted and any(_is_fragment(text, grammar) for text in texts)
    texts = [" ".join(texts)] if unquoted else texts
    heads = [fold(text).split()[:2] for text in texts]
    found = []
    for typed in texts:
        text = typed.removesuffix(".") if re.search(r"\d", typed) else typed
        found += _Reader(text, scan(text, grammar), grammar, unquoted, heads).read(parse)
    named = [
        names.Name(name, statement.marked and name == statement.name, statement.typed)
        for statement, _ in found
        for name in (statement.name, *statement.mentioned)
        if name
    ]
    if named:
        found[0][0].warnings[:0] = names.warnings(named, grammar.words, grammar.example)
    return found


def _is_fragment(word: str, grammar: Grammar) -> bool:
    """Whether it cannot stand alone, as `600` in `bowl red 600 blue 100`."""
    could_lead = scan(word, grammar)[0].plain in (None, "", "x", *grammar.headings)
    return not (could_lead or word.istitle() or re.search("[:+]", word[1:]))


def by_player(found: Sequence[tuple[Statement, dict[str, T]]]) -> dict[str, dict[str, T]]:
    """Each player's facts, in the order of naming. A second statement may only add to them."""
    players: dict[str, dict[str, T]] = {}
    for statement, facts in found:
        name = next(
            (known for known in players if fold(known) == fold(statement.name)), statement.name
        )
        earlier = players.get(name)
        if earlier is not None and (not earlier or not facts or earlier.keys() & facts.keys()):
            if not name:
                raise BadInput(f"{quoted(statement.typed)} repeats what is said of the table")
            raise BadInput(f"two players are named {quoted(name)}; say all of one in one place")
        players[name] = (earlier or {}) | facts
    return players


@dataclass
class _Reader:
    text: str
    words: list[Word]
    grammar: Grammar
    unquoted: bool  # each word was an argument of its own
    heads: list[list[str]]  # the first words of every argument

    def read(self, parse: Callable[[Statement], T]) -> list[tuple[Statement, T]]:
        """The parsed statements, under the likeliest choice of names for which all parse."""
        errors = []
        for first_is_name, numbered in product((False, True), (True, False)):
            try:
                words = self._with_names(first_is_name, numbered)
                return [(statement, parse(statement)) for statement in self._statements(words)]
            except BadInput as bad:
                errors.append(bad)
        unknown = [word.typed for word in self.words[1:] if word.plain is None]
        cause = f'{errors[0]}. Write it like "{self.grammar.example}"'
        cause = names.misspelling(unknown, self.grammar.words) or cause
        raise BadInput(f"in {quoted(self.text)}: {cause}")

    def _with_names(self, first_is_name: bool, numbered: bool) -> list[Word]:
        """The words, with each name as one, whose plain form is `@`, or `@:` before a colon."""
        words, found, at = self.words, list[Word](), 0
        while at < len(words):
            word, end = words[at], at + 1
            colon = end < len(words) and words[end].plain == ":"
            if at == 0 and (marked := self._marked_name()):
                end = marked
            elif (
                word.plain is None
                or (at == 0 and first_is_name and names.could_be_one(word.typed, word.plain))
                or (word.plain == "" and colon and found[-1:] and found[-1].plain == ",")
            ):
                end = self._end_of_name(at, numbered)
                while found and found[-1].plain == "" and _starts_name(found[-1], word):
                    word = found.pop()
            else:
                found.append(word)
                at = end
                continue
            colon = next((w.plain for w in words[end:] if w.plain != ""), "") == ":"
            typed = self.text[word.start : words[end - 1].end]
            found.append(Word("@:" if colon else "@", typed, word.start, words[end - 1].end))
            at = end
        return [word for word in found if word.plain not in ("", ":")]

    def _marked_name(self) -> int:
        """How many words before a colon are a name, even if they are the game's: `Anna Rice:`."""
        forms = [word.plain for word in self.words]
        end = next((forms.index(mark) for mark in ":=" if mark in forms), 0)
        if end == 1 or (end and forms[0] is None and " " not in self.text[: self.words[end].start]):
            leads = forms[0] in self.grammar.headings or re.match(self.grammar.link, str(forms[0]))
            return 0 if leads and None in forms[end:] else end  # as in `reserve: red 300`
        is_name = end > 1 and all(
            word.plain not in self.grammar.amounts
            and (
                word.plain is None
                or word.typed[0].isupper()
                or (at < end - 1) == _fits_inside_name(word)
            )
            and (word.plain is None or at < end - 1 or not word.typed.islower())
            for at, word in enumerate(self.words[:end])
        )
        return end if is_name else 0

    def _end_of_name(self, start: int, numbered: bool) -> int:
        words, end = self.words, start + 1
        for at, word in enumerate(words[end:], end):
            stem = self.text[words[start].start : words[end - 1].end]
            if word.plain is None:
                end = at + 1
            elif at == end and numbered and word.plain not in self.grammar.amounts:
                end += names.continues(stem, word.typed, word.plain, self.heads)
            if word.typed == ")" and "(" in stem:
                end = at + 1
            is_whole = start > 0 or fold(stem) in names.COLOURS
            apart = fold(word.typed) in (";、),/" if is_whole else ";、)")
            if end <= at and (apart or not (_fits_inside_name(word) or word.plain == "+")):
                break
        return end

    def _statements(self, words: list[Word]) -> list[Statement]:
        """The words, split at each heading and at each name that is not merely mentioned."""
        grammar, groups = self.grammar, [list[Word]()]
        for at, word in enumerate(words):
            group, before = groups[-1], self.text[: word.start].split()[-1:]
            colon = self.text[word.end :].lstrip().startswith(":")
            if _is_name(word):
                if re.search(rf"(?:{grammar.link})$", " ".join(str(w.plain) for w in group)):
                    word = word._replace(plain="@0")
                elif any(map(_is_name, group)):
                    cut = self._split_point(group, word)
                    groups[-1:] = [group[:cut], group[cut:]]
            elif (
                word.plain in grammar.headings
                and before not in (["on"], ["in"], ["is"], ["the"])
                and (self.unquoted or colon or (at == 0 and word.plain not in grammar.adjectives))
                and any(map(_is_name, words[at + 1 : at + 2]))
            ):
                groups += [[word], []]
                continue
            groups[-1].append(word)
        groups = [group for group in groups if any(word.plain != "," for word in group)]
        subjects = [word for group in groups for word in group if _is_name(word)]
        return [self._statement(group, subjects) for group in groups or [[]]]

    def _split_point(self, group: list[Word], following: Word) -> int:
        """The index in `group` at which the statement about the name `following` begins."""
        forms = [str(word.plain) for word in group]
        name = next(at for at, word in enumerate(group) if _is_name(word))
        commas = [at for at, form in enumerate(forms) if form == "," and at > name]
        if any(map(str.isdigit, forms[:name])):
            return commas[0] if commas else name + 1
        if commas and set(forms[commas[-1] + 1 :]) <= set(self.grammar.adjectives):
            return commas[-1]
        if commas and following.plain == "@" and not self.unquoted:
            part = self.text[group[commas[-1] + 1].start : following.start].strip()
            whose = f"{quoted(group[name].typed)} or of {quoted(following.typed)}"
            raise BadInput(f"{quoted(part)} could be said of {whose}; put each name first")
        return len(group)

    def _statement(self, group: list[Word], subjects: list[Word]) -> Statement:
        whole = len(subjects) < 2 and (subjects[0] in group if subjects else True)
        statement = Statement(
            self.text if whole else self.text[group[0].start : group[-1].end].strip(",; ")
        )
        for at, word in enumerate(group):
            if word.plain == "@0":
                statement.text += f"@{len(statement.mentioned)} "
                statement.mentioned.append(names.tidied(word.typed))
            elif not _is_name(word):
                statement.text += f"{word.plain} "
            else:
                statement.name, statement.marked = names.tidied(word.typed), word.plain == "@:"
                counted = [any(str(w.plain).isdigit() for w in s) for s in (group[:at], group[at:])]
                if all(counted):
                    raise BadInput(f"there are amounts on both sides of {quoted(statement.name)}")
                if len(statement.name) == 1 and re.search(r"(?i)(?:[,;] |\d )a ", self.text):
                    raise BadInput("`a` could be a player or an article; for a player, write `a:`")
                if (
                    self.unquoted
                    and " " in statement.name
                    and not names.is_numbered(statement.name)
                ):
                    raise BadInput(
                        f"{quoted(statement.name)} could be one player or two; use quotes"
                    )
                if word != subjects[0] and not statement.marked:
                    self._check_later_name(statement, group[: at + 2], subjects[0])
        return statement

    def _check_later_name(self, statement: Statement, start: list[Word], first: Word) -> None:
        """Raise `BadInput` unless a name after the first is surely a player, not a typo."""
        name, elsewhere = fold(statement.name), [head[0] for head in self.heads if head]
        if name in (*names.COLOURS, *elsewhere) or names.is_numbered(name):
            return
        after_comma = not _is_name(start[0]) or first.start > self.words[0].start
        set_apart = self.unquoted or (after_comma and start[-1].plain not in (",", "@"))
        first_is_plain = first.typed.islower() and first.typed not in names.COLOURS
        like_first = not statement.name.islower() or (first_is_plain and first.plain == "@")
        if not (set_apart and like_first) or names.misspelling([name], self.grammar.words):
            raise BadInput(
                f"{quoted(statement.name)} is an unknown word, or else another player, "
                f"who would be written {quoted(statement.name + ':')}"
            )
        statement.notes.append(f"{quoted(statement.name)} is read as a player's name.")


def _is_name(word: Word) -> bool:
    return word.plain in ("@", "@:")


def _fits_inside_name(word: Word) -> bool:
    """Whether it can stand inside a name, as in `Queen of Hearts`."""
    return word.plain in ("", ",")


def _starts_name(word: Word, name: Word) -> bool:
    """Whether a filler begins the name, as in `An Nguyen` or `my team` but not `The Blue`."""
    return fold(name.typed) not in names.COLOURS and (
        word.typed[0].isupper() or bool(re.fullmatch(POSSESSIVES, word.typed))
    )
