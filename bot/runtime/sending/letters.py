"""A queued message, made ready for its channel."""

from dataclasses import replace

from bot.business import addresses
from bot.business.addresses import EMAIL, SMS, WHATSAPP
from bot.channels.channel import Letter, Undelivered
from bot.engine.tenant import Tenant
from bot.messaging.outbox import Message
from bot.messaging.pages import sentences_of
from bot.messaging.wording import Voice
from bot.runtime.runtime import Runtime
from storage import contacts
from storage.jobs import Job


def letter_for(runtime: Runtime, tenant: Tenant, job: Job, message: Message, address: str) -> Letter:
    business, channel = tenant.business, message.channel or SMS
    numbers = {SMS: business.phone, WHATSAPP: business.whatsapp or business.phone}
    letter = Letter(
        job=job.id,
        channel=channel,
        sender=numbers.get(channel, business.name),
        to=message.to or addresses.within_channel(address),
        text=message.text,
        valid_for=message.last_moment - runtime.clock(),
        buttons=message.buttons,
        template=message.template,
        variables=message.variables,
    )
    return _as_email(runtime, tenant, job, message, letter) if channel == EMAIL else letter


def _as_email(runtime: Runtime, tenant: Tenant, job: Job, message: Message, letter: Letter) -> Letter:
    with runtime.database.read() as db:
        contact = contacts.get(db, job.contact or "")
    instead_of_a_text = contact.channel != EMAIL
    to = contact.profile.get("email") if instead_of_a_text else letter.to
    if to is None:
        raise Undelivered("refused", "they have unsubscribed from email")
    link = f"{tenant.public_url}/u/{contact.id}/{contact.profile['unsubscribe']}"
    voice, words = Voice(tenant.business, tenant.dialogue.translator, message.language), sentences_of("email")

    def say(name: str) -> str:
        return voice.say(words[name], {"business": tenant.facts, "link": link})

    footer = [say("instead_of_a_text")] * instead_of_a_text + [say("how_to_stop")]
    subject = say("subject" if instead_of_a_text else "staff_subject")
    return replace(letter, to=to, text="\n\n".join([letter.text, *footer]), subject=subject, unsubscribe=link)
