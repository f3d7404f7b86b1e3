"""Stepping runs through their flows until each has to wait."""

from datetime import datetime

from jinja2 import TemplateError

from bot.business.phrase import Phrase
from bot.engine import events, questions, speaking
from bot.engine.actions import Event, Later, Outcome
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
from bot.engine.turn import FlowError, Turn
from bot.messaging import outbox
from bot.messaging.wording import Voice

MOST_STEPS = 100
MOST_TIMERS_IN_AN_HOUR = 120


def start(turn: Turn, flow: Flow, event: Event, heard_at: datetime | None) -> None:
    if turn.tape.effects is not None:
        turn.tape.note("start", flow.name, event_text(event), heard_at)
    advance(turn, turn.begin(flow, event, heard_at))


def resume(turn: Turn, run_id: str, outcome: Outcome) -> bool:
    """Give a run the outcome that its action left for later. False if it is no longer waiting for one."""
    run = next((run for run in turn.runs if run.id == run_id and run.status == "awaiting"), None)
    if run:
        turn.tape.note("resume", run.origin, run.subject, outcome_fields(outcome))
        run.take(outcome.values)
        run.status = "running"
        if branch := _branch_after(run, outcome):
            follow(turn, run, branch)
    return run is not None


def _branch_after(run: Run, outcome: Outcome) -> str | None:
    if isinstance(outcome, Later):
        run.status, run.wake_at, run.otherwise = "awaiting", outcome.until, outcome.name
        return None
    return outcome.name


def follow(turn: Turn, run: Run, branch: str) -> None:
    turn.flow_of(run).follow(run, branch)
    advance(turn, run)


def advance(turn: Turn, run: Run) -> None:
    tape = turn.tape
    outer, effects = turn.acting, tape.effects
    turn.acting, tape.effects = run, None
    while run.status != "ended":
        turn.steps_taken += 1
        if turn.steps_taken > MOST_STEPS:
            raise FlowError(f"over {MOST_STEPS} steps in one turn: the flow loops without waiting")
        branch = _perform(turn, run)
        if branch is None:
            break
        if branch:
            turn.flow_of(run).follow(run, branch)
    turn.acting, tape.effects = outer, effects


_MOVED = ""


def _perform(turn: Turn, run: Run) -> str | None:
    """Do the run's step. Gives the branch to take, _MOVED if the run was put elsewhere, or None if it stopped."""
    match turn.node_of(run):
        case If(condition):
            return THEN if turn.evaluate(run, condition) else OTHERWISE
        case Do(action, given):
            return _branch_after(run, turn.perform(run, action, given and turn.fill_in(run, given)))
        case Set(values):
            run.take(turn.fill_in(run, values))
            return NEXT
        case Say(sentence, variants):
            clearance = speaking.clearance_for(turn, run, asks=False)
            if clearance == "now":
                variant, sentence = speaking.variant_for(turn, run, sentence, variants)
                speaking.add_line(turn, run, turn.word(run, sentence), variant=variant)
                _stop_waiting(run)
            elif clearance == "never" and speaking.is_left_to_staff(turn, run):
                _leave_to_staff(turn, run, sentence)
            return None if clearance == "later" else NEXT
        case Ask() as ask:
            return questions.put(turn, run, ask)
        case Wait() as wait:
            return _wait(turn, run, wait)
        case Call(flow):
            return _call(turn, run, flow)
        case TellStaff(reason, hands_over, wording):
            personal = {"filled_in": _for_staff(turn, run, wording)} if wording else None
            if hands_over:
                _hand_over(turn, run, reason, personal)
            else:
                urgent = turn.flow_of(run).urgent
                turn.transaction.tell_staff(reason, urgent=urgent, personal=personal, **turn.place_of(run))
            return NEXT
    if run.step == KEEP_WAITING:
        return _keep_waiting(turn, run)
    return _finish(turn, run) if run.step == END else NEXT


def _stop_waiting(run: Run) -> None:
    if run.status in ("queued", "deferred"):
        run.status = "running"


def _wait(turn: Turn, run: Run, wait: Wait) -> str | None:
    if wait.until:
        run.status, run.wake_at = "waiting", turn.when(run, wait.until, turn.now)
        return NEXT if run.wake_at <= turn.now else None
    clearance = speaking.clearance_for(turn, run, asks=True)
    if clearance == "never":
        turn.end(run, why="withheld")
    elif clearance == "now":
        _stop_waiting(run)
        return NEXT
    return None


def _call(turn: Turn, run: Run, flow: str) -> str:
    run.is_marketing |= turn.flow_of(run).sends == "marketing"
    # With nothing left to do here there is nothing to come back to, so flows can hand on for ever.
    if turn.flow_of(run).edges[run.step, NEXT] != END:
        run.callers.append((run.flow, run.step))
    run.flow, run.step, run.question = flow, turn.flow_of(run, flow).first, None
    if run.has_handed_on:  # It now replaces any earlier run that `begin` spared.
        for earlier in turn.runs_of(run.origin, run.subject):
            if earlier is not run and earlier.has_handed_on:
                turn.end(earlier, why="started again")
    return _MOVED


def _finish(turn: Turn, run: Run) -> str | None:
    if not run.callers:
        turn.end(run, why="finished")
        return None
    (run.flow, run.step), run.question = run.callers.pop(), None
    return NEXT


