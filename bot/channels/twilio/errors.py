"""What each of Twilio's error codes means for a message."""

import re

from bot.channels.channel import Trouble, Undelivered

_ERRORS: dict[int, tuple[Trouble, str]] = {
    20003: ("busy", "the account's credentials were refused: check TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN"),
    20429: ("busy", "too many requests"),
    21211: ("unreachable", "not a valid number"),
    21408: ("refused", "that country is switched off in the Twilio account"),
    21610: ("opted_out", "opted out with the carrier"),
    21614: ("unreachable", "not a mobile number"),
    21617: ("refused", "too long"),
    30001: ("busy", "the sender's queue overflowed"),
    30003: ("busy", "the handset could not be reached"),
    30004: ("blocked", "blocked, perhaps by the client"),
    30005: ("absent", "the phone could not be found, and may be switched off"),
    30006: ("unreachable", "a landline, or a carrier that cannot be reached"),
    30007: ("refused", "filtered by the carrier"),
    30008: ("busy", "an unknown carrier error"),
    30032: ("refused", "the toll-free number is not verified: finish its verification in Twilio"),
    30034: ("refused", "the number is not registered for A2P 10DLC: register it in Twilio"),
    30036: ("stale", "its validity ran out in Twilio's queue"),
    63003: ("unreachable", "the number is not on WhatsApp"),
    63007: ("refused", "the business's number is not a WhatsApp sender: register it in Twilio"),
    63014: ("blocked", "the client has blocked the business on WhatsApp"),
    63016: ("refused", "outside WhatsApp's 24-hour window: add an approved template under whatsapp_templates"),
    63018: ("busy", "WhatsApp's rate limit was passed"),
    63024: ("unreachable", "the number cannot take WhatsApp messages"),
    63033: ("no_marketing", "the client has turned off marketing on WhatsApp"),
    63049: ("refused", "Meta held back a template that it counts as marketing: have it approved as a utility"),
}
_FROM_A_GATEWAY = (502, 504)  # Whatever is behind it may still be working on the request.


def failure_for(code: int | str | None, status: int | None = None) -> Undelivered:
    number = int(str(code)) if re.fullmatch(r"\d{1,6}", str(code)) else 0
    trouble, reason = _ERRORS.get(number, ("unknown" if status and status >= 500 else "refused", "not accepted"))
    reason = f"Twilio error {number or status or 'unstated'}: {reason}"
    return Undelivered(trouble, reason, is_unanswered=status in _FROM_A_GATEWAY)
