"""Compile rules to a word-level automaton, and find every match of every rule in one pass."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from nlu.pack import Rule
from nlu.patterns import GAP, Choice, is_reference
from nlu.symbols import NUMBER_SLOTS, slots_of
from nlu.tokens import PAUSE

PLEASE = "<please>"
LONGEST_GAP = 5
# No longer match is built upon, so the work at each word is bounded even if lists in two files contain each other.
LONGEST_PART = 20

Slots = tuple[tuple[str, str], ...]
Column = dict[str, dict[int, Slots]]  # What starts at one token: by symbol, each end and the values captured.


class Span(NamedTuple):
    name: str
    start: int
    end: int
    slots: Slots = ()


class State:
    __slots__ = ("after_gap", "completes", "next", "number_slot")

    def __init__(self, number_slot: str | None = None) -> None:
        self.next: dict[str, tuple[State, ...]] = {}
        self.after_gap: tuple[State, ...] = ()
        self.completes: tuple[tuple[str, Slots | None], ...] = ()
        self.number_slot = number_slot  # The role that the number just read must fit.


Openings = Mapping[str, tuple[State, ...]]


def compile_rules(rules: Iterable[Rule], spell_out: Callable[[str], Sequence[str]]) -> Openings:
    """The states that each symbol can begin."""
    builder, root = _Builder(spell_out), State()
    for rule in rules:
        slots = None if rule.value is None else slots_of(rule.name[1:-1], rule.value)
        for state in builder.attach((root,), rule.pattern):
            state.completes += ((rule.name, slots),)
    return root.next


class _Builder:
    def __init__(self, spell_out: Callable[[str], Sequence[str]]) -> None:
        self._spell_out = spell_out
        self._made: dict[tuple[tuple[State, ...], tuple[str, ...]], State] = {}

    def attach(self, states: tuple[State, ...], part: str | Choice) -> tuple[State, ...]:
        if isinstance(part, str):
            for symbol in self._spell_out(part):
                states = (self._step(states, (symbol,)),)
            return states
        ends: list[State] = []
        lone_words: list[str] = []
        for branch in part.branches:
            if len(branch) == 1 and isinstance(word := branch[0], str) and self._is_plain(word):
                lone_words.append(word)
                continue
            reached = states
            for inner in branch:
                reached = self.attach(reached, inner)
            ends += reached
        if lone_words:
            ends.append(self._step(states, tuple(dict.fromkeys(lone_words))))
        return tuple(dict.fromkeys(ends))

    def _is_plain(self, symbol: str) -> bool:
        return symbol != GAP and not _number_slot(symbol) and tuple(self._spell_out(symbol)) == (symbol,)

    def _step(self, states: tuple[State, ...], symbols: tuple[str, ...]) -> State:
        """The state that any of `symbols` leads to. Patterns that begin alike share it."""
        if made := self._made.get((states, symbols)):
            return made
        target = self._made[states, symbols] = State(_number_slot(symbols[0]))
        alone = (target,)
        for state in states:
            if symbols == (GAP,):
                state.after_gap += alone
                continue
            for symbol in ("<number>",) if target.number_slot else symbols:
                state.next[symbol] = state.next.get(symbol, ()) + alone
        return target


def _number_slot(symbol: str) -> str | None:
    return symbol[1:-1] if is_reference(symbol) and symbol[1:-1] in NUMBER_SLOTS else None


def find_spans(openings: Openings, columns: list[Column]) -> list[Span]:
    """Every match. Working from the end, each list that a pattern needs further on has already been found.

    Adds the lists' matches to `columns`, whose last must be empty.
    """
    return [span for start in reversed(range(len(columns) - 1)) for span in _spans_from(start, openings, columns)]


def _spans_from(start: int, openings: Openings, columns: list[Column]) -> Iterable[Span]:
    column = columns[start]
    found: dict[tuple[str, int], Span] = {}
    walked: set[tuple[State, int]] = set()
    paths = [
        (state, end, slots)
        for symbol, ends in column.items()
        for state in openings.get(symbol, ())
        for end, slots in ends.items()
    ]
    for state, at, slots in paths:  # Grows as it is walked.
        if role := state.number_slot:
            figure = slots[-1][1]
            if figure not in NUMBER_SLOTS[role]:
                continue
            slots = (*slots[:-1], (role, figure))
        if (state, at) in walked:
            continue
        walked.add((state, at))
        for name, value in state.completes:
            if (name, at) not in found:
                found[name, at] = span = Span(name, start, at, value or slots)
                if name[0] == "<" and at - start <= LONGEST_PART:
                    column.setdefault(name, {})[at] = span.slots
                    paths += [(opened, at, span.slots) for opened in openings.get(name, ())]
        if following := state.next:
            ahead = columns[at]
            # A "please" may stand anywhere inside a phrase.
            for here in (ahead, *(columns[end] for end in ahead[PLEASE])) if PLEASE in ahead else (ahead,):
                for symbol in here:
                    if symbol in following:
                        for end, more in here[symbol].items():
                            for target in following[symbol]:
                                paths.append((target, end, slots + more))
        for target in state.after_gap:
            for end in range(at, min(at + LONGEST_GAP + 1, len(columns))):
                paths.append((target, end, slots))
                if PAUSE in columns[end]:
                    break
    return found.values()
