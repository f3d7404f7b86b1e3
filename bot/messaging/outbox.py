"""Each contact's outgoing messages, as jobs. One is with the provider at a time, so they arrive in order."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

from bot.messaging import sms
from bot.messaging.gate import REPLY_WINDOW, Kind
from bot.messaging.thread import Thread
from storage import jobs
from storage.jobs import LEASE, Job, Ticket

SEND = "send"
DEFERRED = "deferred"


@dataclass(kw_only=True)
class Message:
    text: str
    kind: Kind
    language: str
    flow: str
    step: str
    version: int
    worded: float
    use_by: float
    reply_until: float = 0  # After this it is no longer a reply, and keeps out of quiet hours.
    number: int = 0  # Among all messages to the contact.
    question: str | None = None  # The run that it asks for.
    calling: int | None = None  # The claim under which the provider may have been called.
    tries: int = 0
    resent: bool = False

    @property
    def last_moment(self) -> datetime:
        return datetime.fromtimestamp(self.use_by, UTC)

    def record(self, thread: Thread, event: str, **facts: Any) -> None:
        thread.record(
            event,
            personal={"text": self.text},
            sender="bot",
            kind=self.kind,
            language=self.language,
            segments=sms.segments(self.text),
            flow=self.flow,
            step=self.step,
            version=self.version,
            number=self.number,
            resent=self.resent or None,
            **facts,
        )


def post(thread: Thread, message: Message) -> None:
    """Queue a message that has passed the gate. With nothing ahead of it, it is leased in this same commit."""
    contact = thread.contact
    for text in sms.parts(message.text):
        number = contact.tally["posted"] = contact.tally.get("posted", 0) + 1
        job = Job(_job_id(thread, number), contact.business, contact.id, SEND, None)
        job.payload = vars(message) | {"text": text, "number": number, "calling": None}
        if not contact.unsent:
            lease(thread, job)
        contact.unsent += 1
        thread.new_jobs.append(job)
    if message.question:
        contact.tally["asked_in"] = contact.tally["posted"]


def _job_id(thread: Thread, number: int) -> str:
    return f"{thread.contact.id}-{number:09}"


def lease(thread: Thread, job: Job) -> None:
    """Clear a message for the provider. From this commit until the send's own, it may have gone."""
    _start(thread, job)
    job.payload["calling"] = job.claim if thread.starts_jobs else None


def _start(thread: Thread, job: Job) -> None:
    job.due = thread.now + LEASE if thread.starts_jobs else thread.now
    thread.tickets.append(Ticket(job.id, job.claim, job.kind, job.business))


def close(thread: Thread, job: Job) -> bool:
    """Remove a message, and let the next in line go. False if it was already gone."""
    contact = thread.contact
    if not jobs.remove(thread.db, job.id):
        return False
    if job.kind == SEND:
        contact.unsent -= 1
        if contact.unsent:
            # Started but not leased: it has waited, so it meets the gate again.
            _start(thread, following := jobs.lock_for(thread.db, contact.id, SEND)[0])
            jobs.save(thread.db, following)
    return True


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
    thread.add_job(DEFERRED, until, **vars(replace(message, question=None, calling=None)))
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
