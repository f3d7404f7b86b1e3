"""What a ledger entry says about why the bot did what it did, in words for an owner."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from bot.booking.values import title_of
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
    "handoff.opened": ("Handed to staff", "warning"),
    "handoff.closed": ("Back with the bot", "good"),
    "staff.told": ("Staff were told", "warning"),
    "booking.attended": ("Came", "good"),
    "booking.no_show": ("No-show", "warning"),
    "thread.assigned": ("Assigned", "plain"),
    "thread.dealt_with": ("Dealt with", "good"),
    "turn.failed": ("The turn failed", "warning"),
}


@dataclass(frozen=True, slots=True)
class Note:
    headline: str
    details: tuple[str, ...]
    tone: Tone = "plain"
    reasons: tuple[str, ...] = ()


def note_on(entry: Entry, voice: Voice) -> Note:
    event = entry["event"]
    if event == "message.received":
        return _understanding(entry)
    if event == "message.sent":
        return Note("Reply" if entry["kind"] == "reply" else f"{entry['kind'].capitalize()} message", _origin(entry))
    headline, tone = headline_of(event)
    return Note(headline, _facts(entry, voice), tone)


def headline_of(event: str) -> tuple[str, Tone]:
    """Most read well enough by their names: "name.saved" is "Name saved"."""
    return _HEADLINES.get(event) or (in_words(event), "plain")


def in_words(name: str) -> str:
    return name.replace(".", " ").replace("_", " ").capitalize()


def _understanding(entry: Entry) -> Note:
    meaning = entry.get("intent") or entry.get("answer") or entry.get("answers")
    reasons = tuple(entry.get("reasons", ()))
    if not meaning and not entry["confidence"]:
        return Note("Not understood", (), "warning", reasons)
    headline = f"Understood: {meaning.replace('_', ' ')}" if meaning else "Understood"
    return Note(headline, (f"confidence {entry['confidence']:.0%}",), reasons=reasons)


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
    facts += [str(entry[name]) for name in ("name", "answer", "reason") if name in entry]
    if entry["event"] == "thread.assigned":
        facts.append(f"to {entry.get('to', 'nobody')}")
    if entry.get("by", "client") != "client":
        facts.append(f"by {entry['by']}")
    if "until" in entry:
        until = datetime.fromisoformat(entry["until"])
        same_day = until.date() == datetime.fromisoformat(entry["at"]).date()
        facts.append(f"until {voice.show(until.time() if same_day else until, {})}")
    return (*facts, *(_origin(entry) if entry["event"].startswith("message.") else ()))
