"""Each contact's outgoing messages, as jobs. One is with the provider at a time, so they arrive in order."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

from bot.business.addresses import EMAIL, SMS, WHATSAPP
from bot.messaging import notices, routes, sms
from bot.messaging.gate import REPLY_WINDOW, Kind, Verdict, report_if_held_back
from bot.messaging.transaction import ContactTransaction
from nlu import opening_of
from storage import jobs
from storage.contacts import Contact
from storage.jobs import Job
from storage.lease import USUAL_LEASE

SEND = "send"
DEFERRED = "deferred"
CLOSE_CARD = "call close_card"
BOT = "bot"
NO_LONGER_TRUE = "no longer true"

# A reaction quotes a message. This many of the latest can be recognised when it does.
_MOST_OPENINGS = 8


@dataclass(kw_only=True)
class Message:
    text: str
    kind: Kind
    language: str
    flow: str | None = None
    step: str | None = None
    version: int
    origin: str | None = None  # The flow that its run began in.
    sender: str = BOT
    channel: str | None = None  # Settled when it is queued.
    to: str | None = None  # Where it goes on that channel, if not to the contact's own address.
    template: str | None = None  # WhatsApp's approved template, whose last variable takes the text.
    variables: Sequence[str] = ()  # The template's others.
    about: Sequence[str] = ()  # For WhatsApp: the business's name, and the service and time of the booking concerned.
    buttons: Sequence[Sequence[str]] = ()  # Each label, and its value.
    variants: dict[str, str] | None = None
    options: list[dict[str, str]] | None = None  # What it offered, or asked about.
    worded: float
    use_by: float
    reply_until: float = 0  # After this it is no longer a reply, and keeps out of quiet hours.
    number: int = 0  # Among all messages to the contact.
    question: str | None = None  # The run that it asks for.
    subject: str | None = None  # With `ends_on`: the events about this that make it untrue.
    ends_on: Sequence[str] = ()
    notices: Sequence[str] = ()  # The ids of the notices of changes that it carries.
    calling: int | None = None  # The claim under which the provider may have been called.
    look_until: float = 0  # That call may still take effect until then.
    tries: int = 0
    failing_since: float = 0
    failure: str | None = None  # Why the last try failed.
    resent: bool = False
    paced: bool = True  # False while it has yet to take a turn at the sender.

    @property
    def last_moment(self) -> datetime:
        return datetime.fromtimestamp(self.use_by, UTC)

    @property
    def heard_at(self) -> datetime:
        """When the text came that it replies to. If it is no reply, long ago."""
        return datetime.fromtimestamp(self.reply_until, UTC) - REPLY_WINDOW

    def kind_for(self, contact: Contact) -> Kind:
        """A reply to something that they said before their texts were paused is a reply no longer."""
        is_paused_since = "paused" in contact.tally and contact.tally["paused"] > self.heard_at.timestamp()
        return "service" if self.kind == "reply" and is_paused_since else self.kind

    @property
    def card(self) -> str | None:
        return self.buttons[0][1].partition(" ")[0] if self.buttons else None

    def record(self, transaction: ContactTransaction, event: str, **facts: Any) -> None:
        channel = self.channel or transaction.contact.channel
        transaction.record(
            event,
            personal={"text": self.text, "buttons": self.buttons or None},
            sender=self.sender,
            channel=channel,
            template=self.template,
            variants=self.variants,
            options=self.options,
            kind=self.kind,
            language=self.language,
            segments=sms.segments(self.text) if channel == SMS else None,
            flow=self.flow,
            step=self.step,
            version=self.version,
            number=self.number or None,
            resent=self.resent or None,
            notices=self.notices or None,
            **facts,
        )
        if self.notices:
            self._update_notices(transaction, event, facts.get("reason", ""), facts.get("until"))
        else:
            report_if_held_back(transaction, self.kind, facts.get("reason"))

    def _update_notices(self, transaction: ContactTransaction, event: str, reason: str, until: datetime | None) -> None:
        """A message that has failed may yet go by another channel, so that is left to whoever acts on the failure."""
        if event == "message.sent":
            notices.mark_told(transaction, self.notices)
        elif event == "message.deferred":
            notices.put_off(transaction, self.notices, until, reason)
        elif reason == NO_LONGER_TRUE:
            notices.forget(transaction, self.notices)
        elif event == "message.withheld":
            notices.mark_not_reached(
                transaction, self.notices, f"{reason}, after {self.failure}" if self.failure else reason
            )


def post(transaction: ContactTransaction, message: Message) -> None:
    """Queue a message that has passed the gate. With nothing ahead of it, it is leased in this same commit."""
    contact, channel = transaction.contact, message.channel or routes.channel_for(transaction, message.kind)
    if channel == EMAIL and "unsubscribe" not in contact.profile:
        contact.profile["unsubscribe"] = secrets.token_hex(16)
    if message.card and not message.number:
        contact.tally.setdefault("cards", {})[message.card] = ""
    *earlier, last = (
        [message.text] if channel == EMAIL else sms.parts(sms.plain(message.text) if channel == SMS else message.text)
    )
    for text, buttons in [*((text, ()) for text in earlier), (last, message.buttons)]:
        number = contact.tally["posted"] = contact.tally.get("posted", 0) + 1
        job = Job(job_id(contact, number), contact.business, contact.id, SEND, None)
        job.payload = vars(message) | {"text": text, "buttons": buttons, "number": number, "calling": None}
        job.payload["channel"] = channel
        contact.tally["openings"] = [*contact.tally.get("openings", ())[1 - _MOST_OPENINGS :], opening_of(text)]
        if not contact.unsent:
            lease(transaction, job)
        contact.unsent += 1
        transaction.new_jobs.append(job)
    if message.question:
        contact.tally["asked_in"] = contact.tally["posted"]
    if message.kind == "farewell":
        contact.tally["farewell_in"] = contact.tally["posted"]


def follow(transaction: ContactTransaction, message: Message, verdict: Verdict) -> None:
    """Queue it, set it aside or withhold it, as the gate has said."""
    if verdict:
        post(transaction, message)
    elif verdict.until:
        message.record(transaction, "message.deferred", reason=verdict.reason, until=verdict.until)
        defer(transaction, message, verdict.until)
    else:
        message.record(transaction, "message.withheld", reason=verdict.reason)


def job_id(contact: Contact, number: int) -> str:
    return f"{contact.id}-{number:09}"


def lease(transaction: ContactTransaction, job: Job) -> None:
    """Clear a message for the provider. From this commit until the send's own, it may have gone."""
    transaction.start(job)
    payload = job.payload
    payload["calling"] = job.claim if transaction.starts_jobs else None
    # After a crash, the provider's list may not show the message until this time, however short the lease is set.
    payload["look_until"] = (transaction.now + USUAL_LEASE).timestamp()
    if payload["channel"] == WHATSAPP and routes.needs_template(transaction):
        about = payload.get("about")  # Version 0.1.0 stored none.
        if template := routes.template_for(
            transaction, payload["origin"], payload["kind"], is_about_a_booking=bool(about)
        ):
            key, payload["template"] = template
            payload["variables"] = about if key == routes.ABOUT_A_BOOKING else ()
        elif routes.may_text(transaction):
            payload.update(channel=SMS, text=sms.plain(payload["text"]), template=None)
    payload["to"] = routes.address_on(transaction, payload["channel"])


