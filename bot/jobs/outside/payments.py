"""The jobs that charge, refund and keep cards. Each stays until the provider's answer is final."""

import logging
from datetime import datetime, timedelta

from bot.channels.gateway import RefundState, Rejected, Unanswered
from bot.engine.desk import Desk
from bot.engine.inputs import Act
from bot.jobs.calls import call, finish
from bot.jobs.charging import Charging
from bot.jobs.gateways import gateway_for
from bot.jobs.office import Office
from bot.payments import bills, cards, refunds
from storage import jobs, payments
from storage.jobs import LEASE, Job
from storage.payments import Card, Refund

log = logging.getLogger(__name__)

_BETWEEN_LOOKS = timedelta(minutes=2)
_LONGEST_BETWEEN_TRIES = timedelta(hours=1)
_REFUND_IS_STUCK = timedelta(hours=1)
_TRIES_WITH_ONE_KEY = 10  # Those that follow are over ten minutes apart.


def _again(office: Office, job: Job, due: datetime) -> None:
    job.due = due
    office.database.write(lambda db: jobs.save(db, job))


def _try_later(office: Office, job: Job, error: Unanswered | None) -> None:
    if error:
        log.warning("Stripe did not answer, and will be asked again: %s", error, extra={"business": job.business})
    job.payload["tries"] = tries = job.payload.get("tries", 0) + 1
    _again(office, job, office.clock() + min(LEASE * 1.5 ** min(tries - 1, 20), _LONGEST_BETWEEN_TRIES))


@call(bills.FOLLOW_PAYMENT)
def follow_payment(office: Office, desk: Desk, job: Job) -> None:
    """An open checkout is looked at now and then, and once more before its hold ends, in case its event is lost."""
    with office.database.read() as db:
        payment = payments.get(db, job.payload["payment"])
    assert payment
    charging = Charging(office, desk, payment)
    try:
        charging.catch_up()
    except Unanswered as error:
        _try_later(office, job, error)
        return
    payment, now = charging.payment, office.clock()
    if payment.attempt is None:
        finish(office, desk, job)
    elif (payment.state, payment.method) == ("open", "link") and now < payment.expires:
        last_look = payment.expires - LEASE
        _again(office, job, min(now + _BETWEEN_LOOKS, last_look if now < last_look else payment.expires + LEASE))
    else:
        _try_later(office, job, None)


@call(refunds.SEND_REFUND)
def send_refund(office: Office, desk: Desk, job: Job) -> None:
    with office.database.read() as db:
        refund = payments.get_refund(db, job.payload["refund"])
        payment = payments.get(db, refund.payment) if refund else None
    assert refund and payment and payment.charge
    if refund.state == "owed":
        try:
            state = gateway_for(office, job.business).refund(
                refund.id, payment.charge, refund.amount, _key(job, refund)
            )
        except Rejected as error:
            hear_of_refund(office, desk, refund, "failed", f"Stripe refused it ({error})")
        except Unanswered as error:
            _tell_staff_if_stuck(office, desk, job, refund)
            _try_later(office, job, error)
            return
        else:
            if state == "pending":
                _again(office, job, office.clock() + _LONGEST_BETWEEN_TRIES)
                return
            hear_of_refund(office, desk, refund, state)
    finish(office, desk, job)


def _key(job: Job, refund: Refund) -> str:
    """Stripe answers a key with its first error for a day. A new one is used once no call can still be under way."""
    tries = job.payload.get("tries", 0)
    return f"refund-{refund.id}" if tries < _TRIES_WITH_ONE_KEY else f"refund-{refund.id}-{tries}"


def hear_of_refund(
    office: Office, desk: Desk, refund: Refund, state: RefundState, reason: str = "the card would not take it"
) -> None:
    if state == "sent":
        office.turn_for(desk, refund.contact, Act(lambda conversation: refunds.note_sent(conversation, refund.id)))
    elif state == "failed":
        office.turn_for(
            desk, refund.contact, Act(lambda conversation: refunds.note_failed(conversation, refund.id, reason))
        )


def _tell_staff_if_stuck(office: Office, desk: Desk, job: Job, refund: Refund) -> None:
    if office.clock() >= refund.created + _REFUND_IS_STUCK and not job.payload.get("told"):
        job.payload["told"] = True
        reason = (
            f"the refund for {refund.reference} is held up, because Stripe does not answer. It is still being tried"
        )
        office.on_thread(desk, refund.contact, lambda thread: thread.tell_staff(reason))


@call(cards.SAVE_CARD)
def save_card(office: Office, desk: Desk, job: Job) -> None:
    with office.database.read() as db:
        payment = payments.get(db, job.payload["payment"])
    assert payment and payment.charge
    try:
        found = gateway_for(office, job.business).card_behind(payment.charge)
    except Rejected:
        found = None
    except Unanswered as error:
        _try_later(office, job, error)
        return
    if found is None:
        finish(office, desk, job)
        return
    card = Card(payment.contact, payment.business, found.customer, found.method, found.ending)
    finish(office, desk, job, lambda conversation: cards.keep(conversation, card, payment.card_consent or ""))


@call(cards.DETACH_CARD)
def detach_card(office: Office, desk: Desk, job: Job) -> None:
    try:
        gateway_for(office, job.business).forget_card(job.payload["card"])
    except Rejected:
        pass  # It is gone already.
    except Unanswered as error:
        _try_later(office, job, error)
        return
    finish(office, desk, job)
