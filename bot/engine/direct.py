"""Words that staff or another system give, which no flow has worded. They pass the same gate."""

from collections.abc import Sequence
from typing import Literal

from bot.engine import questions
from bot.engine.composing import WORTH_SENDING_FOR, signed
from bot.engine.conversation import Conversation
from bot.messaging import gate, outbox
from bot.messaging.gate import REPLY_WINDOW, Kind, Verdict
from bot.messaging.thread import Thread


def _kind(thread: Thread, kind: Kind, *, personally: bool) -> Kind:
    just_texted = thread.now.timestamp() - thread.contact.tally.get("texted", 0) < REPLY_WINDOW.total_seconds()
    return "reply" if personally and just_texted and kind == "service" else kind


def foresee(thread: Thread, kind: Literal["service", "marketing"] = "service", *, personally: bool = False) -> Verdict:
    """What the gate would say to `send_text`. It changes nothing."""
    use_by = thread.now + WORTH_SENDING_FOR * (2 if kind == "marketing" else 1)
    if personally:
        return gate.judge_again(thread, _kind(thread, kind, personally=personally), use_by, None)
    return gate.judge(thread, kind, use_by, None, beside_staff=kind == "service")


def send_text(
    conversation: Conversation,
    text: str,
    *,
    sender: str,
    kind: Literal["service", "marketing"] = "service",
    personally: bool = False,
    true_until: tuple[str, Sequence[str]] | None = None,
) -> Verdict:
    """Send it now or at `until`, or withhold it. What staff write `personally` is not capped, and quiets the bot.

    `true_until` is a subject, and the events about it that drop the message if it is still waiting.
    """
    thread = conversation.thread
    verdict, as_kind = foresee(thread, kind, personally=personally), _kind(thread, kind, personally=personally)
    if verdict and not personally:
        verdict = gate.paced_until(gate.next_turn(thread, urgent=False))
    goes = bool(verdict or verdict.until)
    message = outbox.Message(
        text=signed(conversation, text, as_kind) if goes else text,
        kind=as_kind,
        sender=sender,
        language=conversation.language,
        version=conversation.desk.version,
        worded=thread.now.timestamp(),
        use_by=((verdict.until or thread.now) + WORTH_SENDING_FOR).timestamp(),
        reply_until=thread.contact.tally.get("texted", 0) + REPLY_WINDOW.total_seconds(),
        paced=personally or verdict.reason == gate.PACING,
    )
    if true_until:
        message.subject, message.ends_on = true_until
    outbox.follow(thread, message, verdict)
    if goes:
        gate.count(thread, as_kind, capped=not personally)
    if goes and personally:
        _take_over(conversation, sender)
    return verdict


def _take_over(conversation: Conversation, sender: str) -> None:
    """The client's next text is for the person who has just written, not for the bot's open question."""
    if not conversation.thread.with_staff:
        conversation.record("handoff.opened", reason="staff wrote", by=sender)
    conversation.contact.handoff_until = conversation.now + conversation.business.handoff_lapse
    conversation.contact.needs_person = None
    conversation.tape.note("interrupt")
    questions.interrupt(conversation)
