"""Making one message of all that a turn has said."""

from datetime import timedelta
from itertools import pairwise

from bot.engine import events
from bot.engine.actions import Event
from bot.engine.conversation import Conversation
from bot.messaging import gate, loops, outbox, sms

_WORTH_SENDING_FOR = timedelta(hours=24)


def post_message(conversation: Conversation) -> None:
    """Join the turn's lines into one message, sign it if need be, and queue it."""
    thread = conversation.thread
    if not conversation.lines:
        return
    lines = list(conversation.lines)
    # The question that is open comes last, where the client's eye falls.
    question = next((line for line in reversed(lines) if line.is_question and line.run is conversation.floor), None)
    lines.sort(key=lambda line: line is question)
    main, kinds = lines[-1], {line.kind for line in lines}
    kind = "reply" if "reply" in kinds else "marketing" if "marketing" in kinds else main.kind
    text = lines[0].text
    for before, line in pairwise(lines):
        # A gap keeps a list of options from reading as part of another flow's answer.
        text += ("\n" if line.run is before.run or not line.text[0].isdigit() else "\n\n") + line.text
    if conversation.text is not None and kind in ("reply", "help") and not loops.admit_reply(thread, text):
        thread.record("message.withheld", personal={"text": text}, kind=kind, reason="possible loop")
        return
    if gate.needs_signature(thread, kind) and not (conversation.business.name in text and "STOP" in text):
        text = "\n".join([text, *_signature(conversation)])
    gate.count(thread, kind)
    # A message that also reports something, such as a booking, outlives the question at its end.
    use_by = max(line.use_by or conversation.now + _WORTH_SENDING_FOR for line in lines)
    message = outbox.Message(
        text=sms.plain(text),
        kind=kind,
        language=conversation.language,
        flow=main.flow,
        step=main.step,
        version=main.run.version,
        worded=conversation.now.timestamp(),
        use_by=use_by.timestamp(),
        reply_until=max(
            (line.run.heard_at + gate.REPLY_WINDOW).timestamp() if line.run.heard_at else 0 for line in lines
        ),
        question=question.run.id if question else None,
    )
    outbox.post(thread, message)


def _signature(conversation: Conversation) -> list[str]:
    sentences = []
    for flow in conversation.desk.dialogue.started_by(events.UNSIGNED):
        run = conversation.begin(flow, Event(events.UNSIGNED), None)
        sentences += [conversation.word(run, sentence) for sentence in flow.statements()]
        conversation.end(run, why="finished")
    return sentences
