"""The jobs that charge, refund and keep cards. Each stays until the provider's answer is final."""

import logging
from datetime import datetime, timedelta

from bot.business.phrase import Money
from bot.channels.gateway import RefundState, Rejected, Unanswered
from bot.engine.inputs import Act
from bot.engine.tenant import Tenant
from bot.features.payments import bills, cards, refunds
from bot.features.payments.charging import Charging, hear_of_refund
from bot.features.payments.gateways import gateway_for
from bot.features.payments.payment_problems import report_refusal
from bot.runtime.job_kinds import finish, provider_job
from bot.runtime.runtime import Runtime
from storage import jobs, payments
from storage.jobs import LEASE, Job
from storage.payments import Card, Payment, Refund

log = logging.getLogger(__name__)

_BETWEEN_LOOKS = timedelta(minutes=2)
_LONGEST_BETWEEN_TRIES = timedelta(hours=1)
_CLIENT_WAITS_IN_SILENCE = timedelta(seconds=5)
_SHORTEST_BETWEEN_CHARGES, _LONGEST_BETWEEN_CHARGES = timedelta(seconds=5), timedelta(seconds=20)
_REFUND_IS_STUCK = timedelta(hours=1)
_TRIES_WITH_ONE_KEY = 10
_KEY_IS_REMEMBERED = timedelta(hours=23)  # Stripe promises 24.


def _again(runtime: Runtime, job: Job, due: datetime) -> None:
    job.due = due
    runtime.database.write(lambda db: jobs.save(db, job))


def _note_error(runtime: Runtime, job: Job, action: str, error: Unanswered) -> None:
    log.warning("Stripe did not %s, and will be asked again: %s", action, error, extra={"business": job.business})
    report_refusal(runtime, job.business, action, error)


def _try_later(
    runtime: Runtime, job: Job, shortest: timedelta = LEASE, longest: timedelta = _LONGEST_BETWEEN_TRIES
) -> None:
    job.payload["tries"] = tries = job.payload.get("tries", 0) + 1
    _again(runtime, job, runtime.clock() + min(shortest * 1.5 ** min(tries - 1, 20), longest))


@provider_job(bills.FOLLOW_PAYMENT)
def follow_payment(runtime: Runtime, tenant: Tenant, job: Job) -> None:
    """An open checkout is looked at now and then, and once more before its hold ends, in case its event is lost."""
    with runtime.database.read() as db:
        payment = payments.get(db, job.payload["payment"])
    assert payment
    charging, is_answered = Charging(runtime, tenant, payment), True
    try:
        charging.catch_up()
    except Unanswered as error:
        _note_error(runtime, job, "settle a payment", error)
        is_answered = False
    payment, now = charging.payment, runtime.clock()
    if (payment.state, payment.method) == ("open", "card"):
        _keep_charging(runtime, job, charging)
    elif is_answered and payment.attempt is None:
        finish(runtime, tenant, job)
    elif is_answered and payment.state == "open" and now < payment.expires:
        last_look = payment.expires - LEASE
        _again(runtime, job, min(now + _BETWEEN_LOOKS, last_look if now < last_look else payment.expires + LEASE))
    else:
        _try_later(runtime, job)


def _keep_charging(runtime: Runtime, job: Job, charging: Charging) -> None:
    """The client has said yes and is waiting, so the tries come quickly."""
    if runtime.clock() >= charging.payment.created + _CLIENT_WAITS_IN_SILENCE and not job.payload.get("told"):
        job.payload["told"] = True
        charging.tell_of_delay()
    _try_later(runtime, job, _SHORTEST_BETWEEN_CHARGES, _LONGEST_BETWEEN_CHARGES)


