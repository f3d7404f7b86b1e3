"""Actions for what is asked once a booking is safe: the client's name, and the owner's own questions."""

from dataclasses import dataclass

from bot.booking.values import Visit
from bot.business.phrase import Phrase
from bot.engine.actions import Outcome, action
from bot.engine.conversation import Conversation
from bot.engine.run import storable
from storage import bookings


@storable
@dataclass(frozen=True)
class OwnQuestion:
    name: str
    text: Phrase
    choices: tuple[Phrase, ...]


@action("saved")
def save_name(conversation: Conversation, name: str) -> Outcome:
    """Keep `name` as the client's."""
    name = name.title() if name.islower() else name
    conversation.contact.name = name
    conversation.note_personal(name)
    conversation.record("name.saved", personal={"name": name})
    return Outcome("saved")


@action("open", "choice", "done", provides={"question": OwnQuestion}, only={"question": ["open", "choice"]})
def next_question(conversation: Conversation, booking: Visit, asked: list[str] | None = None) -> Outcome:
    """The next of the owner's `questions:` that this booking calls for."""
    answered, asked = conversation.contact.profile.get("answers", {}), asked or []
    for name, question in conversation.business.questions.items():
        applies = not question.services or booking.service in question.services
        if applies and name not in asked and (question.when == "every booking" or name not in answered):
            own = OwnQuestion(name, question.ask, question.choices)
            return Outcome("choice" if question.choices else "open", question=own, asked=[*asked, name])
    return Outcome("done")


@action("saved")
def save_answer(conversation: Conversation, booking: Visit, question: OwnQuestion, reply: str | Phrase) -> Outcome:
    """Keep `reply` with the client, as `client.answers`, and with the booking."""
    conversation.contact.profile.setdefault("answers", {})[question.name] = str(reply)
    if row := bookings.get(conversation.db, booking.id):
        row.notes.setdefault("answers", {})[question.name] = str(reply)
        bookings.save(conversation.db, row)
    conversation.record(
        "answer.saved", question=question.name, reference=booking.reference, personal={"answer": str(reply)}
    )
    return Outcome("saved")
