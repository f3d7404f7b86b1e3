"""Finding a person by name or number, and the page from which their records are kept or erased."""

from flask import request

from bot.features.clients.staff_clients import search
from bot.features.records import business_chain, holds
from bot.features.records.erasure import ERASURE_MADE
from bot.features.records.errors import RecordsError
from bot.features.records.selection import contacts_called
from bot.web.console.context import Console
from bot.web.console.routes import COMPLIANCE, page
from storage import ledger
from storage.contacts import Contact

MOST_SHOWN = 30


def matching(console: Console, typed: str) -> list[Contact]:
    """Gives one more than are shown, if there are more. It records that someone saw their names."""
    with console.read() as db:
        try:
            found = list(filter(ledger.is_person, contacts_called(db, [console.business], typed)))
        except RecordsError:
            found = search(db, console.business.id, typed, MOST_SHOWN + 1)
    if found:
        console.record_view(None)
    return found


@page("/compliance/people/", COMPLIANCE)
def find_person(console: Console) -> str:
    typed = request.args.get("q", "").replace("\0", "").strip()
    found = matching(console, typed) if typed else []
    with console.read() as db:
        erasures = list(business_chain.entries(db, console.business, ERASURE_MADE))[::-1][:MOST_SHOWN]
    return console.render("compliance/people.html", typed=typed, found=found, most=MOST_SHOWN, erasures=erasures)


@page("/compliance/people/<contact>", COMPLIANCE)
def person(console: Console, contact: Contact) -> str:
    console.record_view(contact.id)
    with console.read() as db:
        covering = holds.covering(db, console.business, contact.id)
    return console.render("compliance/person.html", contact=contact, holds=covering)