def _keep_waiting(turn: Turn, run: Run) -> str | None:
    if run.question is None:
        raise FlowError(f"'go: {KEEP_WAITING}' was reached before any question")
    run.step = run.question
    if not run.is_at_question:
        return _MOVED
    questions.set_timer(turn, run)
    return UNANSWERED if run.has_waited_out(turn.now) else None


def _for_staff(turn: Turn, run: Run, wording: Phrase) -> str | None:
    """In the business's language and on its clock. Staff are told even if a value turns out to be missing."""
    home, translator = turn.transaction.home, turn.tenant.dialogue.translator
    try:
        return Voice(home, translator, home.languages[0], turn.budget).say(wording, turn.known_to(run))
    except TemplateError:
        return None


def _leave_to_staff(turn: Turn, run: Run, sentence: Phrase) -> None:
    reason, unsent = "the bot held back a message while staff had the thread", _for_staff(turn, run, sentence)
    personal = {"filled_in": f"{reason}: {unsent}"} if unsent else None
    turn.transaction.tell_staff(reason, personal=personal, **turn.place_of(run))


def _hand_over(turn: Turn, run: Run, reason: str, personal: dict[str, str | None] | None) -> None:
    if not turn.transaction.with_staff:
        urgent = turn.flow_of(run).urgent
        turn.record(events.HANDED_OVER, reason=reason, personal=personal)
        turn.transaction.call_for_a_person(reason, urgent=urgent, is_handoff=True)
        # An urgent flow words its own promise, and a timer's handoff has nobody waiting for an answer.
        if turn.text is not None and not urgent:
            turn.emit(Event(events.HANDED_OVER))
    turn.contact.handoff_until = turn.now + turn.business.handoff_lapse
    turn.contact.tally.pop("misses", None)
    questions.interrupt(turn, besides=run)


def close_handoff(turn: Turn, reason: str) -> None:
    if turn.contact.handoff_until:
        turn.contact.handoff_until = None
        turn.record("handoff.closed", reason=reason)


def expire(turn: Turn) -> None:
    """End what has run out. A text does this first, so that nothing rests on a timer being punctual."""
    if not turn.transaction.with_staff:
        close_handoff(turn, "lapsed")
    for run in _due(turn):
        if run.is_at_question and _is_unsent(turn, run):
            questions.restart_timers(turn, run, turn.now)
        if run.use_by and run.use_by <= turn.now:
            turn.end(run, why="past its use-by time")
        elif run.has_waited_out(turn.now):
            follow(turn, run, UNANSWERED)


def _is_unsent(turn: Turn, run: Run) -> bool:
    return turn.tape.recall("unsent", lambda: run.id in outbox.unsent_questions(turn.transaction), False)


def give_up_question(turn: Turn, run_id: str | None, asked: float) -> None:
    """A question whose message never went ends as if nobody had answered it."""
    if run := questions.put_at(turn, run_id, asked):
        turn.tape.note("give up", run.origin, run.subject)
        follow(turn, run, UNANSWERED)


def wake_due_runs(turn: Turn) -> None:
    """Carry on with each run whose timer is due."""
    tally, hour = turn.contact.tally, int(turn.now.timestamp() // 3600)
    counted_in, count = tally.get("timers", (hour, 0))
    tally["timers"] = (hour, count + 1 if counted_in == hour else 1)
    if tally["timers"][1] > MOST_TIMERS_IN_AN_HOUR:
        raise FlowError(f"over {MOST_TIMERS_IN_AN_HOUR} timers in an hour: a flow loops with hardly a wait")
    expire(turn)
    for run in _due(turn):
        if run.is_at_question:
            questions.nudge(turn, run)
        elif run.status == "waiting":
            follow(turn, run, NEXT)
        elif run.status == "awaiting":
            resume(turn, run.id, Outcome(run.otherwise or ""))
        else:
            advance(turn, run)


def _due(turn: Turn) -> list[Run]:
    due = [run for run in turn.runs if run.wake_at and run.wake_at <= turn.now]
    return sorted(due, key=lambda run: run.wake_at or turn.now)


def start_flows_for_events(turn: Turn) -> None:
    while turn.events:
        event, source = turn.events.popleft()
        heard_at = source.heard_at if source else turn.now if turn.text is not None else None
        for run in [run for run in turn.runs if run is not source and run.is_about(event.subject)]:
            _take_event(turn, run, event, heard_at)
        for flow in turn.tenant.dialogue.started_by(event.name):
            start(turn, flow, event, heard_at)


def _take_event(turn: Turn, run: Run, event: Event, heard_at: datetime | None) -> None:
    """Follow the branch that the run's step has for the event under `on`, if it has one."""
    node = turn.node_of(run)
    if run.status not in ("ended", "running") and isinstance(node, Ask | Wait) and event.name in node.on:
        run.take(event.values)
        run.heard_at = heard_at or run.heard_at
        if not run.is_at_question:
            run.status, run.question = "running", run.step
        follow(turn, run, on_event(event.name))


def settle(turn: Turn, *, ask_again: bool) -> None:
    """Start what events call for, then give a free floor to an interrupted question or to a run that waits for it."""
    start_flows_for_events(turn)
    if turn.transaction.with_staff:
        return
    for run in (turn.with_status("paused") if ask_again else []) + turn.with_status("queued"):
        # A notice need not wait for a question that may be skipped, so it looks again for itself.
        if (turn.floor is None or run.notices) and run.status in ("paused", "queued"):
            if run.status == "paused":
                run.heard_at = turn.now
            advance(turn, run)
            start_flows_for_events(turn)
