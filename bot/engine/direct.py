"""Words that staff or another system give, which no flow has worded. They pass the same gate."""

from collections.abc import Sequence
from typing import Literal

from bot.engine import questions
from bot.engine.composing import WORTH_SENDING_FOR, signed
from bot.engine.turn import Turn
from bot.messaging import gate, outbox
from bot.messaging.gate import REPLY_WINDOW, Kind, Verdict
from bot.messaging.transaction import ContactTransaction


def _kind(transaction: ContactTransaction, kind: Kind, *, personally: bool) -> Kind:
    just_texted = (
        transaction.now.timestamp() - transaction.contact.tally.get("texted", 0) < REPLY_WINDOW.total_seconds()
    )
    return "reply" if personally and just_texted and kind == "service" else kind


def foresee(
    transaction: ContactTransaction, kind: Literal["service", "marketing"] = "service", *, personally: bool = False
) -> Verdict:
    """What the gate would say to `send_text`. It changes nothing."""
    use_by = transaction.now + WORTH_SENDING_FOR * (2 if kind == "marketing" else 1)
    if personally:
        return gate.judge_again(transaction, _kind(transaction, kind, personally=personally), use_by, None)
    return gate.judge(transaction, kind, use_by, None, beside_staff=kind == "service")


def send_text(
    turn: Turn,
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
    transaction = turn.transaction
    verdict, as_kind = (
        foresee(transaction, kind, personally=personally),
        _kind(transaction, kind, personally=personally),
    )
    if verdict and not personally:
        verdict = gate.paced_until(gate.next_turn(transaction, urgent=False))
    goes = bool(verdict or verdict.until)
    message = outbox.Message(
        text=signed(turn, text, as_kind) if goes else text,
        kind=as_kind,
        sender=sender,
        language=turn.language,
        version=turn.tenant.version,
        worded=transaction.now.timestamp(),
        use_by=((verdict.until or transaction.now) + WORTH_SENDING_FOR).timestamp(),
        reply_until=transaction.contact.tally.get("texted", 0) + REPLY_WINDOW.total_seconds(),
        paced=personally or verdict.reason == gate.PACING,
    )
    if true_until:
        message.subject, message.ends_on = true_until
    outbox.follow(transaction, message, verdict)
    if goes:
        gate.count(transaction, as_kind, capped=not personally)
    if goes and personally:
        _take_over(turn, sender)
    return verdict


def _take_over(turn: Turn, sender: str) -> None:
    """The client's next text is for the person who has just written, not for the bot's open question."""
    if not turn.transaction.with_staff:
        turn.record("handoff.opened", reason="staff wrote", by=sender)
    turn.contact.handoff_until = turn.now + turn.business.handoff_lapse
    turn.contact.needs_person = None
    turn.tape.note("interrupt")
    questions.interrupt(turn)
