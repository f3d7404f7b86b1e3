"""Finding a client, and their page."""

from flask import request
from werkzeug import Response

from bot.business import addresses
from bot.features.booking.events import CONFIRMED
from bot.features.clients import staff_clients
from bot.features.clients.staff_clients import ADDED, LONGEST_NAME, search
from bot.features.general.client_records import records_of
from bot.web.console.context import Console, language_name
from bot.web.console.routes import FRONT_DESK, Tab, form, page, panel
from nlu import fold
from storage import clients, contacts, diary, groups, inbox, listings, waitlist
from storage.contacts import Contact
from storage.database import Connection

_MOST_SHOWN = 30
_CARRIED_TO_BOOKING = ("offering", "day", "slot")


def _booking_under_way() -> dict[str, str]:
    """Gives what was chosen on the schedule, if that is where the search began."""
    return {name: request.args[name] for name in _CARRIED_TO_BOOKING if name in request.args}


def _recent(db: Connection, business: str) -> list[Contact]:
    """Others fill what room is left, so that the list is never empty while there are clients."""
    latest = clients.with_ids(db, inbox.lately_heard_from(db, business, _MOST_SHOWN + 1, also=(ADDED, CONFIRMED)))
    return list({each.id: each for each in [*latest, *clients.everyone(db, business, _MOST_SHOWN + 1)]}.values())


@page("/clients/", FRONT_DESK, tab=Tab("Clients", 30, "clients"))
def client_list(console: Console, holder: Contact | None = None) -> str:
    """`holder` has the number that staff have just tried to give to someone else."""
    business, typed = console.business.id, request.args.get("q", "").replace("\0", "").strip()
    with console.read() as db:
        found = search(db, business, typed, _MOST_SHOWN + 1) if typed else _recent(db, business)
        referenced = listings.booking(db, business, typed.upper())
        return console.render(
            "clients.html",
            typed=typed,
            holder=holder,
            found=found[:_MOST_SHOWN],
            has_more=len(found) > _MOST_SHOWN,
            referenced=[(referenced, contacts.get(db, referenced.contact))] if referenced else [],
            booking=_booking_under_way(),
            longest_name=LONGEST_NAME,
        )


@form("/clients/", FRONT_DESK, shown_on=client_list)
def add_client(console: Console) -> Response | tuple[str, int]:
    number, name = request.form.get("number", ""), request.form.get("name", "")
    with console.read() as db:
        known = contacts.find(db, console.business.id, addresses.from_person(number, console.business.country))
    if known and known.name and fold(name) not in ("", fold(known.name)):
        console.problem = f"That number is {known.name}'s, so nobody was added. Check it, or go on with them."
        return client_list(console, known), 422
    contact = staff_clients.add_client(console.runtime, console.tenant, number, name)
    booking, news = _booking_under_way(), "was a client already" if known else "is added"
    notice = f"{console.name(contact)} {news}."
    return console.done(notice, "choose_booking" if booking else "client", contact=contact.id, **booking)


@page("/clients/<contact>", FRONT_DESK)
def client(console: Console, contact: Contact) -> str:
    with console.read() as db:
        ahead, past = diary.bookings_of(db, contact.id, console.now, _MOST_SHOWN)
        places = waitlist.of_contact(db, contact.id, console.now)
        consents = listings.consents_of(db, contact.id)[::-1][:_MOST_SHOWN]
        member_of = groups.of_contact(db, contact.id)
    return console.render(
        "client.html",
        member_of=member_of,
        contact=contact,
        ahead=ahead,
        past=past,
        places=places,
        consents=consents,
        languages=[(tag, language_name(tag)) for tag in console.business.languages],
        longest_name=LONGEST_NAME,
    )


@panel("client", order=20)
def client_records(console: Console, contact: Contact) -> str | None:
    """Shows the records that flows keep with them."""
    records = records_of(contact)
    return console.render("client_records_panel.html", records=records) if records else None


@form("/clients/<contact>/details", FRONT_DESK, shown_on=client)
def correct_client(console: Console, contact: Contact) -> Response:
    name, language = request.form.get("name", ""), request.form.get("language", "")
    console.in_turn(contact.id, staff_clients.correct_details, name=name, language=language, by=console.user.name)
    return console.done("Saved.", "client", contact=contact.id)


@form("/clients/<contact>/groups", FRONT_DESK, shown_on=client)
def group_client(console: Console, contact: Contact) -> Response:
    console.in_turn(contact.id, staff_clients.set_groups, request.form.getlist("groups"), by=console.user.name)
    return console.done("Saved.", "client", contact=contact.id)


@form("/clients/<contact>/opt-out", FRONT_DESK, shown_on=client)
def opt_client_out(console: Console, contact: Contact) -> Response:
    staff_clients.record_opt_out(console.runtime, console.tenant, contact.address)
    return _back_to_client(console, contact, "They will get no more messages unless they send START.")


@form("/clients/<contact>/end-pause", FRONT_DESK, shown_on=client)
def end_client_pause(console: Console, contact: Contact) -> Response:
    console.in_turn(contact.id, staff_clients.end_pause, by=console.user.name)
    return _back_to_client(console, contact, "They will get reminders and updates again.")


def _back_to_client(console: Console, contact: Contact, notice: str) -> Response:
    return console.done(notice, "thread" if request.form.get("on_thread") else "client", contact=contact.id)


@form("/clients/<contact>/no-marketing", FRONT_DESK, shown_on=client)
def end_client_marketing(console: Console, contact: Contact) -> Response:
    console.in_turn(contact.id, staff_clients.end_marketing)
    return console.done("They will get no more news or offers.", "client", contact=contact.id)
