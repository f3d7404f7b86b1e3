"""What staff are told about money that is no one client's matter."""

from datetime import datetime

from bot.business.phrase import Money
from bot.channels.gateway import PaymentNews, RefundNews, Refusal, Unanswered
from bot.engine.desk import Desk
from bot.messaging import problems
from bot.office.office import Office
from storage.payments import Payment


def report_refusal(office: Office, business: str, action: str, error: Unanswered) -> None:
    """An outage ends by itself, so only a refusal is reported."""
    if isinstance(error, Refusal):
        description = f"Stripe refused to {action}: {error}. Run 'textdesk doctor' to check the account."
        _report(office, business, f"stripe refused to {action}: {error.code}", description)


def report_unknown_payment(office: Office, desk: Desk, news: PaymentNews, refunded: Money | None = None) -> str:
    assert news.attempt.charge
    part = f", of which {_shown(refunded)} has gone back" if refunded else ""
    description = (
        f"Stripe took {describe(desk, news.amount, news.at, news.attempt.charge)} for something that Textdesk has no "
        f"record of{part}, so find the payer in Stripe, and book them or refund them."
    )
    return _report(office, desk.business.id, f"stripe payment {news.attempt.charge}", description)


def report_unknown_refund(office: Office, desk: Desk, news: RefundNews) -> str:
    refund = f"A refund of {describe(desk, news.amount, news.at, news.id)}, which Textdesk had no record of,"
    if news.state == "failed":
        name, rest = "failed refund", "failed, so find the payer in Stripe, and see that they get the money"
    else:
        name, rest = "refund", "went through Stripe, so find the payer there, and check that their booking is right"
    return _report(office, desk.business.id, f"stripe {name} {news.id}", f"{refund} {rest}.")


def report_late_refund(office: Office, desk: Desk, payment: Payment, charge: str) -> str:
    paid = describe(desk, Money(payment.amount, payment.currency), payment.created, charge)
    description = (
        f"The payment of {paid} is being refunded because its booking has begun, "
        "so ask for it again if the client came."
    )
    return _report(office, desk.business.id, f"stripe payment {charge}", description)


def describe(desk: Desk, amount: Money, at: datetime, id: str) -> str:
    return f"{_shown(amount)} on {desk.business.local(at):%Y-%m-%d at %H:%M} ({id})"


def _report(office: Office, business: str, name: str, description: str) -> str:
    """Gives the description back."""
    office.database.write(lambda db: problems.report(db, business, name, description, office.clock()))
    return description


def _shown(money: Money) -> str:
    return f"{money.amount} {money.currency}"
