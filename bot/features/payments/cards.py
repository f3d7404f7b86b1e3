"""A client's saved card. Only the provider's names for it and its last digits are kept."""

from datetime import datetime

from bot.engine.actions import Outcome, action
from bot.engine.turn import Turn
from bot.features.payments import entries
from storage import jobs, ledger, payments
from storage.contacts import Contact
from storage.database import Connection
from storage.jobs import Job
from storage.payments import Card

SAVE_CARD = "call save_card"
DETACH_CARD = "call detach_card"


def keep(turn: Turn, card: Card, consent: str) -> None:
    old = payments.card_of(turn.db, card.contact)
    if old == card or not ledger.is_person(turn.contact):
        return
    forget_card(turn)
    payments.add_card(turn.db, card)
    turn.record(entries.CARD_SAVED, consent=consent, personal={"ending": card.ending})


@action("forgotten", "none")
def forget_card(turn: Turn) -> Outcome:
    """Remove the client's saved card, here and at the provider."""
    card = payments.card_of(turn.db, turn.contact.id)
    if card is None:
        return Outcome("none")
    payments.remove_card(turn.db, card.contact)
    turn.record(entries.CARD_FORGOTTEN)
    turn.transaction.start_job(DETACH_CARD, card=card.method)
    return Outcome("forgotten")


def detach_after_erasure(db: Connection, contact: Contact, now: datetime) -> None:
    """Add a job for each card that the provider may hold. It names no contact, so the erasure leaves it."""
    payloads = [{"card": job.payload["card"]} for job in jobs.lock_for(db, contact.id, DETACH_CARD)]
    if card := payments.card_of(db, contact.id):
        payloads.append({"card": card.method})
    for job in jobs.lock_for(db, contact.id, SAVE_CARD):  # Such a card is known only by its charge.
        payment = payments.get(db, job.payload["payment"])
        assert payment and payment.charge
        payloads.append({"charge": payment.charge})
    jobs.add(db, [Job(jobs.new_id(), contact.business, None, DETACH_CARD, now, payload=each) for each in payloads])
