"""Getting a queued message to its provider exactly once, or finding out that it cannot be done."""

import logging
import random
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import partial

from bot.business.addresses import EMAIL, SLACK
from bot.channels.channel import CALL_TIMEOUT, Letter, Undelivered
from bot.channels.email import LONGEST_SEND as LONGEST_EMAIL
from bot.channels.slack.missed_messages import fetch_missed_from
from bot.channels.twilio.missed_texts import fetch_missed_stops
from bot.engine import questions, stepping
from bot.engine.inputs import Act
from bot.engine.tenant import Tenant
from bot.engine.turn import Turn
from bot.messaging import gate, notices, outbox
from bot.messaging.outbox import Message
from bot.messaging.transaction import ContactTransaction
from bot.runtime.job_kinds import database_job, provider_job
from bot.runtime.runtime import Runtime
from bot.runtime.sending.failures import act_on_failure, report_outage
from bot.runtime.sending.letters import letter_for
from storage import contacts, jobs, ledger
from storage.jobs import LEASE, Job

log = logging.getLogger(__name__)

# The last of these is repeated until the message's use-by time.
_RETRY_AFTER = (LEASE / 4, LEASE, 2 * LEASE)
# A provider that gave no answer may still take the message in, so it is not sent again for this long.
_LOOK_FOR = timedelta(seconds=45)
# After one that answered with a fault of its own. How far a provider's list lags does not depend on our lease.
_LOOK_BRIEFLY = timedelta(seconds=5)
_FRESH_REPLY = timedelta(minutes=1)
_MOST_UNSURE = 5


@provider_job(outbox.SEND)
@database_job(outbox.DEFERRED)
def deliver(runtime: Runtime, tenant: Tenant, job: Job) -> None:
    assert job.contact
    Delivery(runtime, tenant, job, job.contact).carry_on()


