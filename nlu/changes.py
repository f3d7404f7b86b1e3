"""Tell the time that a client is giving up from the time that they want."""

from collections.abc import Sequence
from typing import NamedTuple

from nlu.automaton import Span
from nlu.chart import Chart, slot
from nlu.clock import split_range


class Change(NamedTuple):
    old: Sequence[Span]
    new: Sequence[Span]


def split_move(chart: Chart, pieces: Sequence[Span], request: Span | None) -> Change:
    """With no "to", what shares a clause with `request` names the old booking: "reschedule my 6pm"."""
    for index, piece in enumerate(pieces):
        if slot(piece, "through") is not None:  # In "move it from 6 to 7" the range is the move.
            name = "date" if piece.name == "date" else "clock"
            old, new = (piece._replace(name=name, slots=slots) for slots in split_range(piece.slots))
            return Change([*pieces[:index], old], [new, *pieces[index + 1 :]])
    markers = chart.ends("move_to")
    for index, piece in reversed(list(enumerate(pieces))):
        if piece.start in markers or piece.start + 1 in markers:  # The Spanish "a las 8" holds its own marker.
            return Change(pieces[:index], pieces[index:])
    clause_end = chart.clause[request.start] if request else 0
    given_up = [piece for piece in pieces if piece.start < clause_end and not slot(piece, "shift")]
    return Change(given_up, [piece for piece in pieces if piece.start >= clause_end or slot(piece, "shift")])


def split_absence(chart: Chart, pieces: Sequence[Span], absence: Span) -> Change:
    """In "I can't make thursday, how about friday?", the first is missed and the second offered."""
    clause_end = chart.clause[absence.start]
    turns = chart.find("question", "condition", "correction", "clock_lead")
    end = min([clause_end, *(turn.start for turn in turns if turn.start >= absence.end)])
    missed = {piece.start for piece in pieces if piece.start < end and chart.clause[piece.start] == clause_end}
    return Change(
        [each for each in pieces if each.start in missed], [each for each in pieces if each.start not in missed]
    )
