"""What a client writes for staff, kept with the booking that it is about."""

from datetime import datetime

from bot.booking.picking import upcoming
from bot.booking.reminders import AFTER_A_DEATH, NO_REMINDERS
from bot.booking.seats import CLIENT_NOTES, NOTES_AHEAD
from bot.engine.actions import Outcome, action
from bot.engine.conversation import Conversation
from storage import bookings
from storage.bookings import Booking

_LONGEST = 600  # In characters. The whole text is in the transcript.
_MOST_KEPT = 10


@action("saved")
def save_note(conversation: Conversation, note: str = "", about: datetime | None = None, kind: str = "note") -> Outcome:
    """Put `note`, or else the client's text, on the booking that they are arranging, or that starts at `about`.

    With neither, it goes on their next booking. The schedule shows it.
    """
    note, profile = (note or conversation.text or "")[:_LONGEST], conversation.contact.profile
    is_arranging = any(
        "request" in run.values and "moving" not in run.values for run in conversation.runs if run.status != "listening"
    )
    rows = [] if is_arranging and about is None else _meant(conversation, about)
    for row in rows:
        row.notes[CLIENT_NOTES] = [*row.notes.get(CLIENT_NOTES, ()), note][-_MOST_KEPT:]
        bookings.save(conversation.db, row)
    if is_arranging or not rows:
        profile[NOTES_AHEAD] = [*profile.get(NOTES_AHEAD, ()), (conversation.now.timestamp(), note)][-_MOST_KEPT:]
    conversation.record("note.saved", kind=kind, reference=rows[0].reference if rows else None, personal={"note": note})
    return Outcome("saved")


def _meant(conversation: Conversation, about: datetime | None) -> list[Booking]:
    """One day's bookings, since whoever gives the second service of a visit must know too."""
    rows, local = upcoming(conversation), conversation.business.local
    just_booked = {entry.facts.get("reference") for entry in conversation.thread.entries}
    meant = [row for row in rows if row.reference in just_booked] or [row for row in rows if row.start == about] or rows
    return [row for row in rows if local(row.start).date() == local(meant[0].start).date()]


@action("stopped", "none")
def stop_reminders(conversation: Conversation) -> Outcome:
    """Send no reminder of the bookings that the client now has, unless this text asks to make or keep one."""
    is_coming = conversation.meaning.intent in ("book", "reschedule", "keep") or conversation.meaning.answer == "yes"
    rows = [] if is_coming else upcoming(conversation)
    for row in rows:
        row.notes[NO_REMINDERS] = True
        bookings.save(conversation.db, row)
    reminded = {row.id for row in rows}
    for run in [run for run in conversation.runs if run.subject in reminded and not run.heard_at]:
        if conversation.flow_of(run, run.origin).starts.timed:
            conversation.end(run, why=AFTER_A_DEATH)
    # Nor are they asked again about a request that they had begun.
    for run in [run for run in conversation.with_status("paused") if "request" in run.values and not is_coming]:
        conversation.end(run, why=AFTER_A_DEATH)
    return Outcome("stopped" if rows else "none")
