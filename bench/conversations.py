"""What clients text, and what each reply must say for the turn to count."""

import itertools
import time
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from bench.businesses import CLASSES, ZONE
from bench.servers import Server

_NAMES = ("Ana Lopez", "Ben", "it's Priyanka", "Tom Okafor", "Grace")
_HELD, _BOOKED, _LISTED = "Reply Y to book", "You're booked", "2. "


class Turn(NamedTuple):
    text: str
    reply_has: str

    def check(self, reply: str) -> None:
        if self.reply_has not in reply:
            raise RuntimeError(f"the reply to {self.text!r} lacks {self.reply_has!r}: {reply!r}")


Chat = tuple[str, Sequence[Turn]]  # A client's number, and their turns.

# Valid numbers, since the gate sends to no other, and none that a bulk-inserted contact has.
_AREAS = (212, 312, 415, 503, 617, 718, 801, 818, 901, 919)
_numbers = (f"+1{area}555{line:04}" for area in _AREAS for line in range(200, 10_000))


def new_number() -> str:
    return next(_numbers)


def _day(ahead: int) -> str:
    day = datetime.now(ZONE) + timedelta(days=ahead)
    return "tomorrow" if ahead == 1 else f"{day:%A}" if ahead < 7 else f"{day:%B} {day.day}"


def _four_kinds(
    count: int, *, direct: str, vague: str, with_a_question: tuple[str, Turn], corrected: tuple[str, str]
) -> Iterator[list[Turn]]:
    """Gives a direct request, a vague one, one with a side question and one with a correction."""
    name, (request, question) = Turn(_NAMES[count % len(_NAMES)], "Thanks"), with_a_question
    yield [Turn(direct, _HELD), Turn("Y", _BOOKED), name]
    yield [Turn(vague, _LISTED), Turn("2", _HELD), Turn("Y", _BOOKED), name]
    yield [Turn(request, _HELD), question, Turn("yes please", _BOOKED), name]
    yield [*(Turn(text, _HELD) for text in corrected), Turn("y", _BOOKED), name]


def class_bookings(days: int = 13) -> Iterator[list[Turn]]:
    for count in itertools.count():
        service, ahead = CLASSES[count % len(CLASSES)], 1 + count % days
        day = _day(ahead)
        yield from _four_kinds(
            count,
            direct=f"{service} {day} 6pm",
            vague=f"Hi, do you have any {service} classes {day}?",
            with_a_question=(f"can I book {service} {day} at 7am", Turn("is there parking?", "free parking")),
            corrected=(f"{service} {day} at 7am please", f"actually make it {_day(ahead + 1)}"),
        )


def appointment_bookings() -> Iterator[list[Turn]]:
    """Each kind has hours of its own, so that no client asks for a time that is taken."""
    for count in itertools.count():
        day = _day(2 + count % 85)
        later = count // 85 % 2  # Two hours with two groomers give each kind four clients a day.
        yield from _four_kinds(
            count,
            direct=f"bath {day} {1 + later}pm",
            vague=f"Hi, can I get my dog's nails done {day} in the morning?",
            with_a_question=(f"can I book a bath {day} at {3 + later}pm", Turn("does he need his shots?", "rabies")),
            corrected=(f"bath {day} at 12pm please", f"actually make it {5 + later}pm"),
        )


def regular() -> list[Turn]:
    """Gives five turns that a known client can repeat for ever. Each time adds a booking to their history."""
    return [
        Turn(f"yoga {_day(3)} 6pm", _HELD),
        Turn("is there parking?", "free parking"),
        Turn("Y", _BOOKED),
        Turn("cancel my booking", "Reply Y"),
        Turn("Y", "Cancelled"),
    ]


def from_new_clients(conversations: Iterator[list[Turn]], count: int) -> list[Chat]:
    return [(new_number(), turns) for turns in itertools.islice(conversations, count)]


def play(server: Server, chats: Sequence[Chat], *, check: bool = True, pause: float = 0) -> int:
    """Sends one text at a time, with the clients taking turns as they would in life. Gives the number of turns."""
    for step in range(max(len(turns) for _, turns in chats)):
        for number, turns in chats:
            if step < len(turns):
                reply = server.text(number, turns[step].text).text
                if check:
                    turns[step].check(reply)
                time.sleep(pause)
    return sum(len(turns) for _, turns in chats)
