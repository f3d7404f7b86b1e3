"""Ready-made phrases, such as `hold.summary`. Python picks the pieces, and flows/pages/phrases.yaml has their words."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from bot.messaging.pages import sentences_of


@dataclass(frozen=True, slots=True)
class ReadyPhrase:
    """Pieces that are worded one after another, once the reader's language is known."""

    pieces: Sequence[object]
    values: Mapping[str, object] = field(default_factory=dict)


def phrase(name: str, *, after: str = "", **values: object) -> ReadyPhrase:
    """`after` is the space or comma that joins it to the words before it."""
    return ReadyPhrase((after, sentences_of("phrases")[name]), values)


def all_of(separator: str, pieces: Iterable[object]) -> ReadyPhrase:
    """Empty pieces are left out, so one can be written as `condition and piece`."""
    separated = [each for piece in pieces if piece for each in (separator, piece)]
    return ReadyPhrase(separated[1:])


def as_credits(count: int | None) -> ReadyPhrase | str:
    return ReadyPhrase([sentences_of("booking")["credits"]], {"count": count}) if count else ""


def later_dates(bookings: Sequence[Any]) -> ReadyPhrase | str:
    """What follows the first date of several that were booked together."""
    if bookings and bookings[0].series:
        return phrase("every_week", after=", ")
    if len(bookings) > 1:
        return phrase("second_date" if len(bookings) == 2 else "more_dates", after=" ", bookings=bookings)
    return ""
