"""Stepping runs through their flows until each has to wait."""

from datetime import datetime

from jinja2 import TemplateError

from bot.business.phrase import Phrase
from bot.engine import events, questions, speaking
from bot.engine.actions import Event, Later, Outcome
from bot.engine.conversation import Conversation, FlowError
from bot.engine.flow import (
    END,
    KEEP_WAITING,
    NEXT,
    OTHERWISE,
    THEN,
    UNANSWERED,
    Ask,
    Call,
    Do,
    Flow,
    If,
    Say,
    Set,
    TellStaff,
    Wait,
    on_event,
)
from bot.engine.run import Run
from bot.engine.tape import event_text, outcome_fields
from bot.messaging import outbox
from bot.messaging.wording import Voice

MOST_STEPS = 100
MOST_TIMERS_IN_AN_HOUR = 120


def start(conversation: Conversation, flow: Flow, event: Event, heard_at: datetime | None) -> None:
    if conversation.tape.effects is not None:
        conversation.tape.note("start", flow.name, event_text(event), heard_at)
    advance(conversation, conversation.begin(flow, event, heard_at))


def resume(conversation: Conversation, run_id: str, outcome: Outcome) -> bool:
    """Give a run the outcome that its action left for later. False if it is no longer waiting for one."""
    run = next((run for run in conversation.runs if run.id == run_id and run.status == "awaiting"), None)
    if run:
        conversation.tape.note("resume", run.origin, run.subject, outcome_fields(outcome))
        run.take(outcome.values)
        run.status = "running"
        if branch := _branch_after(run, outcome):
            follow(conversation, run, branch)
    return run is not None


def _branch_after(run: Run, outcome: Outcome) -> str | None:
    if isinstance(outcome, Later):
        run.status, run.wake_at, run.otherwise = "awaiting", outcome.until, outcome.name
        return None
    return outcome.name


def follow(conversation: Conversation, run: Run, branch: str) -> None:
    run.step = conversation.flow_of(run).after(run.step, branch)
    advance(conversation, run)


def advance(conversation: Conversation, run: Run) -> None:
    tape = conversation.tape
    outer, effects = conversation.acting, tape.effects
    conversation.acting, tape.effects = run, None
    while run.status != "ended":
        conversation.steps_taken += 1
        if conversation.steps_taken > MOST_STEPS:
            raise FlowError(f"over {MOST_STEPS} steps in one turn: the flow loops without waiting")
        branch = _perform(conversation, run)
        if branch is None:
            break
        if branch:
            run.step = conversation.flow_of(run).after(run.step, branch)
    conversation.acting, tape.effects = outer, effects


_MOVED = ""


def _perform(conversation: Conversation, run: Run) -> str | None:
    """Do the run's step. Gives the branch to take, _MOVED if the run was put elsewhere, or None if it stopped."""
    match conversation.node_of(run):
        case If(condition):
            return THEN if conversation.evaluate(run, condition) else OTHERWISE
        case Do(action, given):
            return _branch_after(run, conversation.perform(run, action, given and conversation.fill_in(run, given)))
        case Set(values):
            run.take(conversation.fill_in(run, values))
            return NEXT
        case Say(sentence, variants):
            clearance = speaking.clear(conversation, run, asks=False)
            if clearance == "now":
                variant, sentence = speaking.variant_for(conversation, run, sentence, variants)
                speaking.add_line(conversation, run, conversation.word(run, sentence), variant=variant)
                _stop_waiting(run)
            return None if clearance == "later" else NEXT
        case Ask() as ask:
            return questions.put(conversation, run, ask)
        case Wait() as wait:
            return _wait(conversation, run, wait)
        case Call(flow):
            return _call(conversation, run, flow)
        case TellStaff(reason, hands_over, wording):
            personal = {"filled_in": _for_staff(conversation, run, wording)} if wording else None
            if hands_over:
                _hand_over(conversation, run, reason, personal)
            else:
                urgent = conversation.flow_of(run).urgent
                conversation.thread.tell_staff(reason, urgent=urgent, personal=personal, **conversation.place_of(run))
            return NEXT
    if run.step == KEEP_WAITING:
        return _keep_waiting(conversation, run)
    return _finish(conversation, run) if run.step == END else NEXT


def _stop_waiting(run: Run) -> None:
    if run.status in ("queued", "deferred"):
        run.status = "running"


def _wait(conversation: Conversation, run: Run, wait: Wait) -> str | None:
    if wait.until:
        run.status, run.wake_at = "waiting", conversation.when(run, wait.until, conversation.now)
        return NEXT if run.wake_at <= conversation.now else None
    clearance = speaking.clear(conversation, run, asks=True)
    if clearance == "never":
        conversation.end(run, why="withheld")
    elif clearance == "now":
        _stop_waiting(run)
        return NEXT
    return None


def _call(conversation: Conversation, run: Run, flow: str) -> str:
    run.is_marketing |= conversation.flow_of(run).sends == "marketing"
    # With nothing left to do here there is nothing to come back to, so flows can hand on for ever.
    if conversation.flow_of(run).after(run.step, NEXT) != END:
        run.callers.append((run.flow, run.step))
    run.flow, run.step, run.question = flow, conversation.flow_of(run, flow).first, None
    if run.has_handed_on:  # It now replaces any earlier run that `begin` spared.
        for earlier in conversation.runs_of(run.origin, run.subject):
            if earlier is not run and earlier.has_handed_on:
                conversation.end(earlier, why="started again")
    return _MOVED