@dataclass
class Delivery:
    runtime: Runtime
    tenant: Tenant
    job: Job
    contact: str

    def __post_init__(self) -> None:
        self.message = Message(**self.job.payload)

    def carry_on(self) -> None:
        with self.runtime.database.autocommit() as db:
            address, opted_out = contacts.address_and_opt_out(db, self.contact)
        try:
            if self.message.calling == self.job.claim and self._may_go(opted_out=opted_out):
                self._send(self._letter(address))
            elif self.message.calling in (None, self.job.claim):
                self._meet_the_gate_again()
            else:
                self._settle_earlier_call(address)
        except Undelivered as failure:
            self._failed(failure)

    def _may_go(self, *, opted_out: bool) -> bool:
        """Whether a message that is leased to us may go now. Raises Undelivered if opt-outs cannot be fetched."""
        runtime, message = self.runtime, self.message
        is_fresh_reply = runtime.clock() - message.heard_at < _FRESH_REPLY
        if message.kind in ("farewell", "alert") or is_fresh_reply or runtime.is_practice:
            is_refused = opted_out and message.kind != "farewell"
        else:
            if message.channel == SLACK:
                fetch_missed_from(runtime, self.tenant, self.contact)
            else:
                fetch_missed_stops(runtime, self.tenant)
            with runtime.database.autocommit() as db:
                transaction = ContactTransaction(
                    db, self.tenant.business, contacts.get(db, self.contact), runtime.clock()
                )
                is_refused = bool(gate.refusal(transaction, message.kind_for(transaction.contact), message.origin))
        # A call that could outlast its lease might cross with another worker's.
        return not is_refused and self.job.due is not None and runtime.clock() + CALL_TIMEOUT < self.job.due

    def _send(self, letter: Letter) -> None:
        if letter.channel == EMAIL:  # A mail server may take far longer than a lease.
            self.job = replace(self.job, due=self.runtime.clock() + LONGEST_EMAIL + LEASE)
            if not self.runtime.database.write(lambda db: jobs.save(db, self.job)):
                return
        self._sent(self.runtime.channels[self.job.business].send(letter))

    def _letter(self, address: str) -> Letter:
        return letter_for(self.runtime, self.tenant, self.job, self.message, address)

    def _settle_earlier_call(self, address: str) -> None:
        """The provider may have been called, by a process that then died or got no answer."""
        try:
            found = self._sent_before(self._letter(address))
        except Undelivered as failure:
            unsettled = Undelivered("unknown", failure.reason, failure.retry_after)
            if failure.trouble == "busy" or self.message.tries < len(_RETRY_AFTER):
                self._failed(unsettled)
            else:
                self._give_up(unsettled)
            return
        if found:
            self._sent(found)
        elif (now := self.runtime.clock()).timestamp() < self.message.look_until:
            self.runtime.database.write(lambda db: jobs.save(db, replace(self.job, due=now + _RETRY_AFTER[0])))
        else:
            self._meet_the_gate_again()

    def _sent_before(self, letter: Letter) -> str | None:
        """An earlier message in the same words is told from this one by being in the ledger already."""
        alike = self.runtime.channels[self.job.business].find(letter, datetime.fromtimestamp(self.message.worded, UTC))
        with self.runtime.database.read() as db:
            return next((id for id in alike if not ledger.from_source(db, self.contact, id)), None)

    def _sent(self, id: str) -> None:
        runtime, message = self.runtime, self.message
        # If a power cut loses this record, the provider is asked once the lease has run out.
        runtime.in_transaction(self.tenant, self.contact, partial(self.record_as_sent, id), recoverable=True)
        runtime.spending.add(runtime.database, self.tenant.business, message, now := runtime.clock())
        if message.question and (message.tries or now.timestamp() - message.worded > LEASE.total_seconds()):
            self._time_question_from(now)

    def record_as_sent(self, id: str, transaction: ContactTransaction) -> None:
        """It is recorded even if its job was closed meanwhile, as it is when this process was frozen in mid-call."""
        if outbox.close(transaction, self.job):
            transaction.contact.tally["last_sent"] = self.message.number
        elif transaction.has_entry_from(id) or not ledger.is_person(transaction.contact):
            return
        self.message.record(transaction, "message.sent", source=id, use_by=self.message.last_moment)
        outbox.note_card(transaction, self.message, id)

    def _is_still_ours(self, transaction: ContactTransaction) -> bool:
        found = jobs.load(transaction.db, self.job.id)
        return found is not None and found.claim == self.job.claim

    def _meet_the_gate_again(self) -> None:
        """The message has waited, and is known not to have gone."""
        verdict = gate.SEND

        def judge(transaction: ContactTransaction) -> None:
            nonlocal verdict
            if not self._is_still_ours(transaction):
                return
            message = replace(self.message, calling=None)
            verdict = self._verdict(transaction, message)
            if verdict and not message.paced:
                verdict, message.paced = gate.paced_until(gate.next_turn(transaction, urgent=False)), True
            if verdict and self.job.kind == outbox.SEND:
                outbox.lease(transaction, leased := replace(self.job, payload=vars(message)))
                jobs.save(transaction.db, leased)
                return
            # One that must wait for the morning leaves the line, so that replies can pass it.
            outbox.close(transaction, self.job)
            outbox.follow(transaction, message, verdict)
            if not (verdict or verdict.until):
                gate.forget_signature(transaction)
            if verdict.is_too_late and (message.failure or message.kind == "notice") and not message.notices:
                transaction.tell_staff(f"a message was not delivered: {message.failure or verdict.reason}")

        self.runtime.in_transaction(self.tenant, self.contact, judge)
        if verdict.until and self.message.question:
            self._time_question_from(verdict.until)
        elif not verdict and self.message.question:
            self.runtime.turn_for(self.tenant, self.contact, Act(self._drop_question))

    def _verdict(self, transaction: ContactTransaction, message: Message) -> gate.Verdict:
        tally = transaction.contact.tally
        has_rejoined = message.kind == "farewell" and not transaction.contact.opted_out
        if has_rejoined or message.number in tally.get("outdated", ()):
            return gate.Verdict(outbox.NO_LONGER_TRUE)
        overtaken = self.job.kind == outbox.DEFERRED and message.number < tally.get("last_sent", 0)
        if (
            overtaken
            and message.kind != "notice"
            and not message.notices
            and message.sender == outbox.BOT
            and message.channel != EMAIL
        ):
            return gate.Verdict("a later message has gone since")
        reply_until = max(message.reply_until, tally.get("heard", 0) + gate.REPLY_WINDOW.total_seconds())
        is_late, kind = transaction.now.timestamp() >= reply_until, message.kind_for(transaction.contact)
        return gate.judge_again(transaction, kind, message.last_moment, message.origin, is_late=is_late)

    def _failed(self, failure: Undelivered) -> None:
        is_past_use = self.runtime.clock() >= self.message.last_moment and self.message.tries >= len(_RETRY_AFTER)
        if failure.trouble in ("busy", "unknown") and not is_past_use:
            self.runtime.in_transaction(self.tenant, self.contact, partial(self._retry, failure))
        else:
            self._give_up(failure)

    def _retry(self, failure: Undelivered, transaction: ContactTransaction) -> None:
        if not self._is_still_ours(transaction):
            return
        now, tally, message = transaction.now, transaction.contact.tally, replace(self.message, failure=failure.reason)
        wait = _RETRY_AFTER[min(message.tries, len(_RETRY_AFTER) - 1)] * random.uniform(1, 1.2)
        due = min(now + max(wait, failure.retry_after or wait), max(message.last_moment, now + _RETRY_AFTER[0]))
        if not message.tries:
            log.warning("A message will be tried again: %s", failure.reason, extra={"business": self.job.business})
        message.tries, message.failing_since = message.tries + 1, message.failing_since or now.timestamp()
        if failure.trouble == "busy":
            message.calling = None
        elif message.calling == self.job.claim:
            tally["unsure"] = [*tally.get("unsure", ())[1 - _MOST_UNSURE :], message.number]
            message.look_until = (now + (_LOOK_FOR if failure.is_unanswered else _LOOK_BRIEFLY)).timestamp()
        if failure.trouble == "busy" and message.channel == EMAIL != transaction.contact.channel:
            outbox.close(transaction, self.job)  # A mail server that is down must not hold up their texts.
            outbox.defer(transaction, message, due)
        else:
            jobs.save(transaction.db, replace(self.job, due=due, payload=vars(message)))
        notices.put_off(transaction, message.notices, due, failure.reason)
        report_outage(transaction, message)

    def _give_up(self, failure: Undelivered) -> None:
        reason = f"it may or may not have gone: {failure.reason}" if failure.trouble == "unknown" else failure.reason

        def record(turn: Turn) -> None:
            if self._is_still_ours(turn.transaction) and outbox.close(turn.transaction, self.job):
                self.message.record(turn.transaction, "message.failed", reason=reason)
                if not act_on_failure(turn, self.message, failure.trouble, reason):
                    self._drop_question(turn)

        self.runtime.turn_for(self.tenant, self.contact, Act(record))

    def _time_question_from(self, moment: datetime) -> None:
        def restart(turn: Turn) -> None:
            if run := questions.put_at(turn, self.message.question, self.message.worded):
                questions.restart_timers(turn, run, moment)

        self.runtime.turn_for(self.tenant, self.contact, Act(restart))

    def _drop_question(self, turn: Turn) -> None:
        stepping.give_up_question(turn, self.message.question, self.message.worded)
