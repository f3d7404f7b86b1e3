"""Each contact's outgoing messages, as jobs. One is with the provider at a time, so they arrive in order."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

from bot.business.addresses import EMAIL, SMS, WHATSAPP
from bot.messaging import routes, sms
from bot.messaging.gate import REPLY_WINDOW, Kind, Verdict, report_if_held_back
from bot.messaging.thread import CALL, Thread
from nlu import opening_of
from storage import jobs
from storage.jobs import Job

SEND = "send"
DEFERRED = "deferred"
CLOSE_CARD = "close_card"
BOT = "bot"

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
    template: str | None = None  # WhatsApp's approved template, which takes the text as its one variable.
    buttons: Sequence[Sequence[str]] = ()  # Each label, and its value.
    variants: dict[str, str] | None = None
    options: list[dict[str, str]] | None = None  # What it offered, or asked about.
    worded: float
    use_by: float
    reply_until: float = 0  # After this it is no longer a reply, and keeps out of quiet hours.
    number: int = 0  # Among all messages to the contact.
    question: str | None = None  # The run that it asks for.
    calling: int | None = None  # The claim under which the provider may have been called.
    tries: int = 0
    resent: bool = False
    paced: bool = True  # False while it has yet to take a turn at the sender.

    @property
    def last_moment(self) -> datetime:
        return datetime.fromtimestamp(self.use_by, UTC)

    @property
    def card(self) -> str | None:
        return self.buttons[0][1].partition(" ")[0] if self.buttons else None

    def record(self, thread: Thread, event: str, **facts: Any) -> None:
        channel = self.channel or thread.contact.channel
        thread.record(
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
            **facts,
        )
        report_if_held_back(thread, self.kind, facts.get("reason"))


def post(thread: Thread, message: Message) -> None:
    """Queue a message that has passed the gate. With nothing ahead of it, it is leased in this same commit."""
    contact, channel = thread.contact, message.channel or routes.channel_for(thread, message.kind)
    if channel == EMAIL and "unsubscribe" not in contact.profile:
        contact.profile["unsubscribe"] = secrets.token_hex(16)
    if message.card and not message.number:
        contact.tally.setdefault("cards", {})[message.card] = ""
    *earlier, last = (
        [message.text] if channel == EMAIL else sms.parts(sms.plain(message.text) if channel == SMS else message.text)
    )
    for text, buttons in [*((text, ()) for text in earlier), (last, message.buttons)]:
        number = contact.tally["posted"] = contact.tally.get("posted", 0) + 1
        job = Job(_job_id(thread, number), contact.business, contact.id, SEND, None)
        job.payload = vars(message) | {"text": text, "buttons": buttons, "number": number, "calling": None}
        job.payload["channel"] = channel
        contact.tally["openings"] = [*contact.tally.get("openings", ())[1 - _MOST_OPENINGS :], opening_of(text)]
        if not contact.unsent:
            lease(thread, job)
        contact.unsent += 1
        thread.new_jobs.append(job)
    if message.question:
        contact.tally["asked_in"] = contact.tally["posted"]


def follow(thread: Thread, message: Message, verdict: Verdict) -> None:
    """Queue it, set it aside or withhold it, as the gate has said."""
    if verdict:
        post(thread, message)
    elif verdict.until:
        message.record(thread, "message.deferred", reason=verdict.reason, until=verdict.until)
        defer(thread, message, verdict.until)
    else:
        message.record(thread, "message.withheld", reason=verdict.reason)


def _job_id(thread: Thread, number: int) -> str:
    return f"{thread.contact.id}-{number:09}"


def lease(thread: Thread, job: Job) -> None:
    """Clear a message for the provider. From this commit until the send's own, it may have gone."""
    thread.start(job)
    payload = job.payload
    payload["calling"] = job.claim if thread.starts_jobs else None
    if payload["channel"] == WHATSAPP and routes.needs_template(thread):
        payload["template"] = routes.template_for(thread, payload["origin"], payload["kind"])


def close(thread: Thread, job: Job) -> bool:
    """Remove a message, and let the next in line go. False if it was already gone."""
    contact = thread.contact
    if not jobs.remove(thread.db, job.id):
        return False
    if job.kind == SEND:
        contact.unsent -= 1
        if contact.unsent:
            # Started but not leased: it has waited, so it meets the gate again.
            thread.start(following := jobs.lock_for(thread.db, contact.id, SEND)[0])
            jobs.save(thread.db, following)
    return True


def note_card(thread: Thread, message: Message, id: str) -> None:
    """Remember where a card is, for when its question is over. It may be over already."""
    if message.card in thread.contact.tally.get("cards", {}):
        thread.contact.tally["cards"][message.card] = id
    elif message.card:
        close_card(thread, id)


def close_card(thread: Thread, id: str, chosen: str | None = None) -> None:
    thread.start_call(CLOSE_CARD, message=id, chosen=chosen)


def question_is_held_up(thread: Thread) -> bool:
    """Whether the latest question is certain not to have reached the provider yet."""
    contact = thread.contact
    asked_in = contact.tally.get("asked_in", 0)
    if asked_in <= contact.tally.get("posted", 0) - contact.unsent:
        return False
    waiting = jobs.load(thread.db, _job_id(thread, asked_in))
    return waiting is not None and waiting.job.payload["calling"] is None


def defer(thread: Thread, message: Message, until: datetime) -> None:
    """Set a message aside, out of the line, so that it keeps no reply waiting."""
    channel = EMAIL if message.channel == EMAIL else None  # By then they may have moved between SMS and WhatsApp.
    thread.add_job(
        DEFERRED, until, **vars(replace(message, question=None, calling=None, template=None, channel=channel))
    )
    thread.contact.tally["has_deferred"] = True


def resume_deferred(thread: Thread) -> None:
    """A client who texts is awake, so what was kept for the morning goes now, ahead of their reply."""
    if thread.contact.tally.pop("has_deferred", False):
        deferred = {job.id: Message(**job.payload) for job in jobs.lock_for(thread.db, thread.contact.id, DEFERRED)}
        for job, message in sorted(deferred.items(), key=lambda item: item[1].number):
            if message.kind != "marketing" and not message.resent and thread.now < message.last_moment:
                jobs.remove(thread.db, job)
                post(thread, replace(message, kind="reply", reply_until=(thread.now + REPLY_WINDOW).timestamp()))


def withhold_waiting(thread: Thread, reason: str) -> None:
    """Drop every message that is not already in the provider's hands."""
    for kind in (SEND, DEFERRED):
        for job in jobs.lock_for(thread.db, thread.contact.id, kind):
            message = Message(**job.payload)
            if message.calling is None:
                jobs.remove(thread.db, job.id)
                thread.contact.unsent -= kind == SEND
                message.record(thread, "message.withheld", reason=reason)


def uses_the_network(kind: str) -> bool:
    return kind == SEND or kind.startswith(CALL)
