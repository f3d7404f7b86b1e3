"""A business's Twilio account, its number, and where the number's texts go."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from bot.business.settings import Business
from bot.channels.channel import Undelivered
from bot.channels.twilio.account import Number, Service, TwilioAccount
from bot.channels.twilio.client import Credentials
from bot.doctor.findings import Finding, ok, problem, shown, unchecked
from bot.doctor.registration import check_registration
from bot.doctor.settings import credential
from bot.environment import Environment

_RETRIES = "#rc=3&rp=ct,rt,5xx&rt=4000"


def check_twilio(environment: Environment, business: Business, public_url: str | None) -> Iterator[Finding]:
    if None in [credential(environment, name, business.id) for name in ("TWILIO_ACCOUNT_SID", "TWILIO_AUTH_TOKEN")]:
        yield unchecked("the account and the number", "there are no credentials")
        return
    account = TwilioAccount(Credentials.of(environment, business.id))
    try:
        standing = account.standing()
    except Undelivered as failure:
        if failure.trouble == "refused":
            fix = "Copy the live TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN from Twilio's console"
            yield problem("the credentials were refused", fix)
        else:
            yield unchecked("the account and the number", failure)
        return
    if standing == "active":
        yield ok("the credentials work, and the account is active")
    elif standing == "trial":
        yield problem("a trial account can text only numbers verified with it", "Upgrade it in Twilio's console")
    else:
        yield problem(f"the account is {standing}", "See Twilio's console, starting with billing")
    if business.phone:
        yield from _check_number(account, business.phone, public_url)
    if business.whatsapp:
        yield unchecked(f"the WhatsApp sender {business.whatsapp}", "write to it from a phone")


def _check_number(account: TwilioAccount, phone: str, public_url: str | None) -> Iterator[Finding]:
    step = f"whether the account has {phone}"
    try:
        if (number := account.number(phone)) is None:
            fix = "Correct 'phone:' in business.yaml, or use the credentials of the account or subaccount that has it"
            yield problem(f"the account does not have {phone}", fix)
            return
        yield ok(f"the account has {phone}")
        step = "the number's webhook and registration"
        service = account.service_of(number)
        yield _webhook(service if service and service.has_own_webhook else number, public_url)
        step = "the number's registration"
        yield check_registration(account, phone, number, service)
    except Undelivered as failure:
        yield unchecked(step, failure)


def _webhook(holder: Number | Service, public_url: str | None) -> Finding:
    if isinstance(holder, Service):
        where = f"Messaging Service {holder.sid}"
    else:
        where = f"TwiML App {holder.application}" if holder.application else "the number"
    wanted = f"{shown(public_url) if public_url else 'TEXTDESK_PUBLIC_URL'}/twilio/messages"
    fix = f"In Twilio's console, set the incoming-message webhook of {where} to HTTP POST at {wanted}{_RETRIES}"
    if not holder.url:
        return problem("incoming texts go nowhere", fix)
    if public_url is None:
        return unchecked(f"the webhook {shown(holder.url)}", "there is no TEXTDESK_PUBLIC_URL to compare it with")
    if shown(holder.url) != wanted:
        return problem(f"incoming texts go to {shown(holder.url)}", fix)
    if holder.method != "POST":
        return problem(f"incoming texts come by {holder.method}", fix)
    advice = "" if urlsplit(holder.url).fragment else f". End it with {_RETRIES} for Twilio to retry more faults"
    return ok(f"incoming texts go to {wanted}{advice}")
