"""Whether carriers know the sender: by what Twilio says, and by what has happened to recent texts."""

from collections.abc import Iterator
from datetime import datetime, timedelta

import phonenumbers

from bot.business import phones
from bot.channels.twilio.account import Number, Service, TwilioAccount
from bot.doctor.findings import Finding, ok, problem, unchecked
from storage import inspection
from storage.database import Database

_RECENT = timedelta(days=7)
_REGISTER = "In Twilio's console, register a brand and a campaign, and add the number to that Messaging Service"
_VERIFY = "Submit its toll-free verification in Twilio's console"
_BLOCKED = {30034: ("not registered for A2P 10DLC", _REGISTER), 30032: ("toll-free and unverified", _VERIFY)}


def check_registration(account: TwilioAccount, phone: str, number: Number, service: Service | None) -> Finding:
    if _is_toll_free(phone):
        what, statuses = f"the toll-free verification of {phone}", account.verification_statuses(number)
        return _judged(what, statuses, approved="TWILIO_APPROVED", waiting={"PENDING_REVIEW", "IN_REVIEW"}, how=_VERIFY)
    if phones.country_of(phone) == "US":
        what, statuses = f"the A2P 10DLC campaign of {phone}", account.campaign_statuses(service) if service else set()
        return _judged(what, statuses, approved="VERIFIED", waiting={"PENDING", "IN_PROGRESS"}, how=_REGISTER)
    return unchecked(f"the registration of {phone}", "only the rules for US local and toll-free numbers are known")


def _is_toll_free(phone: str) -> bool:
    return phone.startswith("+1") and (
        phonenumbers.number_type(phonenumbers.parse(phone)) == phonenumbers.PhoneNumberType.TOLL_FREE
    )


def _judged(what: str, statuses: set[str], *, approved: str, waiting: set[str], how: str) -> Finding:
    if approved in statuses:
        return ok(f"{what} is approved")
    if statuses & waiting:
        return problem(f"{what} is still in review, so carriers block its texts", "Wait for it before going live")
    if statuses:
        fix = "Read why in Twilio's console, correct it, and submit it again"
        return problem(f"{what} is not approved ({', '.join(sorted(statuses))}), so carriers block its texts", fix)
    return problem(f"{what} is missing, so carriers block its texts", how)


def check_blocked_texts(database: Database | None, business: str, now: datetime) -> Iterator[Finding]:
    if database is None:
        yield unchecked("whether carriers have blocked texts", "that needs the database")
        return
    found = []
    with database.read() as db:
        for code, (reason, fix) in _BLOCKED.items():
            failures = ("message.failed", "message.undelivered")
            count, latest = inspection.count_and_latest(db, business, failures, now - _RECENT, f"Twilio error {code}")
            if latest:
                what = f"carriers blocked {count} of the last week's texts ({code}: the number is {reason})"
                what += f", the latest at {latest:%Y-%m-%d %H:%M} UTC"
                if inspection.count_and_latest(db, business, ["message.delivered"], latest + timedelta(seconds=1))[0]:
                    found.append(ok(f"{what}, but texts have been delivered since"))
                else:
                    found.append(problem(what, f"{fix}. Once it is approved, text the number from a phone"))
    yield from found or [ok("no text in the last week was blocked for an unregistered sender")]
