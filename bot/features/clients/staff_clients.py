"""Finding a client, adding one, and correcting what is known of them."""

import re
import unicodedata
from collections.abc import Collection

from bot.business import addresses
from bot.business.letters import spellings_of
from bot.engine import consent
from bot.engine.action_context import ActionContext
from bot.engine.tenant import Tenant
from bot.engine.turn import Turn
from bot.features.booking.intake import save_name
from bot.features.general.groups import JOINED, LEFT
from bot.messaging.ledger_events import ledger_event
from bot.refusal import Refusal
from bot.runtime.runtime import Runtime
from bot.runtime.staff_turns import in_turn_at
from storage import clients, groups
from storage.contacts import Contact
from storage.database import Connection

ADDED = ledger_event("contact.added", "Staff added the client, who had no record before.")
LONGEST_NAME = 80

_FEWEST_DIGITS = 3


def search(db: Connection, business: str, typed: str, most: int) -> list[Contact]:
    """Finds clients by part of a number or address, or by parts of a name, whatever its case and accents."""
    digits = re.sub(r"\D", "", typed)
    if len(digits) >= _FEWEST_DIGITS and not re.search(r"[^\d\s()+./-]", typed):
        # A number as it is dialled at home may begin with a 0 that its full form lacks.
        return clients.with_ids(db, clients.addresses_containing(db, business, digits.removeprefix("0"), most))
    if "@" in typed:
        return clients.with_ids(db, clients.addresses_containing(db, business, typed.strip(), most))
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", typed[:LONGEST_NAME]))
    spelled = [[spellings_of(letter) for letter in word] for word in words]
    return clients.with_ids(db, clients.names_containing(db, business, spelled, most)) if words else []


def add_client(runtime: Runtime, tenant: Tenant, number: str, name: str) -> Contact:
    """Someone who is already known keeps their name."""
    address, name = addresses.from_person(number, tenant.business.country), _checked(name)
    if address in (tenant.business.phone, tenant.business.whatsapp):
        raise Refusal("that is the business's own number. Give the client's")

    def name_them(turn: Turn) -> Contact:
        if not turn.contact.entries:
            turn.record(ADDED)
        if name and not turn.contact.name:
            save_name(turn, name)
        return turn.contact

    return in_turn_at(runtime, tenant, address, name_them)


def correct_details(turn: ActionContext, *, name: str, language: str, by: str) -> None:
    """An empty name leaves theirs as it is."""
    name, languages = _checked(name), turn.business.languages
    if language not in languages:
        raise Refusal(f"choose one of the business's languages: {', '.join(languages)}")
    if name and name != turn.contact.name:
        save_name(turn, name)
    if language != turn.language:
        turn.contact.language, turn.contact.profile["chose_language"] = language, True
        turn.record("preference.saved", language=language, by=by)


def set_groups(turn: Turn, names: Collection[str], *, by: str) -> None:
    """Being in a group is no consent to marketing."""
    if unknown := set(names) - turn.business.groups.keys():
        raise Refusal(f"there is no group '{min(unknown)}'")
    before = set(groups.of_contact(turn.db, turn.contact.id))
    groups.set_for(turn.db, turn.business.id, turn.contact.id, names)
    for name in sorted(before ^ set(names)):
        turn.record(LEFT if name in before else JOINED, group=name, by=by)


def _checked(name: str) -> str:
    name = " ".join(name.split())
    if len(name) > LONGEST_NAME:
        raise Refusal(f"a name has at most {LONGEST_NAME} letters")
    return name


def record_opt_out(runtime: Runtime, tenant: Tenant, address: str) -> None:
    in_turn_at(runtime, tenant, address, lambda turn: consent.opt_out(turn, source="spoken", confirmed_by="staff"))


def end_pause(turn: Turn, *, by: str) -> None:
    """Resumes texts to a client who has told staff that they do want them. It never undoes an opt-out."""
    if turn.contact.opted_out:
        raise Refusal("they have opted out, and only they can undo it")
    if not consent.resume(turn, "they told staff that they want texts", by=by):
        raise Refusal("they are not paused")


def end_marketing(turn: Turn) -> None:
    if turn.contact.marketing:
        turn.contact.marketing = False
        consent.note(turn, scope="marketing", granted=False, source="spoken")
