"""The events that the engine itself raises. Flows answer them, so their wording is the owner's to edit."""

from dataclasses import dataclass
from datetime import datetime

from bot.business.phrase import Phrase
from bot.engine.actions import event
from bot.engine.run import stored_as
from nlu import Option


@stored_as("OpenQuestion")
@dataclass(frozen=True, slots=True)
class OpenQuestion:
    run: str
    title: Phrase
    when: datetime | None
    option: Option


OPTED_OUT = event("client.opted_out")
OPTED_IN = event("client.opted_in", already_told=bool)
PAUSED = event("consent.paused")
HELP_WANTED = event("help.wanted")
NOT_UNDERSTOOD = event("text.not_understood")
UNEXPECTED_ANSWER = event("answer.unexpected")
AMBIGUOUS_ANSWER = event("answer.ambiguous", questions=list[OpenQuestion], given=str)
TOPIC_RAISED = event("topic.raised", answer=Phrase)
NOTE_LEFT = event("note.left", kind=str, note=str, about=datetime)
NAME_GIVEN = event("name.given", name=str)
REQUEST_WAITING = event("request.waiting", words=str)
PHOTO_RECEIVED = event("photo.received")
TEXT_IN_DOUBT = event("text.after_restore")
ATTACHMENT_RECEIVED = event("attachment.received", kind=str)
TURN_FAILED = event("turn.failed")
UNSIGNED = event("message.unsigned")
STALE_BUTTON = event("button.stale")
HANDED_OVER = event("handoff.opened")
TEXT_HANDLED = event("text.handled", needs_person=bool)
TEXT_MISSED = event("text.missed")
TOO_LONG = event("text.too_long")
STAFF_ALERTED = event("staff.alerted", reason=str, who=str, link=str, escalated=bool)
STAFF_WARNED = event("staff.warned", problem=str, link=str)

TEXT_RECEIVED = "text.received"  # It can end a flow, but not start one.

# Each needs a flow that speaks, whatever else an owner changes.
REQUIRED = (OPTED_OUT, OPTED_IN, HELP_WANTED, NOT_UNDERSTOOD, TURN_FAILED, UNSIGNED)
