"""What a ledger entry says about why the bot did what it did, in words for an owner."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from bot.features.booking.values import title_of
from bot.messaging.wording import Voice

Entry = Mapping[str, Any]
Tone = Literal["plain", "good", "warning"]

CHANNEL_NAMES = {"sms": "SMS", "whatsapp": "WhatsApp", "slack": "Slack", "email": "Email"}

_HEADLINES: dict[str, tuple[str, Tone]] = {
    "hold.placed": ("Held", "good"),
    "hold.extended": ("Hold extended", "good"),
    "hold.released": ("Hold released", "warning"),
    "booking.confirmed": ("Booked", "good"),
    "booking.moved": ("Booking moved", "good"),
    "booking.cancelled": ("Booking cancelled", "warning"),
    "waitlist.joined": ("Joined the waitlist", "good"),
    "offer.made": ("Offered a freed place", "good"),
    "message.deferred": ("Message put off", "warning"),
    "message.withheld": ("Message withheld", "warning"),
    "message.failed": ("Message failed", "warning"),
    "message.undelivered": ("Message not delivered", "warning"),
    "consent.revoked": ("Opted out", "warning"),
    "consent.granted": ("Opted in", "good"),
    "consent.paused": ("Texts paused: they may have asked to stop", "warning"),
    "consent.resumed": ("Texts resumed", "good"),
    "note.saved": ("Note kept for staff", "good"),
    "handoff.opened": ("Handed to staff", "warning"),
    "handoff.closed": ("Back with the bot", "good"),
    "staff.told": ("Staff were told", "warning"),
    "booking.attended": ("Came", "good"),
    "booking.no_show": ("No-show", "warning"),
    "booking.unmarked": ("Mark cleared", "plain"),
    "thread.assigned": ("Assigned", "plain"),
    "thread.dealt_with": ("Dealt with", "good"),
    "turn.failed": ("The turn failed", "warning"),
}

_ACTS = {
    "book": "asks to book",
    "detail": "adds a wish",
    "limit": "rules out a time",
    "correct": "changes the request",
    "more": "asks for other options",
    "withdraw": "drops the request",
    "move": "asks to move a booking",
    "cant": "cannot come",
    "cancel": "asks to cancel",
    "keep": "keeps a booking",
    "late": "is late or on the way",
    "party": "changes how many are coming",
    "waitlist": "asks for the waitlist",
    "yes": "says yes",
    "no": "says no",
    "unsure": "is not sure yet",
    "price": "asks the price or length",
    "hours": "asks when you are open",
    "address": "asks where you are",
    "timetable": "asks what is on",
    "my_bookings": "asks about their bookings",
    "policy": "asks about the cancellation policy",
    "parking": "asks about parking",
    "question": "asks a question",
    "note": "leaves a note",
    "complaint": "complains",
    "grief": "tells of a death",
    "human": "asks for a person",
    "stop": "may want no more texts",
    "fewer": "asks for fewer texts",
    "reason": "gives background",
    "name": "gives their name",
    "chat": "makes small talk",
    "other": "is about something else",
}
_OUTCOMES = {"small talk": "nothing to do"}


@dataclass(frozen=True, slots=True)
class Clause:
    text: str
    act: str
    outcome: str


@dataclass(frozen=True, slots=True)
class Note:
    headline: str
    details: tuple[str, ...]
    tone: Tone = "plain"
    reasons: tuple[str, ...] = ()
    clauses: tuple[Clause, ...] = ()


def note_on(entry: Entry, voice: Voice) -> Note:
    event = entry["event"]
    if event == "message.received":
        return _understanding(entry)
    if event == "message.sent":
        return Note("Reply" if entry["kind"] == "reply" else f"{entry['kind'].capitalize()} message", _origin(entry))
    headline, tone = headline_of(event)
    return Note(headline, _facts(entry, voice), tone)


def headline_of(event: str) -> tuple[str, Tone]:
    """Most events read well enough by their names: "name.saved" is "Name saved"."""
    return _HEADLINES.get(event) or (in_words(event), "plain")


def in_words(name: str) -> str:
    return name.replace(".", " ").replace("_", " ").capitalize()


def _understanding(entry: Entry) -> Note:
    meaning = entry.get("intent") or entry.get("answer") or entry.get("answers")
    reasons, clauses = tuple(entry.get("reasons", ())), clauses_of(entry)
    outcomes = {each["outcome"] for each in entry.get("clauses", ())}
    if not meaning and outcomes.isdisjoint(("acted on", "answered")):
        if "passed to staff" in outcomes:
            return Note("Passed to staff", (), "plain", reasons, clauses)
        if "not understood" in outcomes or not entry["confidence"]:
            return Note("Not understood", (), "warning", reasons, clauses)
    headline = f"Understood: {meaning.replace('_', ' ')}" if meaning else "Understood"
    return Note(headline, (f"confidence {entry['confidence']:.0%}",), "plain", reasons, clauses)


def clauses_of(entry: Entry) -> tuple[Clause, ...]:
    return tuple(_clause(**each) for each in entry.get("clauses", ()))


def _clause(text: str, act: str, outcome: str) -> Clause:
    """An act that is not listed is the name of an intent, such as "how_to_pay"."""
    return Clause(text, _ACTS.get(act) or in_words(act).lower(), _OUTCOMES.get(outcome, outcome))


def reason_in(entry: Entry) -> str:
    """Gives the reason with what a flow filled in for staff, for as long as the ledger keeps that."""
    return str(entry.get("filled_in") or entry.get("reason", ""))


def _origin(entry: Entry) -> tuple[str, ...]:
    return tuple(f"{name} {entry[name]}" for name in ("flow", "step") if name in entry)


def _facts(entry: Entry, voice: Voice) -> tuple[str, ...]:
    facts = []
    if "service" in entry:
        facts.append(voice.show(title_of(voice.business, entry["service"], entry.get("variant")), {}))
    if "start" in entry:
        facts.append(voice.show(datetime.fromisoformat(entry["start"]), {}))
    if entry.get("seats", 1) > 1:
        facts.append(f"{entry['seats']} places")
    if entry.get("scope") == "marketing":
        facts.append("marketing")
    if "position" in entry:
        facts.append(f"number {entry['position']} in line")
    facts += [str(entry[name]) for name in ("name", "answer") if name in entry]
    if "reason" in entry:
        facts.append(reason_in(entry))
    if entry["event"] == "note.saved":
        facts.append(f"on booking {entry['reference']}" if "reference" in entry else "with no booking yet")
    if entry["event"] == "thread.assigned":
        facts.append(f"to {entry.get('to', 'nobody')}")
    if entry.get("by", "client") != "client":
        facts.append(f"by {entry['by']}")
    if "until" in entry:
        until = datetime.fromisoformat(entry["until"])
        same_day = until.date() == datetime.fromisoformat(entry["at"]).date()
        facts.append(f"until {voice.show(until.time() if same_day else until, {})}")
    return (*facts, *(_origin(entry) if entry["event"].startswith("message.") else ()))
