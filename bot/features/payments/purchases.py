"""Buying a pass by text, for oneself or as a gift."""

from dataclasses import dataclass
from datetime import timedelta

from phonenumbers import Leniency, PhoneNumberMatcher

from bot.business import phones
from bot.business.phrase import Money, Phrase
from bot.engine.actions import Event, Outcome, action, event
from bot.engine.inputs import turn_job
from bot.engine.run import stored_as
from bot.engine.turn import FlowError, Turn
from bot.features.payments import bills, entries, remainders, returning, wallet
from bot.features.payments.bills import Basket, Bill
from bot.features.payments.rules import is_new
from bot.features.payments.wallet import Balance
from bot.messaging.transaction import contact_at
from nlu import Option, fold
from storage import contacts, jobs, ledger, passes, payments
from storage.jobs import Job
from storage.payments import Payment

GIVEN = event("pass.given", balance=Balance)

_GIFT_ARRIVES_WITHIN = timedelta(minutes=2)
_TAKE_GIFT = "take_gift"
_CHECK_GIFT = "check_gift"


@stored_as("PassForSale")
@dataclass(frozen=True, kw_only=True)
class PassForSale:
    kind: str
    name: Phrase
    price: Money
    credits: int | None
    lasts: timedelta | None
    card: str | None  # The last digits of the saved card that a yes would charge.

    @property
    def option(self) -> Option:
        return Option(label=str(self.name))


@stored_as("Person")
@dataclass(frozen=True)
class Person:
    """Someone whom a client has named by their number."""

    contact: str
    number: str


@action(
    "several",
    "one",
    "none",
    provides={"for_sale": list[PassForSale], "choice": PassForSale},
    only={"choice": ["one"]},
)
def list_passes_for_sale(turn: Turn, person: Person | None = None) -> Outcome:
    """The passes that have a price, or those of them that the text names. One for new clients is never a gift."""
    business, db, contact = turn.business, turn.db, turn.contact.id
    card = payments.card_of(db, contact)
    for_sale = [
        PassForSale(
            kind=id,
            name=kind.name,
            price=Money.of(kind.price, business.currency),
            credits=kind.credits,
            lasts=kind.lasts,
            card=card.ending if card else None,
        )
        for id, kind in business.passes.items()
        if kind.price
        if kind.clients == "all" or (not person and is_new(turn) and not passes.ever_had(db, contact, id))
    ]
    text = f" {turn.plain_text} "
    named = [each for each in for_sale if any(f" {fold(name)} " in text for name in each.name.texts.values())]
    found = named or for_sale
    if len(found) == 1:
        return Outcome("one", for_sale=found, choice=found[0])
    return Outcome("several" if found else "none", for_sale=found)


@action("found", "unclear", provides={"person": Person}, only={"person": ["found"]})
def find_person(turn: Turn) -> Outcome:
    """Read someone else's phone number from the client's text. They are sent nothing."""
    business = turn.business
    numbers = PhoneNumberMatcher(turn.text or "", business.country, leniency=Leniency.VALID)
    address = next((phones.from_person(found.raw_string, business.country) for found in numbers), None)
    if address is None or address in (turn.contact.address, business.phone):
        return Outcome("unclear")
    contact = contact_at(turn.db, business, address, turn.now)
    turn.note_personal(address)
    return Outcome("found", person=Person(contact.id, address))


@action("started", "gone", binding=True)
def buy_pass(turn: Turn, choice: PassForSale, person: Person | None = None) -> Outcome:
    """Raise `payment.due` for the chosen pass, as a gift if there is a `person`. It must follow the client's yes."""
    run, kind = turn.acting, turn.business.passes.get(choice.kind)
    if run is None or not turn.tenant.dialogue.started_by(bills.DUE):
        raise FlowError(f"a payment is due, but no flow starts on {bills.DUE}")
    if kind is None or not kind.price:
        return Outcome("gone")
    basket = Basket(title=choice.name, pass_kind=choice.kind, gift_to=person.contact if person else None)
    for earlier in [each.values.get("bill") for each in turn.runs]:
        if isinstance(earlier, Bill) and earlier.basket.repeats(basket):
            bills.give_up(turn, earlier.id)
    card = payments.card_of(turn.db, turn.contact.id)
    on_card = bool(card and card.ending == choice.card and card.ending in (run.shown or ""))
    bill = bills.open_payment(turn, bills.new_id(), basket, choice.price, on_card=on_card)
    turn.emit(Event(bills.DUE, bill.id, {"bill": bill}))
    return Outcome("started")


def can_hand_over(turn: Turn, basket: Basket) -> bool:
    return basket.pass_kind in turn.business.passes and not _is_for_someone_erased(turn, basket)


def _is_for_someone_erased(turn: Turn, basket: Basket) -> bool:
    return basket.gift_to is not None and not ledger.is_person(contacts.get(turn.db, basket.gift_to))


def hand_over(turn: Turn, basket: Basket, payment: Payment) -> Balance | None:
    """Grant a pass that has been paid for. A gift is granted in its recipient's own turn."""
    assert basket.pass_kind
    business, reference = turn.business, payment.reference
    if basket.gift_to is None:
        bought = wallet.grant(turn, basket.pass_kind, by="purchase", reference=reference, payment=payment.id)
        return wallet.balance_of(business, bought, turn.now)
    turn.record(entries.GIFTED, kind=basket.pass_kind, to=basket.gift_to, reference=reference)
    given = {"kind": basket.pass_kind, "reference": reference, "payment": payment.id}
    job = Job(jobs.new_id(), business.id, basket.gift_to, _TAKE_GIFT, turn.now, payload=given)
    turn.transaction.new_jobs.append(job)
    turn.transaction.add_job(_CHECK_GIFT, turn.now + _GIFT_ARRIVES_WITHIN, payment=payment.id)
    return None


@turn_job(_TAKE_GIFT)
def take_gift(turn: Turn, kind: str, reference: str, payment: str | None = None) -> None:
    """Since it was paid for, its recipient may have been erased, or its giver refunded."""
    db = turn.db
    paid = payments.get(db, payment) if payment else None
    is_refunded = paid and not remainders.of(db, contacts.get(db, paid.contact), paid.id).in_use
    if ledger.is_person(turn.contact) and not is_refunded:
        give(turn, kind, by="gift", reference=reference, payment=payment)


@turn_job(_CHECK_GIFT)
def check_gift(turn: Turn, payment: str) -> None:
    """Refund a gift whose recipient was erased while it was on its way to them."""
    left = remainders.of(turn.db, turn.contact, payment)
    basket = bills.basket_of(left.payment)
    if basket and left.bought is None and _is_for_someone_erased(turn, basket):
        returning.refund_unused(turn, left.payment)


def give(turn: Turn, kind: str, *, by: str, reference: str | None = None, payment: str | None = None) -> None:
    """Grant a pass, and tell its holder unless they have never texted: a number typed by someone else is no consent."""
    granted = wallet.grant(turn, kind, by=by, reference=reference, payment=payment)
    if "heard" in turn.contact.tally:
        balance = wallet.balance_of(turn.business, granted, turn.now)
        turn.emit(Event(GIVEN, granted.id, {"balance": balance}))
