"""An export's file name, which says whose it is and gives away nothing that the file hides."""

import re
from datetime import date

from bot.features.records.selection import Selection
from storage import contacts, ledger
from storage.contacts import Contact
from storage.database import Connection

_LONGEST_NAME = 40


def file_name(db: Connection, selection: Selection, made: date, *, masked: bool, with_texts: bool) -> str:
    """Without its ending."""
    kind = f"evidence-{selection.booking.reference}" if selection.booking else "records"
    people = [_whose(contacts.get(db, id), masked=masked) for id in selection.filter.contacts or ()]
    shown = "unmasked" if not masked else "with-texts" if with_texts else "masked"
    return "-".join([kind, *(people or ["everyone"]), shown, made.isoformat()])


def _whose(contact: Contact, *, masked: bool) -> str:
    """A masked record has the last four digits of their number, and their id."""
    if contact.address == ledger.OWN_ADDRESS:
        return "the-business"
    known_as = f"ending-{contact.address[-4:]}" if contact.address.startswith("+") else f"contact-{contact.id}"
    name = "" if masked else "-".join(re.findall(r"\w+", (contact.name or "").lower()[:_LONGEST_NAME]))
    return f"{name}-{known_as}" if name else known_as
