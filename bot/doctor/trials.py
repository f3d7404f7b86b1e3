"""The checks that an operator must ask for, because they move test money or send a real text."""

import secrets
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from typing import TypeVar

from bot.business import phones
from bot.business.addresses import SMS
from bot.business.settings import Business
from bot.channels.channel import Letter, Undelivered
from bot.channels.gateway import Unanswered
from bot.channels.stripe.client import StripeGateway
from bot.channels.twilio.account import TwilioAccount
from bot.channels.twilio.client import Credentials, TwilioChannel
from bot.doctor.findings import Finding, ok, problem, to_do, unchecked
from bot.doctor.settings import credential
from bot.doctor.stripe import trial_amount, trial_request
from bot.environment import Environment
from bot.features.payments.gateways import API_URL, SECRET_KEY
from storage import blocks, contacts
from storage.database import Database

T = TypeVar("T")

_BETWEEN_LOOKS = timedelta(seconds=2)
_TO_PAY, _TO_FINISH = timedelta(minutes=10), timedelta(minutes=2)


@dataclass(frozen=True)
class Trials:
    payment: bool = False
    text_to: str | None = None
    sleep: Callable[[float], None] = time.sleep

    def wait_for(self, look: Callable[[], T], is_final: Callable[[T], object], longest: timedelta) -> T:
        """Gives the last thing seen, final or not."""
        for _ in range(longest // _BETWEEN_LOOKS):
            if is_final(seen := look()):
                return seen
            self.sleep(_BETWEEN_LOOKS.total_seconds())
        return look()


def try_payment(
    trials: Trials, environment: Environment, business: Business, public_url: str | None
) -> Iterator[Finding]:
    key = credential(environment, SECRET_KEY, business.id) or ""
    if not key.startswith(("sk_test_", "rk_test_")):
        yield problem(f"{SECRET_KEY} is not a test key, so no payment was tried", "Use one that begins with sk_test_")
        return
    gateway = StripeGateway(key, environment.web_address(API_URL, business.id))
    try:
        yield from _pay_and_refund(trials, gateway, business, public_url)
    except Unanswered as error:
        yield problem(f"the trial payment stopped: {error}", "Mend that, and try again")


def _pay_and_refund(
    trials: Trials, gateway: StripeGateway, business: Business, public_url: str | None
) -> Iterator[Finding]:
    checkout, amount = gateway.open_checkout(trial_request(business, public_url)), trial_amount(business)
    yield to_do(f"within 10 minutes, pay with the test card 4242 4242 4242 4242 at {checkout.url}")
    seen = trials.wait_for(lambda: gateway.look_up(checkout.id), lambda seen: seen.state != "waiting", _TO_PAY)
    if (charge := seen.charge or gateway.close(checkout.id).charge) is None:
        yield problem("the trial checkout was not paid, and has been closed", "Try again, and open its link")
        return
    yield ok(f"the checkout took {amount.amount} {amount.currency} ({charge})")
    id = f"trial-{secrets.token_hex(8)}"
    gateway.refund(id, charge, amount, key=id)
    state = trials.wait_for(lambda: gateway.find_refund(id, charge), lambda state: state != "pending", _TO_FINISH)
    if state == "sent":
        yield ok("the payment was refunded")
    elif state == "pending":
        yield unchecked("the refund", "Stripe took it, but it was still pending after 2 minutes")
    else:
        yield problem("the refund failed", f"Look at {charge} in Stripe's dashboard")


def try_text(
    trials: Trials, environment: Environment, business: Business, database: Database | None
) -> Iterator[Finding]:
    """`database` is None unless it can be read with its own secret key, without which some opt-outs are hidden."""
    try:
        number = phones.from_person(trials.text_to or "", business.country)
    except ValueError as error:
        yield problem(f"no text was sent: {error}")
        return
    if not phones.is_whole(number):
        yield problem(f"no text was sent, because {number} is not a whole number", "Write it like +1 212 555 0100")
    elif not business.phone:
        yield problem("no text was sent, because the business has no number", "Add 'phone:' to business.yaml")
    elif database is None:
        yield problem("no text was sent, because opt-outs cannot be read", "Mend the database's problem first")
    elif _has_refused_texts(database, business.id, number):
        what = f"no text was sent, because {number} has opted out or is on the do-not-contact list"
        yield problem(what, "Use another phone")
    else:
        try:
            yield from _text_and_follow(trials, Credentials.of(environment, business.id), business, number)
        except Undelivered as failure:
            yield problem(f"the trial text stopped: {failure}", "Mend that, and try again")


def _has_refused_texts(database: Database, business: str, number: str) -> bool:
    with database.read() as db:
        contact, is_blocked = contacts.find(db, business, number), bool(blocks.on(db, business, number))
    has_refused = contact and (contact.opted_out or contact.tally.get("do_not_contact") or contact.tally.get("paused"))
    return is_blocked or bool(has_refused)


def _text_and_follow(trials: Trials, credentials: Credentials, business: Business, number: str) -> Iterator[Finding]:
    text = f"{business.name}: this is the test text that you asked Textdesk for. Reply STOP to opt out."
    letter = Letter(job="trial", channel=SMS, sender=business.phone, to=number, text=text, valid_for=_TO_FINISH)
    # The server is given no report of it, since its ledger has no such message.
    id = TwilioChannel(credentials, public_url=None).send(letter)
    yield ok(f"Twilio took a text to {number} ({id})")
    account = TwilioAccount(credentials)
    report = trials.wait_for(lambda: account.report_on(id), lambda seen: seen.delivered or seen.failure, _TO_FINISH)
    if report.failure:
        yield problem(f"the text was not delivered ({report.failure})", f"Look at {id} in Twilio's log")
    elif report.delivered:
        yield ok("the text was delivered")
    else:
        yield unchecked("its delivery", "the carrier had not reported after 2 minutes. Look at the phone")
