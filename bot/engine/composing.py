"""Making one message of all that a turn has said."""

from datetime import timedelta
from itertools import pairwise

from bot.engine import answering, cards, events
from bot.engine.actions import Event
from bot.engine.run import Run
from bot.engine.turn import FlowError, Line, Turn
from bot.messaging import gate, loops, notices, outbox, routes
from bot.messaging.gate import Kind

WORTH_SENDING_FOR = timedelta(hours=24)
LONGEST_MESSAGE = 6400  # Four full texts.
MOST_UNPROMPTED = 10


def post_message(turn: Turn) -> None:
    """Join the turn's lines into one message, sign it if need be, and queue it."""
    if turn.lines:
        _post(turn, list(turn.lines))
    if turn.untold:
        _report_untold(turn)
    cards.close_finished(turn)


def _report_untold(turn: Turn) -> None:
    carried = {id for line in turn.lines for id in line.notices}
    carried |= {id for run in turn.runs for id in run.notices}
    untold = {id: why for id, why in turn.untold.items() if id not in carried}
    for reason in dict.fromkeys(untold.values()):
        ids = [id for id in untold if untold[id] == reason]
        notices.mark_not_reached(turn.transaction, ids, "its flow said nothing" if reason == "finished" else reason)


def _post(turn: Turn, lines: list[Line]) -> None:
    # The question that is open comes last, where the client's eye falls.
    question = next((line for line in reversed(lines) if line.is_question and line.run is turn.floor), None)
    lines.sort(key=lambda line: line is question)
    text, kind = _joined(lines), _kind_of_all(lines)
    _refuse_too_much(turn, text, kind, lines[-1].flow)
    if _is_in_a_loop(turn, text, kind):
        turn.transaction.record("message.withheld", personal={"text": text}, kind=kind, reason="possible loop")
        notices.mark_not_reached(turn.transaction, [id for line in lines for id in line.notices], "possible loop")
        return
    turn.tape.said = text
    message = _message(turn, lines, signed(turn, text, kind), kind)
    gate.count(turn.transaction, kind)
    if asker := question.run if question else _listener(lines):
        message.question, message.options = question.run.id if question else None, _offered(turn, asker)
        if routes.traits_of(turn.contact.channel).has_buttons:
            message.buttons = cards.buttons_for(turn, asker)
    outbox.post(turn.transaction, message)


def _joined(lines: list[Line]) -> str:
    text = lines[0].text
    for before, line in pairwise(lines):
        # A gap keeps a list of options from reading as part of another flow's answer.
        text += ("\n" if line.run is before.run or not line.text[0].isdigit() else "\n\n") + line.text
    return text


def _kind_of_all(lines: list[Line]) -> Kind:
    kinds = {line.kind for line in lines}
    return "reply" if "reply" in kinds else "marketing" if "marketing" in kinds else lines[-1].kind


def _is_in_a_loop(turn: Turn, text: str, kind: Kind) -> bool:
    """Count the message, and say whether it would only be answering a machine."""
    if kind == "farewell":
        loops.count_reply(turn.transaction)
    if turn.text is None:
        loops.start_afresh(turn.transaction)
        return False
    return not turn.is_click and kind in ("reply", "help") and not loops.admit_reply(turn.transaction, text)


def _message(turn: Turn, lines: list[Line], text: str, kind: Kind) -> outbox.Message:
    main, run = lines[-1], lines[-1].run
    message = outbox.Message(
        text=text,
        kind=kind,
        language=turn.language,
        flow=main.flow,
        step=main.step,
        version=run.version,
        origin=run.origin,
        worded=turn.now.timestamp(),
        # A message that also reports something, such as a booking, outlives the question at its end.
        use_by=max(line.use_by or turn.now + WORTH_SENDING_FOR for line in lines).timestamp(),
        reply_until=max(map(_reply_until, lines)),
        notices=[id for line in lines for id in line.notices],
        variants={f"{line.flow}/{line.step}": line.variant for line in lines if line.variant} or None,
    )
    if kind != "reply" and run.subject and all(line.run is run for line in lines):
        message.subject, message.ends_on = run.subject, sorted(turn.ends_of(run))
    if (wanted := routes.traits_of(turn.contact.channel).template_values) and hasattr(
        run.values.get("booking"), "when"
    ):
        message.about = [turn.word(run, each) for each in wanted]
    return message


def _reply_until(line: Line) -> float:
    return (line.run.heard_at + gate.REPLY_WINDOW).timestamp() if line.run.heard_at else 0


def _refuse_too_much(turn: Turn, text: str, kind: Kind, flow: str) -> None:
    """Replies are under no daily cap, so what one text can cause has a cap of its own."""
    if len(text) > LONGEST_MESSAGE:
        raise FlowError(f"a message of {flow} is over the limit of {LONGEST_MESSAGE:,} characters")
    tally = turn.contact.tally
    if kind == "reply" and turn.tape.input == ["timer"]:
        tally["unprompted"] = tally.get("unprompted", 0) + 1
        if tally["unprompted"] > MOST_UNPROMPTED:
            raise FlowError(f"{flow} has sent over {MOST_UNPROMPTED} messages after one text: it loops")


def _offered(turn: Turn, run: Run) -> list[dict[str, str]] | None:
    """For the ledger: each time that the run's question lists, or the one that it is about."""
    business, offered = turn.business, []
    for option in answering.options_of(turn, run):
        if option.service and option.start:
            start = business.home.local(business.moment(option.start.date(), option.start.time())).isoformat()
            offered.append(
                {"service": option.service, "start": start} | ({"staff": option.staff} if option.staff else {})
            )
    return offered or None


def _listener(lines: list[Line]) -> Run | None:
    """A run that has just spoken, and now listens for an answer."""
    return next((line.run for line in reversed(lines) if line.run.status == "listening" and not line.run.card), None)


def signed(turn: Turn, text: str, kind: Kind) -> str:
    """The text, naming the business and saying how to stop if it is time to."""
    if not gate.needs_signature(turn.transaction, kind) or (turn.business.name in text and "STOP" in text):
        return text
    sentences = [text]
    for flow in turn.tenant.dialogue.started_by(events.UNSIGNED):
        run = turn.begin(flow, Event(events.UNSIGNED), None)
        sentences += [turn.word(run, sentence) for sentence in flow.statements()]
        turn.end(run, why="finished")
    return "\n".join(sentences)
