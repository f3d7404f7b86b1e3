"""Making one message of all that a turn has said."""

from datetime import timedelta
from itertools import pairwise

from bot.business.addresses import SLACK, WHATSAPP
from bot.business.phrase import Phrase
from bot.engine import answering, cards, events
from bot.engine.actions import Event
from bot.engine.conversation import Conversation, FlowError, Line
from bot.engine.run import Run
from bot.messaging import gate, loops, notices, outbox
from bot.messaging.gate import Kind

WORTH_SENDING_FOR = timedelta(hours=24)
LONGEST_MESSAGE = 6400  # Four full texts.
MOST_UNPROMPTED = 10

_ABOUT_A_BOOKING = [Phrase.of(f"{{{{ {value} }}}}") for value in ("business.name", "booking.title", "booking.when")]


def post_message(conversation: Conversation) -> None:
    """Join the turn's lines into one message, sign it if need be, and queue it."""
    if conversation.lines:
        _post(conversation, list(conversation.lines))
    if conversation.untold:
        _report_untold(conversation)
    cards.close_finished(conversation)


def _report_untold(conversation: Conversation) -> None:
    carried = {id for line in conversation.lines for id in line.notices}
    carried |= {id for run in conversation.runs for id in run.notices}
    untold = {id: why for id, why in conversation.untold.items() if id not in carried}
    for reason in dict.fromkeys(untold.values()):
        ids = [id for id in untold if untold[id] == reason]
        notices.mark_not_reached(conversation.thread, ids, "its flow said nothing" if reason == "finished" else reason)


def _post(conversation: Conversation, lines: list[Line]) -> None:
    thread = conversation.thread
    # The question that is open comes last, where the client's eye falls.
    question = next((line for line in reversed(lines) if line.is_question and line.run is conversation.floor), None)
    lines.sort(key=lambda line: line is question)
    main, kinds = lines[-1], {line.kind for line in lines}
    kind = "reply" if "reply" in kinds else "marketing" if "marketing" in kinds else main.kind
    text = lines[0].text
    for before, line in pairwise(lines):
        # A gap keeps a list of options from reading as part of another flow's answer.
        text += ("\n" if line.run is before.run or not line.text[0].isdigit() else "\n\n") + line.text
    _refuse_too_much(conversation, text, kind, main.flow)
    if kind == "farewell":
        loops.count_reply(thread)
    carried = [id for line in lines for id in line.notices]
    may_be_a_machine = conversation.text is not None and not conversation.is_click
    if may_be_a_machine and kind in ("reply", "help") and not loops.admit_reply(thread, text):
        thread.record("message.withheld", personal={"text": text}, kind=kind, reason="possible loop")
        notices.mark_not_reached(thread, carried, "possible loop")
        return
    if conversation.text is None:
        loops.start_afresh(thread)
    conversation.tape.said = text
    # A message that also reports something, such as a booking, outlives the question at its end.
    use_by = max(line.use_by or conversation.now + WORTH_SENDING_FOR for line in lines)
    message = outbox.Message(
        text=signed(conversation, text, kind),
        kind=kind,
        language=conversation.language,
        flow=main.flow,
        step=main.step,
        version=main.run.version,
        origin=main.run.origin,
        worded=conversation.now.timestamp(),
        use_by=use_by.timestamp(),
        reply_until=max(
            (line.run.heard_at + gate.REPLY_WINDOW).timestamp() if line.run.heard_at else 0 for line in lines
        ),
        question=question.run.id if question else None,
        notices=carried,
        variants={f"{line.flow}/{line.step}": line.variant for line in lines if line.variant} or None,
    )
    if kind != "reply" and main.run.subject and all(line.run is main.run for line in lines):
        message.subject, message.ends_on = main.run.subject, sorted(conversation.ends_of(main.run))
    if conversation.contact.channel == WHATSAPP and hasattr(main.run.values.get("booking"), "when"):
        message.about = [conversation.word(main.run, each) for each in _ABOUT_A_BOOKING]
    gate.count(thread, kind)
    if asker := question.run if question else _listener(lines):
        message.options = _offered(conversation, asker)
        if conversation.contact.channel == SLACK:
            message.buttons = cards.buttons_for(conversation, asker)
    outbox.post(thread, message)


def _refuse_too_much(conversation: Conversation, text: str, kind: Kind, flow: str) -> None:
    """Replies are under no daily cap, so what one text can cause has a cap of its own."""
    if len(text) > LONGEST_MESSAGE:
        raise FlowError(f"a message of {flow} is over the limit of {LONGEST_MESSAGE:,} characters")
    tally = conversation.contact.tally
    if kind == "reply" and conversation.tape.input == ["timer"]:
        tally["unprompted"] = tally.get("unprompted", 0) + 1
        if tally["unprompted"] > MOST_UNPROMPTED:
            raise FlowError(f"{flow} has sent over {MOST_UNPROMPTED} messages after one text: it loops")


def _offered(conversation: Conversation, run: Run) -> list[dict[str, str]] | None:
    """For the ledger: each time that the run's question lists, or the one that it is about."""
    business, offered = conversation.business, []
    for option in answering.options_of(conversation, run):
        if option.service and option.start:
            start = business.home.local(business.moment(option.start.date(), option.start.time())).isoformat()
            offered.append(
                {"service": option.service, "start": start} | ({"staff": option.staff} if option.staff else {})
            )
    return offered or None


def _listener(lines: list[Line]) -> Run | None:
    """A run that has just spoken, and now listens for an answer."""
    return next((line.run for line in reversed(lines) if line.run.status == "listening" and not line.run.card), None)


def signed(conversation: Conversation, text: str, kind: Kind) -> str:
    """The text, naming the business and saying how to stop if it is time to."""
    if not gate.needs_signature(conversation.thread, kind) or (conversation.business.name in text and "STOP" in text):
        return text
    sentences = [text]
    for flow in conversation.desk.dialogue.started_by(events.UNSIGNED):
        run = conversation.begin(flow, Event(events.UNSIGNED), None)
        sentences += [conversation.word(run, sentence) for sentence in flow.statements()]
        conversation.end(run, why="finished")
    return "\n".join(sentences)
