"""Who is coming, and who is joining or leaving a booking."""

from collections.abc import Sequence

from nlu.automaton import Span
from nlu.chart import Chart, slot
from nlu.tokens import fold_word


def count_party(pieces: Sequence[Span]) -> tuple[int | None, tuple[str, ...]]:
    """The largest count, since "2 spots, for me and Mia" says the same thing twice."""
    names = _names(pieces)
    return max(*map(_heads, pieces), len(names)) or None, names


def named_attendees(chart: Chart) -> tuple[str, ...]:
    """Whose booking it is: the Leo of "cancel Leo" and "move Leo's massage". "Ana's class" names its teacher."""
    staff = {chart.tokens[each.start].text for each in chart.mentions_of("staff")}
    return tuple(name for name in _names(chart.tile("attendee")) if fold_word(name) not in staff)


def is_leaving(request: Span) -> bool:
    return slot(request, "leaving") is not None


def changed_party(request: Span) -> tuple[int | None, int | None]:
    """The new total, or else the difference."""
    heads = _heads(request) or 1
    if is_leaving(request):
        return None, -heads
    return (heads, None) if slot(request, "joining") is None else (None, heads)


def _names(spans: Sequence[Span]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(value for span in spans for key, value in span.slots if key == "name"))


def _heads(span: Span) -> int:
    return sum(1 if key == "name" else int(value) for key, value in span.slots if key in ("name", "count", "people"))
