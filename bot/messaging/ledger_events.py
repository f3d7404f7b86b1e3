"""The kinds of ledger entry."""

from dataclasses import dataclass

from bot.registry import Declaration, declare


@dataclass(frozen=True, slots=True)
class LedgerEvent(Declaration):
    about: str


_ABOUT = {
    "message.received": "A client's text, with what was understood.",
    "text.not_understood": "The text before this was not understood.",
    "message.sent": "The provider accepted a message. `options` are the times that it offered or asked about, "
    "and `notices` are the ids of the changes that it tells of. "
    "It is `late` if the provider took it in after we had stopped looking for it, "
    "and `restored` if it was read back from the provider after a restore.",
    "message.deferred": "A message must wait, for `reason`, until `until`.",
    "message.withheld": "A message was not sent, for `reason`.",
    "message.failed": "The provider would not take a message, or its outcome could not be learned.",
    "message.delivered": "The provider reported delivery. `message` is the `source` of the entry that sent it.",
    "message.undelivered": "The provider reported that a message which it had accepted did not arrive.",
    "consent.revoked": "An opt-out (`scope` all), or an end to marketing alone. `reason` says how it came.",
    "consent.paused": "A text may have asked for no more messages, so the bot starts none.",
    "consent.resumed": "The pause is over. `reason` says why, and `by` names staff who ended it.",
    "consent.granted": "START (`scope` all), or a yes to marketing, with the `wording` shown.",
    "hold.placed": "Seats are held until `until`.",
    "hold.extended": "The hold now lasts until `until`.",
    "hold.released": "The hold expired or was given back.",
    "booking.confirmed": "With the `price` quoted, in the currency's smallest unit.",
    "booking.cancelled": "`by` the client or the business.",
    "booking.moved": "`start` is the new time and `was` the old.",
    "booking.staff_changed": "A substitute takes the class.",
    "booking.running_late": "The client said that they are late.",
    "attendance.confirmed": "The client said that they are still coming.",
    "waitlist.joined": "With their `position`.",
    "waitlist.left": "They asked to, they booked it, they opted out, or the class was cancelled.",
    "offer.made": "A freed seat is held for them until `until`.",
    "name.saved": "The client gave their name.",
    "answer.saved": "The client answered one of the owner's questions.",
    "note.saved": "Something that the client wrote for staff, with the `reference` of any booking that it was put on. "
    "Its `kind` is 'question' if the bot had no answer to it.",
    "preference.saved": "The client asked for fewer reminders.",
    "handoff.opened": "Staff have the thread, and the bot is quiet.",
    "handoff.closed": "It was handed back, or it lapsed.",
    "staff.told": "Something that needs a person. The log has its `reason`, and never what is `filled_in`.",
    "staff.alerted": "In a staff member's own chain: they are being alerted, `about` a contact or a problem.",
    "contact.saved": "Another system set the contact's name, language or groups.",
    "problem.dismissed": "Someone dismissed a `problem` in the console.",
    "turn.failed": "A flow or an action failed, and its effects were rolled back.",
}
DECLARATIONS = [LedgerEvent(name, about) for name, about in _ABOUT.items()]


def ledger_event(name: str, about: str) -> str:
    """Declare another kind, beside the code that records it."""
    return declare(name, LedgerEvent(name, about))
