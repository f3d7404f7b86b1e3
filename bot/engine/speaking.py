"""Getting a run's words past the floor and the gate, into the turn's message."""

import hashlib
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Literal

from bot.business.phrase import Phrase
from bot.engine.flow import ORIGINAL, step_of
from bot.engine.run import Run
from bot.engine.turn import Line, Turn
from bot.messaging import gate, loops, notices
from bot.messaging.gate import REPLY_WINDOW, Kind

Clearance = Literal["now", "later", "never"]

_MOMENT = timedelta(seconds=1)


def kind_of(turn: Turn, run: Run) -> Kind:
    stated = "marketing" if run.is_marketing else turn.flow_of(run).sends
    if stated in gate.ANSWERS_TO_A_TEXT:
        return stated if run.is_live(turn.now) else "service"
    # While texts are paused, a nudge is no reply, however soon it comes.
    if run.is_live(turn.now) and not (turn.text is None and turn.contact.tally.get("paused")):
        return "reply"
    return stated or ("service" if run.subject or run.heard_at else "marketing")


def verdict_for(turn: Turn, run: Run, use_by: datetime | None) -> gate.Verdict:
    transaction, kind = turn.transaction, kind_of(turn, run)
    if kind not in ("notice", "farewell", "alert") and loops.is_broken(transaction):
        return gate.Verdict("possible loop")
    verdict = gate.judge(transaction, kind, use_by, run.origin, beside_staff=turn.flow_of(run).during_handoff)
    needs_no_pacing = run.paced or turn.lines or kind in gate.ANSWERS_TO_A_TEXT
    if verdict and not needs_no_pacing:
        urgent = turn.flow_of(run).urgent
        send_at = turn.tape.recall("pace", lambda: gate.next_turn(transaction, urgent=urgent), None)
        verdict, run.paced = gate.paced_until(send_at), True
    elif not verdict:
        run.paced = False
    return verdict


def record_verdict(turn: Turn, run: Run, verdict: gate.Verdict) -> None:
    turn.transaction.record(
        "message.deferred" if verdict.until else "message.withheld",
        reason=verdict.reason,
        until=verdict.until,
        kind=kind_of(turn, run),
        **turn.place_of(run),
    )
    if not run.notices:
        gate.report_if_held_back(turn.transaction, kind_of(turn, run), verdict.reason)
    elif verdict.until:
        notices.put_off(turn.transaction, run.notices, verdict.until, verdict.reason)
    else:
        turn.leave_untold(run, str(verdict.reason))


def clearance_for(turn: Turn, run: Run, *, asks: bool) -> Clearance:
    """Whether the run may speak. If later, it is put to sleep at its step, to be worded only when it can go."""
    if frees_at := _floor_frees_at(turn, run, asks):
        if run.status != "queued":
            record_verdict(turn, run, gate.Verdict("another question is open", frees_at))
        run.status, run.wake_at = "queued", min(frees_at, run.use_by or frees_at)
        return "later"
    verdict = verdict_for(turn, run, run.use_by)
    if verdict:
        return "now"
    record_verdict(turn, run, verdict)
    if verdict.until is None:
        run.status = "running"
        return "never"
    run.status, run.wake_at = "deferred", verdict.until
    return "later"


def is_left_to_staff(turn: Turn, run: Run) -> bool:
    """Whether the run has news that the client would have had, if staff did not have the thread."""
    is_news = turn.text is None and kind_of(turn, run) != "marketing"
    return is_news and turn.transaction.with_staff and verdict_for(turn, run, run.use_by).reason == gate.WITH_STAFF


def _floor_frees_at(turn: Turn, run: Run, asks: bool) -> datetime | None:
    """When the open question stops keeping this run quiet. None if it does not now."""
    now, floor = turn.now, turn.floor
    if floor is None or floor is run or floor.asked_at is None:
        return None
    if any(line.run is floor and line.is_question for line in turn.lines) and asks:
        return now + (_MOMENT if turn.flow_of(run).urgent else REPLY_WINDOW)
    if run.is_live(now) or turn.flow_of(run).sends == "alert":
        return None
    urgent = turn.flow_of(run).urgent
    mid_exchange = floor.is_live(now) and not turn.question_of(floor).optional
    waits = mid_exchange or (asks and not urgent)
    frees_at = floor.asked_at + REPLY_WINDOW
    if run.use_by and kind_of(turn, run) == "notice":
        frees_at = min(frees_at, run.use_by - gate.NOTICE_NEEDED)
    return frees_at if waits and now < frees_at else None


def variant_for(turn: Turn, run: Run, sentence: Phrase, variants: Mapping[str, Phrase]) -> tuple[str | None, Phrase]:
    """A contact always gets the same wording at one step, whichever they got at another."""
    if not variants:
        return None, sentence
    digest = hashlib.sha256(f"{turn.contact.id} {run.flow} {step_of(run.step)}".encode()).digest()
    wordings = [(ORIGINAL, sentence), *sorted(variants.items())]
    return wordings[int.from_bytes(digest) % len(wordings)]


def add_line(
    turn: Turn,
    run: Run,
    text: str,
    *,
    use_by: datetime | None = None,
    asks: bool = False,
    variant: str | None = None,
) -> None:
    run.paced = False
    if text:
        kind, step = kind_of(turn, run), step_of(run.step)
        line = Line(text, kind, run, run.flow, step, use_by or run.use_by, asks, variant, run.notices)
        turn.lines.append(line)
        for each in turn.runs if line.notices else ():  # One event may have started several flows.
            each.notices = tuple(id for id in each.notices if id not in line.notices)
