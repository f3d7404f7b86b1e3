"""One client's thread: reading it, replying, adding notes, assigning it and handing it back."""

from flask import redirect, request, url_for
from werkzeug import Response

from bot.engine import direct
from bot.features.clients import staff_threads
from bot.features.clients.staff_threads import LONGEST_MESSAGE
from bot.features.users import access
from bot.messaging import outbox
from bot.messaging.transaction import ContactTransaction
from bot.refusal import Refusal
from bot.web.console import transcript, typed
from bot.web.console.context import Console
from bot.web.console.notes import CHANNEL_NAMES
from bot.web.console.routes import FRONT_DESK, form, page
from storage import diary, inbox, notices, users
from storage.contacts import Contact

_ENTRIES_ON_A_PAGE = 200
_BOOKINGS_SHOWN = 5


@page("/inbox/<contact>", FRONT_DESK)
def thread(console: Console, contact: Contact) -> str:
    console.record_view(contact.id)
    up_to = typed.position("up_to", contact.entries, usual=contact.entries)
    with console.read() as db:
        # Read in this order, a message that goes meanwhile is missing for a moment and is never shown twice.
        rows = [*transcript.rows_of(inbox.entries(db, contact.id, up_to=up_to, most=_ENTRIES_ON_A_PAGE), console.voice)]
        if up_to == contact.entries:
            waiting = inbox.waiting_jobs(db, contact.id, [outbox.SEND, outbox.DEFERRED])
            rows += transcript.rows_waiting(waiting, console.voice, console.now)
        transaction = ContactTransaction(db, console.business, contact, console.now)
        colleagues = [user for user in access.with_access(db, console.business.id) if user.role in FRONT_DESK]
        return console.render(
            "thread.html",
            contact=contact,
            channel=CHANNEL_NAMES.get(contact.channel) or contact.channel.capitalize(),
            rows=rows,
            up_to=up_to if up_to < contact.entries else None,
            earlier=max(up_to - _ENTRIES_ON_A_PAGE, 0),
            with_staff=transaction.with_staff,
            verdict=direct.foresee(transaction, personally=True),
            colleagues=[("", "Nobody"), *((user.id, user.name) for user in colleagues)],
            assignee=inbox.assignee(db, contact.id) or "",
            ahead=diary.bookings_of(db, contact.id, console.now, _BOOKINGS_SHOWN)[0],
            notices=notices.not_reached(db, [contact.id]),
            longest=LONGEST_MESSAGE,
        )


@page("/thread/<contact>", FRONT_DESK)
def thread_from_an_alert(console: Console, contact: Contact) -> Response:
    return redirect(url_for(".thread", contact=contact.id))


@form("/inbox/<contact>/reply", FRONT_DESK, shown_on=thread)
def reply(console: Console, contact: Contact) -> Response:
    text = request.form.get("text", "")
    verdict = staff_threads.reply(console.runtime, console.tenant, contact.id, text, by=console.user)
    goes = f"It will go {console.show(verdict.until)}, because of {verdict.reason}." if verdict.until else ""
    if "hand_back" not in request.form:
        return console.done(goes, "thread", contact=contact.id, _anchor="text")
    try:
        _finish(console, contact)
    except Refusal as error:
        return console.done(f"{goes or 'Sent.'} It was not handed back: {error}.", "thread", contact=contact.id)
    return console.done(f"{goes or 'Sent.'} The bot has the thread again.", "inbox_page")


@form("/inbox/<contact>/note", FRONT_DESK, shown_on=thread)
def add_note(console: Console, contact: Contact) -> Response:
    note = request.form.get("note", "")
    staff_threads.add_note(console.runtime, console.tenant, contact.id, note, by=console.user.name)
    return console.done("", "thread", contact=contact.id)


@form("/inbox/<contact>/assign", FRONT_DESK, shown_on=thread)
def assign_thread(console: Console, contact: Contact) -> Response:
    with console.read() as db:
        to = users.get(db, request.form.get("to", ""))
    console.in_turn(contact.id, staff_threads.assign, to, by=console.user.name)
    return console.done("", "thread", contact=contact.id)


@form("/inbox/<contact>/done", FRONT_DESK, shown_on=thread)
def finish_thread(console: Console, contact: Contact) -> Response:
    _finish(console, contact)
    return console.done(f"Done. The bot has the thread with {console.name(contact)}.", "inbox_page")


def _finish(console: Console, contact: Contact) -> None:
    read_to = typed.position("read_to", contact.entries, usual=contact.entries)
    staff_threads.finish_with(console.runtime, console.tenant, contact.id, by=console.user.name, read_to=read_to)
