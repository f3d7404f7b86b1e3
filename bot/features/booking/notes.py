"""What a client writes for staff, kept with the booking that it is about."""

from datetime import datetime

from bot.engine.actions import Outcome, action
from bot.engine.turn import Turn
from bot.features.booking.picking import upcoming
from bot.features.booking.reminders import AFTER_A_DEATH, NO_REMINDERS
from bot.features.booking.seats import CLIENT_NOTES, NOTES_AHEAD
from storage import bookings
from storage.bookings import Booking

_LONGEST = 600  # In characters. The whole text is in the transcript.
_MOST_KEPT = 10


@action("saved")
def save_note(turn: Turn, note: str = "", about: datetime | None = None, kind: str = "note") -> Outcome:
    """Put `note`, or else the client's text, on the booking that they are arranging, or that starts at `about`.

    With neither, it goes on their next booking. The schedule shows it.
    """
    note, profile = (note or turn.text or "")[:_LONGEST], turn.contact.profile
    is_arranging = any(
        "request" in run.values and "moving" not in run.values for run in turn.runs if run.status != "listening"
    )
    rows = [] if is_arranging and about is None else _meant(turn, about)
    for row in rows:
        row.notes[CLIENT_NOTES] = [*row.notes.get(CLIENT_NOTES, ()), note][-_MOST_KEPT:]
        bookings.save(turn.db, row)
    if is_arranging or not rows:
        profile[NOTES_AHEAD] = [*profile.get(NOTES_AHEAD, ()), (turn.now.timestamp(), note)][-_MOST_KEPT:]
    turn.record("note.saved", kind=kind, reference=rows[0].reference if rows else None, personal={"note": note})
    return Outcome("saved")


def _meant(turn: Turn, about: datetime | None) -> list[Booking]:
    """One day's bookings, since whoever gives the second service of a visit must know too."""
    rows, local = upcoming(turn), turn.business.local
    just_booked = {entry.facts.get("reference") for entry in turn.transaction.entries}
    meant = [row for row in rows if row.reference in just_booked] or [row for row in rows if row.start == about] or rows
    return [row for row in rows if local(row.start).date() == local(meant[0].start).date()]


@action("stopped", "none")
def stop_reminders(turn: Turn) -> Outcome:
    """Send no reminder of the bookings that the client now has, unless this text asks to make or keep one."""
    is_coming = turn.meaning.intent in ("book", "reschedule", "keep") or turn.meaning.answer == "yes"
    rows = [] if is_coming else upcoming(turn)
    for row in rows:
        row.notes[NO_REMINDERS] = True
        bookings.save(turn.db, row)
    reminded = {row.id for row in rows}
    for run in [run for run in turn.runs if run.subject in reminded and not run.heard_at]:
        if turn.flow_of(run, run.origin).starts.timed:
            turn.end(run, why=AFTER_A_DEATH)
    # Nor are they asked again about a request that they had begun.
    for run in [run for run in turn.with_status("paused") if "request" in run.values and not is_coming]:
        turn.end(run, why=AFTER_A_DEATH)
    return Outcome("stopped" if rows else "none")
