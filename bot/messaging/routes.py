"""Which channel a message goes by, and what that channel asks of it."""

from datetime import timedelta

from bot.business.addresses import EMAIL, SMS, WHATSAPP
from bot.messaging.thread import Thread
from nlu import base_of

ANY_FLOW = "default"

# WhatsApp allows 24 hours. The rest is for the message's way there.
_WINDOW = timedelta(hours=23, minutes=58)


def channel_for(thread: Thread, kind: str) -> str:
    contact = thread.contact
    if contact.channel == SMS and contact.tally.get("unreachable") and may_email(thread, kind):
        return EMAIL
    return contact.channel


def may_email(thread: Thread, kind: str) -> bool:
    """Their consent is to what a text could not bring them. It does not cover offers, and STOP ends it."""
    contact = thread.contact
    return "email" in contact.profile and not contact.opted_out and kind not in ("marketing", "farewell")


def needs_template(thread: Thread) -> bool:
    contact = thread.contact
    since = thread.now.timestamp() - contact.tally.get("on_whatsapp", 0)
    return contact.channel == WHATSAPP and since >= _WINDOW.total_seconds()


def template_for(thread: Thread, flow: str | None, kind: str) -> str | None:
    """WhatsApp approves marketing apart from the rest, so the default template never carries it."""
    templates, language = thread.home.whatsapp_templates, thread.home.language_for(thread.contact.language)
    template = templates.get(flow or "") or (None if kind == "marketing" else templates.get(ANY_FLOW))
    return template.pick([language, base_of(language)]) if template else None