@provider_job(refunds.SEND_REFUND)
def send_refund(runtime: Runtime, tenant: Tenant, job: Job) -> None:
    with runtime.database.read() as db:
        refund = payments.get_refund(db, job.payload["refund"])
        payment = payments.get(db, refund.payment) if refund else None
    assert refund and payment
    try:
        state = _ask_for(runtime, tenant, job, refund, payment) if refund.state in ("owed", "unknown") else None
    except Unanswered as error:
        _note_error(runtime, job, "send a refund", error)
        _tell_staff_if_stuck(runtime, tenant, job, refund)
        _try_later(runtime, job)
        return
    if state == "pending":
        _again(runtime, job, runtime.clock() + _LONGEST_BETWEEN_TRIES)
        return
    if state:
        hear_of_refund(runtime, tenant, refund, state)
    finish(runtime, tenant, job)


def _ask_for(runtime: Runtime, tenant: Tenant, job: Job, refund: Refund, payment: Payment) -> RefundState | None:
    """None: the provider refused it, which has been noted. Raises Unanswered."""
    assert payment.charge
    gateway = gateway_for(runtime, job.business)
    try:
        if state := gateway.find_refund(refund.id, payment.charge):
            return state
        if key := _safe_key(runtime, job, refund, payment):
            return gateway.refund(refund.id, payment.charge, Money(refund.amount, refund.currency), key)
    except Rejected as error:
        hear_of_refund(runtime, tenant, refund, "failed", f"Stripe refused it: {error}")
        return None
    if refund.state == "owed":
        runtime.turn_for(tenant, refund.contact, Act(lambda turn: refunds.note_unknown(turn, refund.id)))
    return "pending"


def _safe_key(runtime: Runtime, job: Job, refund: Refund, payment: Payment) -> str | None:
    """A key under which the refund cannot go twice, if there still is one.

    Stripe repeats a key's first error for a day, and may yet carry out the call that failed. A whole payment cannot be
    refunded twice, so a new key is safe for that. A part has only its first key, for as long as Stripe remembers it.
    """
    key, tries, now = f"refund-{refund.id}", job.payload.get("tries", 0), runtime.clock().timestamp()
    if refund.amount == payment.amount:
        return key if tries < _TRIES_WITH_ONE_KEY else f"{key}-{tries}"
    if "first_asked" not in job.payload:
        job.payload["first_asked"] = now
        runtime.database.write(lambda db: jobs.save(db, job))
    return key if now - job.payload["first_asked"] < _KEY_IS_REMEMBERED.total_seconds() else None


def _tell_staff_if_stuck(runtime: Runtime, tenant: Tenant, job: Job, refund: Refund) -> None:
    if runtime.clock() >= refund.created + _REFUND_IS_STUCK and not job.payload.get("told"):
        job.payload["told"] = True
        reason = (
            f"the refund for {refund.reference} is held up, because Stripe has not taken it. It is still being tried"
        )
        runtime.in_transaction(tenant, refund.contact, lambda transaction: transaction.tell_staff(reason))


@provider_job(cards.SAVE_CARD)
def save_card(runtime: Runtime, tenant: Tenant, job: Job) -> None:
    with runtime.database.read() as db:
        payment = payments.get(db, job.payload["payment"])
    assert payment and payment.charge
    try:
        found = gateway_for(runtime, job.business).card_behind(payment.charge)
    except Rejected as error:
        report_refusal(runtime, job.business, "give the card to save", error)
        found = None
    except Unanswered as error:
        _note_error(runtime, job, "give the card to save", error)
        _try_later(runtime, job)
        return
    if found is None:
        finish(runtime, tenant, job)
        return
    card = Card(payment.contact, payment.business, found.customer, found.method, found.ending)
    finish(runtime, tenant, job, lambda turn: cards.keep(turn, card, payment.card_consent or ""))


@provider_job(cards.DETACH_CARD)
def detach_card(runtime: Runtime, tenant: Tenant, job: Job) -> None:
    try:
        gateway = gateway_for(runtime, job.business)
        if "card" in job.payload:
            gateway.forget_card(job.payload["card"])
        elif found := gateway.card_behind(job.payload["charge"]):
            gateway.forget_card(found.method)
    except Rejected:
        pass  # It is gone already.
    except Unanswered as error:
        _note_error(runtime, job, "remove a saved card", error)
        _try_later(runtime, job)
        return
    finish(runtime, tenant, job)
