"""What the business owes a client, which would be stranded if they were erased."""

from datetime import datetime
from typing import NamedTuple

from bot.business.phrase import Money
from bot.business.settings import Business
from bot.features.payments import wallet
from bot.features.payments.currencies import for_staff
from storage import passes, payments
from storage.database import Connection
from storage.passes import Pass

_REFUNDS = {"failed": "has not been paid", "unknown": "was never confirmed by Stripe"}


class Debt(NamedTuple):
    what: str
    how_to_settle: str

    def __str__(self) -> str:
        return f"{self.what}. {self.how_to_settle}."


def owed_to(db: Connection, business: Business, contact: str, now: datetime) -> list[Debt]:
    """A refund that is already on its way is not listed, since nobody has to do anything about it."""
    held = (each for each in passes.open_to(db, contact, now) if each.contact == contact and each.balance != 0)
    refunds = [
        Debt(
            f"A refund of {for_staff(Money(each.amount, each.currency))} for {each.reference} {_REFUNDS[each.state]}",
            "Under Payments, send it again or mark it as repaid",
        )
        for each in payments.refunds_of(db, contact)
        if each.state in _REFUNDS
    ]
    return [*(_left_on(business, each) for each in held), *refunds]


def _left_on(business: Business, held: Pass) -> Debt:
    if held.currency:
        on_account = f"They have {for_staff(wallet.money_in(held))} on account"
        return Debt(on_account, "Pay it back, then take it off their account on their page under Clients")
    credits = f"has {held.balance} unused {'credit' if held.balance == 1 else 'credits'}"
    left = f"Their {wallet.name_of(business, held)} {'is still running' if held.balance is None else credits}"
    return Debt(left, "On their page under Clients, refund it, or end it if nothing is to be paid back")
