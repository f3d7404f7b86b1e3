"""Compile rules to a word-level automaton, and find every match of every rule in one pass."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from nlu.pack import Rule
from nlu.patterns import GAP, Choice, is_reference
from nlu.symbols import NUMBER_SLOTS, REPORTED_LISTS, slots_of
from nlu.tokens import PAUSE

PLEASE = "<please>"
LONGEST_GAP = 5
# A longer match is never used inside another. That bounds the work even if lists in two files contain each other.
LONGEST_PART = 20

Slots = tuple[tuple[str, str], ...]
Column = dict[str, dict[int, Slots]]  # What starts at one token: by symbol, each end and the values captured.
_Path = tuple["State", int, Slots]  # A match under way: its state, the next token, and the values captured so far.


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


class Openings(dict[str, tuple[State, ...]]):
    """The states that each symbol leads to as the first of a match, in all of a language's packs.

    A common word begins dozens of patterns. Their states are merged when it is first met, so that it costs one step.
    """

    def __init__(self, roots: Iterable[State]) -> None:
        self._unmerged = _merge(roots).next

    def __missing__(self, symbol: str) -> tuple[State, ...]:
        if symbol not in self._unmerged:
            return ()
        by_role: dict[str | None, list[State]] = {}
        for state in self._unmerged[symbol]:
            by_role.setdefault(state.number_slot, []).append(state)
        self[symbol] = tuple(_merge(alike) if len(alike) > 1 else alike[0] for alike in by_role.values())
        return self[symbol]


def _merge(states: Iterable[State]) -> State:
    merged = State()
    for state in states:
        merged.number_slot = state.number_slot
        merged.after_gap += state.after_gap
        merged.completes += state.completes
        for symbol, targets in state.next.items():
            merged.next[symbol] = merged.next.get(symbol, ()) + targets
    return merged


def compile_rules(rules: Iterable[Rule], spell_out: Callable[[str], Sequence[str]]) -> State:
    """The state from which every rule begins."""
    builder, root = _Builder(spell_out), State()
    for rule in rules:
        slots = None if rule.value is None else slots_of(rule.name[1:-1], rule.value)
        for state in builder.attach((root,), rule.pattern):
            state.completes += ((rule.name, slots),)
    return root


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
    spans: list[Span] = []
    for start in reversed(range(len(columns) - 1)):
        for (name, end), slots in _matches_from(start, openings, columns).items():
            if name[0] != "<" or name in REPORTED_LISTS:
                spans.append(Span(name, start, end, slots))
    return spans


def _matches_from(start: int, openings: Openings, columns: list[Column]) -> dict[tuple[str, int], Slots]:
    """The values captured by each rule that matches, by its name and where it ends."""
    column = columns[start]
    found: dict[tuple[str, int], Slots] = {}
    walked: set[tuple[State, int]] = set()
    paths = _first_steps(openings, column)  # It grows as it is walked.
    for state, at, slots in paths:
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
                found[name, at] = captured = value or slots
                if name[0] == "<" and at - start <= LONGEST_PART:
                    column.setdefault(name, {})[at] = captured
                    for opened in openings[name]:
                        paths.append((opened, at, captured))
        if following := state.next:
            # A "please" may stand anywhere inside a phrase, so the path may also go on from its end.
            for position in (at, *columns[at][PLEASE]) if PLEASE in columns[at] else (at,):
                for symbol, ends in columns[position].items():
                    if symbol in following:
                        for end, more in ends.items():
                            for target in following[symbol]:
                                paths.append((target, end, slots + more))
        if state.after_gap:
            paths += _steps_over_a_gap(state, at, slots, columns)
    return found


def _first_steps(openings: Openings, column: Column) -> list[_Path]:
    paths = []
    for symbol, ends in column.items():
        for state in openings[symbol]:
            for end, slots in ends.items():
                paths.append((state, end, slots))
    return paths


def _steps_over_a_gap(state: State, at: int, slots: Slots, columns: list[Column]) -> Iterator[_Path]:
    for target in state.after_gap:
        for end in range(at, min(at + LONGEST_GAP + 1, len(columns))):
            yield target, end, slots
            if PAUSE in columns[end]:
                break
