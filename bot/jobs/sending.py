"""Getting a queued message to its provider exactly once, or finding out that it cannot be done."""

import random
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import partial

from bot.business.addresses import EMAIL, SMS
from bot.channels.channel import CALL_TIMEOUT, Letter, Undelivered
from bot.engine import consent, stepping
from bot.engine.conversation import Conversation
from bot.engine.desk import Desk
from bot.engine.inputs import Act
from bot.jobs.letters import letter_for
from bot.messaging import gate, outbox, routes
from bot.messaging.outbox import Message
from bot.messaging.thread import Thread
from bot.office.office import Office
from bot.office.receipts import Receipt
from storage import jobs, ledger
from storage.jobs import Job

_RETRY_AFTER = (timedelta(seconds=5), timedelta(seconds=20), timedelta(seconds=60))
_SURELY_LOST = ("unreachable", "refused", "busy")


@dataclass
class Delivery:
    office: Office
    desk: Desk
    job: Job
    contact: str

    def __post_init__(self) -> None:
        self.message = Message(**self.job.payload)

    def carry_on(self, address: str, *, opted_out: bool) -> None:
        job, message, now = self.job, self.message, self.office.clock()
        leased_to_us = message.calling == job.claim
        # A call that could outlast its lease might cross with another worker's.
        has_time = job.due is not None and now + CALL_TIMEOUT < job.due
        try:
            if leased_to_us and has_time and (message.kind == "farewell" or not opted_out):
                self._sent(self.office.channels[job.business].send(self._letter(address)))
            elif (
                not leased_to_us and message.calling is not None and (found := self._sent_before(self._letter(address)))
            ):
                self._sent(found)
            else:
                self._meet_the_gate_again()
        except Undelivered as failure:
            self._failed(failure if leased_to_us else Undelivered("unknown", failure.reason, failure.retry_after))

    def _letter(self, address: str) -> Letter:
        return letter_for(self.office, self.desk, self.job, self.message, address)

    def _sent_before(self, letter: Letter) -> str | None:
        """An earlier message in the same words is told from this one by being in the ledger already."""
        alike = self.office.channels[self.job.business].find(letter, datetime.fromtimestamp(self.message.worded, UTC))
        with self.office.database.read() as db:
            return next((id for id in alike if not ledger.from_source(db, self.contact, id)), None)

    def _sent(self, id: str) -> None:
        self.office.record_send(Receipt(self.contact, self.desk.business, partial(self.record_as_sent, id)))

    def record_as_sent(self, id: str, thread: Thread) -> None:
        if outbox.close(thread, self.job):
            thread.contact.tally["last_sent"] = self.message.number
            self.message.record(thread, "message.sent", source=id, use_by=self.message.last_moment)
            outbox.note_card(thread, self.message, id)

    def _is_still_ours(self, thread: Thread) -> bool:
        found = jobs.load(thread.db, self.job.id)
        return found is not None and found.job.claim == self.job.claim

    def _meet_the_gate_again(self) -> None:
        """The message has waited, and is known not to have gone."""
        lost = False

        def judge(thread: Thread) -> None:
            nonlocal lost
            if not self._is_still_ours(thread):
                return
            message = replace(self.message, calling=None)
            tally = thread.contact.tally
            reply_until = max(message.reply_until, tally.get("heard", 0) + gate.REPLY_WINDOW.total_seconds())
            is_late = thread.now.timestamp() >= reply_until
            verdict = gate.judge_again(thread, message.kind, message.last_moment, message.origin, is_late=is_late)
            overtaken = self.job.kind == outbox.DEFERRED and message.number < tally.get("last_sent", 0)
            if overtaken and message.kind != "notice" and message.sender == outbox.BOT and message.channel != EMAIL:
                verdict = gate.Verdict("a later message has gone since")
            if verdict and not message.paced:
                verdict, message.paced = gate.paced_until(gate.next_turn(thread, urgent=False)), True
            if verdict and self.job.kind == outbox.SEND:
                outbox.lease(thread, leased := replace(self.job, payload=vars(message)))
                jobs.save(thread.db, leased)
                return
            # One that must wait for the morning leaves the line, so that replies can pass it.
            outbox.close(thread, self.job)
            outbox.follow(thread, message, verdict)
            if not (verdict or verdict.until):
                gate.forget_signature(thread)
            lost = not verdict

        self.office.on_thread(self.desk, self.contact, judge)
        if lost and self.message.question:
            self.office.turn_for(self.desk, self.contact, Act(self._drop_question))

    def _failed(self, failure: Undelivered) -> None:
        message = self.message
        if failure.trouble in ("busy", "unknown") and message.tries < len(_RETRY_AFTER):
            wait = max(_RETRY_AFTER[message.tries] * random.uniform(1, 1.2), failure.retry_after or timedelta())
            self.office.on_thread(self.desk, self.contact, lambda thread: self._retry(thread, failure, wait))
        else:
            self.office.turn_for(
                self.desk, self.contact, Act(lambda conversation: self._give_up(conversation, failure))
            )

    def _retry(self, thread: Thread, failure: Undelivered, wait: timedelta) -> None:
        if self._is_still_ours(thread):
            calling = self.message.calling if failure.trouble == "unknown" else None
            message = replace(self.message, tries=self.message.tries + 1, calling=calling)
            due = min(thread.now + wait, max(message.last_moment, thread.now + _RETRY_AFTER[0]))
            jobs.save(thread.db, replace(self.job, due=due, payload=vars(message)))

    def _give_up(self, conversation: Conversation, failure: Undelivered) -> None:
        if self._is_still_ours(conversation.thread) and outbox.close(conversation.thread, self.job):
            reason = (
                f"it may or may not have gone: {failure.reason}" if failure.trouble == "unknown" else failure.reason
            )
            self.message.record(conversation.thread, "message.failed", reason=reason)
            if not act_on_failure(conversation, self.message, failure.trouble, reason):
                self._drop_question(conversation)

    def _drop_question(self, conversation: Conversation) -> None:
        stepping.give_up_question(conversation, self.message.question, self.message.worded)


def act_on_failure(conversation: Conversation, message: Message | None, trouble: str, reason: str) -> bool:
    """True if the message goes by email instead."""
    thread, channel = conversation.thread, (message and message.channel) or conversation.contact.channel
    gate.forget_signature(thread)
    if trouble == "opted_out":
        consent.opt_out(conversation, source=reason, confirmed_by="the carrier")
    elif trouble != "stale":
        thread.tell_staff(f"a message was not delivered: {reason}")
    if trouble == "unreachable" and channel == thread.contact.channel:
        thread.contact.tally["unreachable"] = True
    if message and channel == SMS and trouble in _SURELY_LOST and routes.may_email(thread, message.kind):
        outbox.defer(thread, replace(message, channel=EMAIL, tries=0, resent=True), thread.now)
        return True
    return False
