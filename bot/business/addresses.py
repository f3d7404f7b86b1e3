"""Where a contact is reached: a phone number, or a channel's name and its own address, like slack:U012AB3CD."""

import re

from bot.business import phones
from bot.refusal import Refusal

SMS, WHATSAPP, SLACK, EMAIL = "sms", "whatsapp", "slack", "email"
BY_PHONE = (SMS, WHATSAPP)

EMAIL_ADDRESS = re.compile(r"[A-Za-z0-9_%+'-]+(?:\.[A-Za-z0-9_%+'-]+)*@(?:[A-Za-z0-9-]{1,63}\.)+[A-Za-z]{2,63}")
SLACK_ID = re.compile(r"[UW][A-Z0-9]{1,30}")
WHATSAPP_ID = re.compile(r"[A-Z]{2}\.(?:ENT\.)?[A-Za-z0-9]{1,128}")  # For someone whose number WhatsApp keeps back.


def channel_of(address: str) -> str:
    if ":" in address:
        return address.partition(":")[0]
    return WHATSAPP if WHATSAPP_ID.fullmatch(address) else SMS


def on(channel: str, own_address: str) -> str:
    return f"{channel}:{own_address}"


def within_channel(address: str) -> str:
    return address.split(":", 1)[-1]


def written(address: str, country: str | None) -> str:
    """Writes the address for a reader in that country."""
    if address.startswith("+"):
        return phones.written(address, country)
    return f"Slack {within_channel(address)}" if channel_of(address) == SLACK else within_channel(address)


def from_person(typed: str, country: str | None) -> str:
    """Takes a phone number, an email address or a Slack member ID."""
    bare = re.sub(rf"(?i)^({SLACK}|{EMAIL}|mailto|{WHATSAPP}|{SMS}): *", "", typed.strip())
    if WHATSAPP_ID.fullmatch(bare):
        return bare
    if EMAIL_ADDRESS.fullmatch(bare):
        return on(EMAIL, bare.lower())
    if SLACK_ID.fullmatch(bare) and (bare != typed.strip() or re.search(r"\d", bare)):
        return on(SLACK, bare)
    if re.search(r"[^\W\d]|@", bare):
        raise Refusal(
            f"'{typed}' is not an address. Give a phone number, an email address, or a Slack member ID like U012AB3CD"
        )
    if not phones.is_whole(number := phones.from_person(bare, country)):
        raise Refusal(f"'{typed}' is too short or too long for a number. Write it in full, like +1 212 555 0100")
    return number
