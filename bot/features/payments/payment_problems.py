"""What staff are told about money that is no one client's matter."""

from datetime import datetime

from bot.business.phrase import Money
from bot.channels.gateway import PaymentNews, RefundNews, Refusal, Unanswered
from bot.engine.tenant import Tenant
from bot.features.payments.currencies import for_staff
from bot.messaging import problems
from bot.runtime.runtime import Runtime
from storage.payments import Payment


def report_refusal(runtime: Runtime, business: str, action: str, error: Unanswered) -> None:
    """An outage ends by itself, so only a refusal is reported."""
    if isinstance(error, Refusal):
        description = f"Stripe refused to {action}: {error}. Run 'textdesk doctor' to check the account."
        _report(runtime, business, f"stripe refused to {action}: {error.code}", description)


def report_unknown_payment(runtime: Runtime, tenant: Tenant, news: PaymentNews, refunded: Money | None = None) -> str:
    assert news.attempt.charge
    part = f", of which {for_staff(refunded)} has gone back" if refunded else ""
    description = (
        f"Stripe took {describe(tenant, news.amount, news.at, news.attempt.charge)} for something that Textdesk has no "
        f"record of{part}, so find the payer in Stripe, and book them or refund them."
    )
    return _report(runtime, tenant.business.id, f"stripe payment {news.attempt.charge}", description)


def report_unknown_refund(runtime: Runtime, tenant: Tenant, news: RefundNews) -> str:
    refund = f"A refund of {describe(tenant, news.amount, news.at, news.id)}, which Textdesk had no record of,"
    if news.state == "failed":
        name, rest = "failed refund", "failed, so find the payer in Stripe, and see that they get the money"
    else:
        name, rest = "refund", "went through Stripe, so find the payer there, and check that their booking is right"
    return _report(runtime, tenant.business.id, f"stripe {name} {news.id}", f"{refund} {rest}.")


def report_late_refund(runtime: Runtime, tenant: Tenant, payment: Payment, charge: str) -> str:
    paid = describe(tenant, Money(payment.amount, payment.currency), payment.created, charge)
    description = (
        f"The payment of {paid} is being refunded because its booking has begun, "
        "so ask for it again if the client came."
    )
    return _report(runtime, tenant.business.id, f"stripe payment {charge}", description)


def describe(tenant: Tenant, amount: Money, at: datetime, id: str) -> str:
    return f"{for_staff(amount)} on {tenant.business.local(at):%Y-%m-%d at %H:%M} ({id})"


def _report(runtime: Runtime, business: str, name: str, description: str) -> str:
    """Gives the description back."""
    runtime.database.write(lambda db: problems.report(db, business, name, description, runtime.clock()))
    return description