def close(transaction: ContactTransaction, job: Job) -> bool:
    """Remove a message, and let the next in line go. False if it was already gone."""
    contact = transaction.contact
    if not jobs.remove(transaction.db, job.id):
        return False
    if job.kind == SEND:
        contact.unsent -= 1
        if contact.unsent:
            # It is not cleared for the provider here. It has waited, so its job puts it through the gate again.
            transaction.start(following := jobs.lock_for(transaction.db, contact.id, SEND)[0])
            jobs.save(transaction.db, following)
    return True


def note_card(transaction: ContactTransaction, message: Message, id: str) -> None:
    """Remember where a card is, for when its question is over. It may be over already."""
    if message.card in transaction.contact.tally.get("cards", {}):
        transaction.contact.tally["cards"][message.card] = id
    elif message.card:
        close_card(transaction, id)


def close_card(transaction: ContactTransaction, id: str, chosen: str | None = None) -> None:
    transaction.start_job(CLOSE_CARD, message=id, chosen=chosen)


def question_is_held_up(transaction: ContactTransaction) -> bool:
    """Whether the latest question is certain not to have reached the provider yet."""
    contact = transaction.contact
    asked_in = contact.tally.get("asked_in", 0)
    if asked_in <= contact.tally.get("posted", 0) - contact.unsent:
        return False
    waiting = jobs.load(transaction.db, job_id(contact, asked_in))
    return waiting is not None and waiting.payload["calling"] is None


