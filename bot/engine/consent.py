"""Opting out and back in. Flows word the confirmations, but nothing in a workspace can switch this off."""

from bot.engine import events
from bot.engine.actions import Event, OptOutHandler, Outcome, action
from bot.engine.turn import FlowError, Turn
from bot.messaging import outbox, same_person
from bot.registry import declared
from storage import contacts


def note(turn: Turn, *, scope: str, granted: bool, source: str, wording: str | None = None) -> None:
    contacts.add_consent(
        turn.db,
        turn.contact,
        at=turn.now,
        scope=scope,
        granted=granted,
        source=source,
        wording=wording,
    )
    event = "consent.granted" if granted else "consent.revoked"
    turn.record(event, scope=scope, reason=source, personal={"wording": wording} if wording else None)


def opt_out(turn: Turn, *, source: str, confirmed_by: str | None) -> None:
    """Silence everything. `confirmed_by` names who else has told the client so, if anyone."""
    contact = turn.contact
    contact.tally["opted_out_at"] = max(turn.now.timestamp(), contact.tally.get("opted_out_at", 0))
    if confirmed_by and source != same_person.OPTED_OUT:
        contact.tally["stopped_at_provider"] = True
    if contact.opted_out:
        return
    contact.opted_out, contact.marketing = True, False
    contact.tally.pop("paused", None)
    contact.profile.pop("email", None)
    note(turn, scope="all", granted=False, source=source)
    turn.lines.clear()
    outbox.withhold_waiting(turn.transaction, "opted out")
    for run in list(turn.runs):
        turn.end(run, why="opted out")
    for handler in declared(OptOutHandler).values():
        handler.run(turn)
    turn.events.clear()
    if confirmed_by:
        turn.record("message.withheld", kind="farewell", reason=f"confirmed by {confirmed_by}")
    else:
        turn.emit(Event(events.OPTED_OUT))


def follow_other_address(turn: Turn) -> None:
    """Opt them out here too, if they have from another address that has a contact of its own."""
    if not turn.contact.opted_out and same_person.refusal(turn.transaction) == same_person.OPTED_OUT:
        opt_out(turn, source=same_person.OPTED_OUT, confirmed_by="an earlier message")


def opt_in(turn: Turn, *, already_told: bool, source: str = "text") -> None:
    contact = turn.contact
    if turn.now.timestamp() < contact.tally.get("opted_out_at", 0):
        return  # A STOP that they sent later was handled first.
    resume(turn, "START" if source == "text" else source)
    contact.tally["opted_in_at"] = turn.now.timestamp()
    contact.tally.pop("stopped_at_provider", None)
    if contact.opted_out:
        contact.opted_out, contact.tally["opted_in_after"] = False, contact.entries + 1
        note(turn, scope="all", granted=True, source=source)
    turn.emit(Event(events.OPTED_IN, values={"already_told": already_told}))


def pause(turn: Turn) -> bool:
    """Start no message to a client who may have asked for none. True if they were not paused already."""
    contact = turn.contact
    if contact.opted_out:
        return False
    turn.transaction.tell_staff("may be asking not to be texted; if so, record an opt-out")
    if contact.tally.get("paused"):
        return False
    contact.tally["paused"] = turn.now.timestamp()
    turn.record(events.PAUSED)
    return True


def resume(turn: Turn, reason: str, *, by: str | None = None) -> bool:
    """True if this ended a pause. A text that was sent before the doubtful one, and handled after it, does not."""
    tally = turn.contact.tally
    if "paused" not in tally or tally["paused"] > turn.now.timestamp():
        return False
    del tally["paused"]
    turn.record("consent.resumed", reason=reason, by=by)
    # The bot asked whether to stop, and would otherwise take their next yes for the answer.
    asking = {flow.name for flow in turn.tenant.dialogue.started_by(events.PAUSED)}
    for run in [run for run in turn.runs if run.origin in asking and run is not turn.acting]:
        turn.end(run, why="the pause has ended")
    return True


@action("stopped", binding=True)
def stop_messages(turn: Turn) -> Outcome:
    """Opt the client out, as STOP does. Every flow ends, this one too."""
    opt_out(turn, source="text", confirmed_by=None)
    return Outcome("stopped")


@action("resumed")
def resume_messages(turn: Turn) -> Outcome:
    """End a pause, because the client has said that they do want texts."""
    resume(turn, "they said so")
    return Outcome("resumed")


def agreed_wording(turn: Turn) -> str:
    """The question, as the client read it, to which they have just said yes."""
    run = turn.acting
    if not (run and run.shown and turn.meaning.answer == "yes"):
        raise FlowError("recording consent must follow the client's yes to a question")
    return run.shown


@action("recorded", binding=True)
def record_marketing_consent(turn: Turn) -> Outcome:
    """Record that the client agreed to marketing, in the words of the question that they have just answered."""
    note(turn, scope="marketing", granted=True, source="text", wording=agreed_wording(turn))
    turn.contact.marketing = True
    return Outcome("recorded")


@action("recorded")
def revoke_marketing_consent(turn: Turn) -> Outcome:
    """Record that the client wants no more marketing. Messages about their own bookings go on."""
    turn.contact.marketing = False
    note(turn, scope="marketing", granted=False, source="text")
    return Outcome("recorded")
