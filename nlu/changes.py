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
    if (first := _first_new_piece(chart, pieces)) is not None:
        return Change(pieces[:first], pieces[first:])
    clause_end = chart.clause[request.start] if request else 0
    given_up = [piece for piece in pieces if piece.start < clause_end and not slot(piece, "shift")]
    return Change(given_up, [piece for piece in pieces if piece.start >= clause_end or slot(piece, "shift")])


def _first_new_piece(chart: Chart, pieces: Sequence[Span]) -> int | None:
    amended = min(chart.starts("amendment"), default=len(chart.tokens))
    markers = chart.ends("move_to") | chart.ends("same_time")
    markers |= {every.end for every in chart.find("every") if every.start in markers}
    # The Spanish "a las 8" holds its own marker.
    marked = [piece.start in markers or piece.start + 1 in markers for piece in pieces]
    for index, piece in reversed(list(enumerate(pieces))):
        follows_new_day = index and marked[index - 1] and pieces[index - 1].end == piece.start  # "Al viernes a las 8"
        if marked[index] and not follows_new_day:
            return min(index, sum(each.start < amended for each in pieces))
    if new_services := [each.start for each in chart.mentions_of("service") if each.start in markers]:
        return sum(each.start < new_services[-1] for each in pieces)  # "Move it to pilates saturday"
    return None


def split_absence(chart: Chart, pieces: Sequence[Span], absence: Span) -> Change:
    """In "I can't make thursday, how about friday?", the first is missed and the second offered."""
    clause_end = chart.clause[absence.start]
    # The "make it" and "to" of "can't make it to my class" lead to no new time.
    starts = {piece.start for piece in pieces}
    leads = [lead for lead in chart.find("clock_lead") if lead.end in starts and lead.start > absence.end + 1]
    turns = [*chart.find("question", "condition", "correction"), *leads]
    end = min([clause_end, *(turn.start for turn in turns if turn.start >= absence.end)])
    missed = [piece for piece in pieces if piece.start < end and chart.clause[piece.start] == clause_end]
    return Change(missed, [piece for piece in pieces if piece not in missed])