def unsent_questions(transaction: ContactTransaction) -> set[str]:
    """The runs whose questions are not yet known to have gone."""
    waiting = jobs.lock_for(transaction.db, transaction.contact.id, SEND) if transaction.contact.unsent else []
    return {job.payload["question"] for job in waiting if job.payload["question"]}


def mark_outdated(transaction: ContactTransaction, event: str, subject: str) -> None:
    """Drop the waiting messages that an event has made untrue. One in the line goes when it next meets the gate."""
    contact = transaction.contact
    if not (contact.unsent or contact.tally.get("has_deferred")):
        return
    marked, outdated = contact.tally.get("outdated", ()), []
    for job in (job for kind in (SEND, DEFERRED) for job in jobs.lock_for(transaction.db, contact.id, kind)):
        message = Message(**job.payload)
        if message.number in marked or (message.subject == subject and event in message.ends_on):
            if job.kind == DEFERRED:
                jobs.remove(transaction.db, job.id)
                message.record(transaction, "message.withheld", reason=NO_LONGER_TRUE)
            else:
                outdated.append(message.number)
    contact.tally["outdated"] = outdated


def defer(transaction: ContactTransaction, message: Message, until: datetime) -> None:
    """Set a message aside, out of the line, so that it keeps no reply waiting."""
    # By then they may have moved between SMS and WhatsApp, unless this is going round a channel that failed.
    channel = message.channel if message.channel == EMAIL or (message.resent and message.channel == SMS) else None
    transaction.add_job(
        DEFERRED, until, **vars(replace(message, question=None, calling=None, template=None, channel=channel))
    )
    transaction.contact.tally["has_deferred"] = True


def resume_deferred(transaction: ContactTransaction) -> None:
    """A client who texts is awake, so what was kept for the morning goes now, ahead of their reply."""
    if transaction.contact.tally.pop("has_deferred", False):
        deferred = {
            job.id: Message(**job.payload) for job in jobs.lock_for(transaction.db, transaction.contact.id, DEFERRED)
        }
        for job, message in sorted(deferred.items(), key=lambda item: item[1].number):
            is_true = transaction.now < message.last_moment and message.number not in transaction.contact.tally.get(
                "outdated", ()
            )
            if message.kind != "marketing" and not message.resent and is_true:
                jobs.remove(transaction.db, job)
                post(
                    transaction,
                    replace(message, kind="reply", reply_until=(transaction.now + REPLY_WINDOW).timestamp()),
                )


def withhold_waiting(transaction: ContactTransaction, reason: str) -> None:
    """Drop every message that is not already in the provider's hands."""
    for kind in (SEND, DEFERRED):
        for job in jobs.lock_for(transaction.db, transaction.contact.id, kind):
            message = Message(**job.payload)
            if message.calling is None:
                jobs.remove(transaction.db, job.id)
                transaction.contact.unsent -= kind == SEND
                message.record(transaction, "message.withheld", reason=reason)
