"""Which channel a message goes by, and what that channel asks of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta

from bot.business import phones
from bot.business.addresses import BY_PHONE, EMAIL, SLACK, SMS, WHATSAPP
from bot.business.phrase import Phrase
from bot.messaging.keywords import KEYWORDS, SLACK_KEYWORDS, Keyword
from bot.messaging.transaction import ContactTransaction
from nlu import base_of

# Keys of `whatsapp_templates` that name no flow.
ANY_FLOW, ABOUT_A_BOOKING = "default", "about_a_booking"

# WhatsApp allows 24 hours. The rest is for the message's way there.
_WINDOW = timedelta(hours=23, minutes=58)


@dataclass(frozen=True, slots=True)
class Traits:
    """What a channel is like, for an engine that knows none by name."""

    keywords: Mapping[str, Keyword]
    has_carrier_words: bool = True  # A bare "cancel" or "end" opts out, as phone carriers require.
    has_buttons: bool = False
    is_for_colleagues: bool = False  # They may paste the secret address of a calendar.
    # For a message about a booking, what an approved template may be given beside the text.
    template_values: tuple[Phrase, ...] = ()


_USUAL = Traits(KEYWORDS)
_ABOUT_A_BOOKING = tuple(map(Phrase.of, ("{{ business.name }}", "{{ booking.title }}", "{{ booking.when }}")))
_TRAITS = {
    SLACK: Traits(SLACK_KEYWORDS, has_carrier_words=False, has_buttons=True, is_for_colleagues=True),
    WHATSAPP: Traits(KEYWORDS, template_values=_ABOUT_A_BOOKING),
}
USUAL_CHANNEL = SMS


def traits_of(channel: str) -> Traits:
    return _TRAITS.get(channel, _USUAL)


def note_text_on(transaction: ContactTransaction, channel: str, sender: str | None) -> None:
    """Replies go by the channel on which the contact last wrote, to the address that they wrote from."""
    contact, now = transaction.contact, transaction.now.timestamp()
    contact.tally["texted"] = max(now, contact.tally.get("texted", 0))
    if channel in BY_PHONE:
        contact.channel = channel
    if channel == WHATSAPP:
        contact.tally["on_whatsapp"] = max(now, contact.tally.get("on_whatsapp", 0))
    if sender and sender != contact.profile.get("whatsapp", contact.address):
        contact.profile["whatsapp"] = sender


def channel_for(transaction: ContactTransaction, kind: str) -> str:
    contact = transaction.contact
    if contact.channel == SMS and contact.tally.get("unreachable") and may_email(transaction, kind):
        return EMAIL
    return contact.channel


def may_email(transaction: ContactTransaction, kind: str) -> bool:
    """Their consent is to what a text could not bring them. It does not cover offers, and STOP ends it."""
    contact = transaction.contact
    return "email" in contact.profile and not contact.opted_out and kind not in ("marketing", "farewell")


def why_no_text(transaction: ContactTransaction) -> str | None:
    """Why no SMS may go to this contact, if none may."""
    contact, business = transaction.contact, transaction.home
    if not business.phone:
        return "the business has no phone to text from"
    if contact.country != business.country and contact.country not in business.text_countries:
        return f"the number's country ({contact.country or 'unknown'}) is not in text_countries"
    return "a premium-rate number" if phones.is_premium(contact.address, contact.country) else None


def may_text(transaction: ContactTransaction) -> bool:
    return why_no_text(transaction) is None


def address_on(transaction: ContactTransaction, channel: str) -> str | None:
    """Where the contact is reached on that channel, if it is not at their own address."""
    if channel == WHATSAPP:
        return transaction.contact.profile.get("whatsapp")
    return phones.with_ninth_digit(transaction.contact.address) if channel == SMS else None


def needs_template(transaction: ContactTransaction) -> bool:
    contact = transaction.contact
    since = transaction.now.timestamp() - contact.tally.get("on_whatsapp", 0)
    return contact.channel == WHATSAPP and since >= _WINDOW.total_seconds()


def template_for(
    transaction: ContactTransaction, flow: str | None, kind: str, *, is_about_a_booking: bool
) -> tuple[str, str] | None:
    """Its key and its Content SID. WhatsApp approves marketing apart, so only a flow's own template carries that."""
    templates, language = (
        transaction.home.whatsapp_templates,
        transaction.home.language_for(transaction.contact.language),
    )
    general = [] if kind == "marketing" else [ABOUT_A_BOOKING, ANY_FLOW] if is_about_a_booking else [ANY_FLOW]
    key = next((key for key in [flow, *general] if key in templates), None)
    return (key, templates[key].pick([language, base_of(language)])) if key else None
