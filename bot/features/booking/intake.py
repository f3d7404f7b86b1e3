"""Actions for what is asked once a booking is safe: the client's name, and the owner's own questions."""

from dataclasses import dataclass

from bot.business.phrase import Phrase
from bot.engine.action_context import ActionContext
from bot.engine.actions import Outcome, action
from bot.engine.run import stored_as
from bot.engine.turn import Turn
from bot.features.booking.values import Visit
from storage import bookings


@stored_as("OwnQuestion")
@dataclass(frozen=True)
class OwnQuestion:
    name: str
    text: Phrase
    choices: tuple[Phrase, ...]


@action("saved")
def save_name(turn: ActionContext, name: str) -> Outcome:
    """Keep `name` as the client's."""
    name = name.title() if name.islower() else name
    turn.contact.name = name
    turn.note_personal(name)
    turn.record("name.saved", personal={"name": name})
    return Outcome("saved")


@action("open", "choice", "done", provides={"question": OwnQuestion}, only={"question": ["open", "choice"]})
def next_question(turn: ActionContext, booking: Visit, asked: list[str] | None = None) -> Outcome:
    """The next of the owner's `questions:` that this booking calls for."""
    answered, asked = turn.contact.profile.get("answers", {}), asked or []
    for name, question in turn.business.questions.items():
        applies = not question.services or booking.service in question.services
        if applies and name not in asked and (question.when == "every booking" or name not in answered):
            own = OwnQuestion(name, question.ask, question.choices)
            return Outcome("choice" if question.choices else "open", question=own, asked=[*asked, name])
    return Outcome("done")


@action("saved")
def save_answer(turn: Turn, booking: Visit, question: OwnQuestion, reply: str | Phrase) -> Outcome:
    """Keep `reply` with the client, as `client.answers`, and with the booking."""
    turn.contact.profile.setdefault("answers", {})[question.name] = str(reply)
    if row := bookings.get(turn.db, booking.id):
        row.notes.setdefault("answers", {})[question.name] = str(reply)
        bookings.save(turn.db, row)
    turn.record("answer.saved", question=question.name, reference=booking.reference, personal={"answer": str(reply)})
    return Outcome("saved")