def _finish(conversation: Conversation, run: Run) -> str | None:
    if not run.callers:
        conversation.end(run, why="finished")
        return None
    (run.flow, run.step), run.question = run.callers.pop(), None
    return NEXT


def _keep_waiting(conversation: Conversation, run: Run) -> str | None:
    if run.question is None:
        raise FlowError(f"'go: {KEEP_WAITING}' was reached before any question")
    run.step = run.question
    if not run.is_at_question:
        return _MOVED
    questions.set_timer(conversation, run)
    return UNANSWERED if run.has_waited_out(conversation.now) else None


def _for_staff(conversation: Conversation, run: Run, wording: Phrase) -> str | None:
    """In the business's language and on its clock. Staff are told even if a value turns out to be missing."""
    home, translator = conversation.thread.home, conversation.desk.dialogue.translator
    try:
        return Voice(home, translator, home.languages[0], conversation.budget).say(wording, conversation.known_to(run))
    except TemplateError:
        return None


def _hand_over(conversation: Conversation, run: Run, reason: str, personal: dict[str, str | None] | None) -> None:
    if not conversation.thread.with_staff:
        urgent = conversation.flow_of(run).urgent
        conversation.record(events.HANDED_OVER, reason=reason, personal=personal)
        conversation.thread.call_for_a_person(reason, urgent=urgent, is_handoff=True)
        # An urgent flow words its own promise, and a timer's handoff has nobody waiting for an answer.
        if conversation.text is not None and not urgent:
            conversation.emit(Event(events.HANDED_OVER))
    conversation.contact.handoff_until = conversation.now + conversation.business.handoff_lapse
    conversation.contact.tally.pop("misses", None)
    questions.interrupt(conversation, besides=run)


def close_handoff(conversation: Conversation, reason: str) -> None:
    if conversation.contact.handoff_until:
        conversation.contact.handoff_until = None
        conversation.record("handoff.closed", reason=reason)


def expire(conversation: Conversation) -> None:
    """End what has run out. A text does this first, so that nothing rests on a timer being punctual."""
    if not conversation.thread.with_staff:
        close_handoff(conversation, "lapsed")
    for run in _due(conversation):
        if run.is_at_question and _is_unsent(conversation, run):
            questions.restart_timers(conversation, run, conversation.now)
        if run.use_by and run.use_by <= conversation.now:
            conversation.end(run, why="past its use-by time")
        elif run.has_waited_out(conversation.now):
            follow(conversation, run, UNANSWERED)


def _is_unsent(conversation: Conversation, run: Run) -> bool:
    return conversation.tape.recall("unsent", lambda: run.id in outbox.unsent_questions(conversation.thread), False)


def give_up_question(conversation: Conversation, run_id: str | None, asked: float) -> None:
    """A question whose message never went ends as if nobody had answered it."""
    if run := questions.put_at(conversation, run_id, asked):
        conversation.tape.note("give up", run.origin, run.subject)
        follow(conversation, run, UNANSWERED)


def ring(conversation: Conversation) -> None:
    """Carry on with each run whose timer is due."""
    tally, hour = conversation.contact.tally, int(conversation.now.timestamp() // 3600)
    counted_in, count = tally.get("timers", (hour, 0))
    tally["timers"] = (hour, count + 1 if counted_in == hour else 1)
    if tally["timers"][1] > MOST_TIMERS_IN_AN_HOUR:
        raise FlowError(f"over {MOST_TIMERS_IN_AN_HOUR} timers in an hour: a flow loops with hardly a wait")
    expire(conversation)
    for run in _due(conversation):
        if run.is_at_question:
            questions.nudge(conversation, run)
        elif run.status == "waiting":
            follow(conversation, run, NEXT)
        elif run.status == "awaiting":
            resume(conversation, run.id, Outcome(run.otherwise or ""))
        else:
            advance(conversation, run)


def _due(conversation: Conversation) -> list[Run]:
    due = [run for run in conversation.runs if run.wake_at and run.wake_at <= conversation.now]
    return sorted(due, key=lambda run: run.wake_at or conversation.now)


def start_flows_for_events(conversation: Conversation) -> None:
    while conversation.events:
        event, source = conversation.events.popleft()
        heard_at = source.heard_at if source else conversation.now if conversation.text is not None else None
        for run in [run for run in conversation.runs if run is not source and run.is_about(event.subject)]:
            _take_event(conversation, run, event, heard_at)
        for flow in conversation.desk.dialogue.started_by(event.name):
            start(conversation, flow, event, heard_at)


def _take_event(conversation: Conversation, run: Run, event: Event, heard_at: datetime | None) -> None:
    """Follow the branch that the run's step has for the event under `on`, if it has one."""
    node = conversation.node_of(run)
    if run.status not in ("ended", "running") and isinstance(node, Ask | Wait) and event.name in node.on:
        run.take(event.values)
        run.heard_at = heard_at or run.heard_at
        if not run.is_at_question:
            run.status, run.question = "running", run.step
        follow(conversation, run, on_event(event.name))


def settle(conversation: Conversation, *, ask_again: bool) -> None:
    """Start what events call for, then give a free floor to an interrupted question or to a run that waits for it."""
    start_flows_for_events(conversation)
    if conversation.thread.with_staff:
        return
    for run in (conversation.with_status("paused") if ask_again else []) + conversation.with_status("queued"):
        # A notice need not wait for a question that may be skipped, so it looks again for itself.
        if (conversation.floor is None or run.notices) and run.status in ("paused", "queued"):
            if run.status == "paused":
                run.heard_at = conversation.now
            advance(conversation, run)
            start_flows_for_events(conversation)
