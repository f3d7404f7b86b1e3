"""Which channel a message goes by, and what that channel asks of it."""

from datetime import timedelta

from bot.business import phones
from bot.business.addresses import EMAIL, SMS, WHATSAPP
from bot.messaging.transaction import ContactTransaction
from nlu import base_of

# Keys of `whatsapp_templates` that name no flow.
ANY_FLOW, ABOUT_A_BOOKING = "default", "about_a_booking"

# WhatsApp allows 24 hours. The rest is for the message's way there.
_WINDOW = timedelta(hours=23, minutes=58)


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
