"""The jobs that charge, refund and keep cards. Each stays until the provider's answer is final."""

import logging
from datetime import datetime, timedelta

from bot.business.phrase import Money
from bot.channels.gateway import RefundState, Rejected, Unanswered
from bot.engine.desk import Desk
from bot.engine.inputs import Act
from bot.jobs.calls import call, finish
from bot.office.charging import Charging, hear_of_refund
from bot.office.gateways import gateway_for
from bot.office.office import Office
from bot.office.payment_problems import report_refusal
from bot.payments import bills, cards, refunds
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


def _again(office: Office, job: Job, due: datetime) -> None:
    job.due = due
    office.database.write(lambda db: jobs.save(db, job))


def _note_error(office: Office, job: Job, action: str, error: Unanswered) -> None:
    log.warning("Stripe did not %s, and will be asked again: %s", action, error, extra={"business": job.business})
    report_refusal(office, job.business, action, error)


def _try_later(
    office: Office, job: Job, shortest: timedelta = LEASE, longest: timedelta = _LONGEST_BETWEEN_TRIES
) -> None:
    job.payload["tries"] = tries = job.payload.get("tries", 0) + 1
    _again(office, job, office.clock() + min(shortest * 1.5 ** min(tries - 1, 20), longest))


@call(bills.FOLLOW_PAYMENT)
def follow_payment(office: Office, desk: Desk, job: Job) -> None:
    """An open checkout is looked at now and then, and once more before its hold ends, in case its event is lost."""
    with office.database.read() as db:
        payment = payments.get(db, job.payload["payment"])
    assert payment
    charging, is_answered = Charging(office, desk, payment), True
    try:
        charging.catch_up()
    except Unanswered as error:
        _note_error(office, job, "settle a payment", error)
        is_answered = False
    payment, now = charging.payment, office.clock()
    if (payment.state, payment.method) == ("open", "card"):
        _keep_charging(office, job, charging)
    elif is_answered and payment.attempt is None:
        finish(office, desk, job)
    elif is_answered and payment.state == "open" and now < payment.expires:
        last_look = payment.expires - LEASE
        _again(office, job, min(now + _BETWEEN_LOOKS, last_look if now < last_look else payment.expires + LEASE))
    else:
        _try_later(office, job)


def _keep_charging(office: Office, job: Job, charging: Charging) -> None:
    """The client has said yes and is waiting, so the tries come quickly."""
    if office.clock() >= charging.payment.created + _CLIENT_WAITS_IN_SILENCE and not job.payload.get("told"):
        job.payload["told"] = True
        charging.tell_of_delay()
    _try_later(office, job, _SHORTEST_BETWEEN_CHARGES, _LONGEST_BETWEEN_CHARGES)


@call(refunds.SEND_REFUND)
def send_refund(office: Office, desk: Desk, job: Job) -> None:
    with office.database.read() as db:
        refund = payments.get_refund(db, job.payload["refund"])
        payment = payments.get(db, refund.payment) if refund else None
    assert refund and payment
    try:
        state = _ask_for(office, desk, job, refund, payment) if refund.state in ("owed", "unknown") else None
    except Unanswered as error:
        _note_error(office, job, "send a refund", error)
        _tell_staff_if_stuck(office, desk, job, refund)
        _try_later(office, job)
        return
    if state == "pending":
        _again(office, job, office.clock() + _LONGEST_BETWEEN_TRIES)
        return
    if state:
        hear_of_refund(office, desk, refund, state)
    finish(office, desk, job)


def _ask_for(office: Office, desk: Desk, job: Job, refund: Refund, payment: Payment) -> RefundState | None:
    """None: the provider refused it, which has been noted. Raises Unanswered."""
    assert payment.charge
    gateway = gateway_for(office, job.business)
    try:
        if state := gateway.find_refund(refund.id, payment.charge):
            return state
        if key := _safe_key(office, job, refund, payment):
            return gateway.refund(refund.id, payment.charge, Money(refund.amount, refund.currency), key)
    except Rejected as error:
        hear_of_refund(office, desk, refund, "failed", f"Stripe refused it: {error}")
        return None
    if refund.state == "owed":
        office.turn_for(desk, refund.contact, Act(lambda conversation: refunds.note_unknown(conversation, refund.id)))
    return "pending"


def _safe_key(office: Office, job: Job, refund: Refund, payment: Payment) -> str | None:
    """A key under which the refund cannot go twice, if there still is one.

    Stripe repeats a key's first error for a day, and may yet carry out the call that failed. A whole payment cannot be
    refunded twice, so a new key is safe for that. A part has only its first key, for as long as Stripe remembers it.
    """
    key, tries, now = f"refund-{refund.id}", job.payload.get("tries", 0), office.clock().timestamp()
    if refund.amount == payment.amount:
        return key if tries < _TRIES_WITH_ONE_KEY else f"{key}-{tries}"
    if "first_asked" not in job.payload:
        job.payload["first_asked"] = now
        office.database.write(lambda db: jobs.save(db, job))
    return key if now - job.payload["first_asked"] < _KEY_IS_REMEMBERED.total_seconds() else None


def _tell_staff_if_stuck(office: Office, desk: Desk, job: Job, refund: Refund) -> None:
    if office.clock() >= refund.created + _REFUND_IS_STUCK and not job.payload.get("told"):
        job.payload["told"] = True
        reason = (
            f"the refund for {refund.reference} is held up, because Stripe has not taken it. It is still being tried"
        )
        office.on_thread(desk, refund.contact, lambda thread: thread.tell_staff(reason))


@call(cards.SAVE_CARD)
def save_card(office: Office, desk: Desk, job: Job) -> None:
    with office.database.read() as db:
        payment = payments.get(db, job.payload["payment"])
    assert payment and payment.charge
    try:
        found = gateway_for(office, job.business).card_behind(payment.charge)
    except Rejected as error:
        report_refusal(office, job.business, "give the card to save", error)
        found = None
    except Unanswered as error:
        _note_error(office, job, "give the card to save", error)
        _try_later(office, job)
        return
    if found is None:
        finish(office, desk, job)
        return
    card = Card(payment.contact, payment.business, found.customer, found.method, found.ending)
    finish(office, desk, job, lambda conversation: cards.keep(conversation, card, payment.card_consent or ""))


@call(cards.DETACH_CARD)
def detach_card(office: Office, desk: Desk, job: Job) -> None:
    try:
        gateway = gateway_for(office, job.business)
        if "card" in job.payload:
            gateway.forget_card(job.payload["card"])
        elif found := gateway.card_behind(job.payload["charge"]):
            gateway.forget_card(found.method)
    except Rejected:
        pass  # It is gone already.
    except Unanswered as error:
        _note_error(office, job, "remove a saved card", error)
        _try_later(office, job)
        return
    finish(office, desk, job)
