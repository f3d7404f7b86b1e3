"""Actions on the standby queues: joining one, keeping or giving up a place, and calling the next."""

from typing import Annotated

from bot.business.phrase import Phrase
from bot.engine.action_context import ActionContext
from bot.engine.actions import Event, Outcome, action, claims_text, event, on_opt_out
from bot.engine.turn import FlowError, Turn
from bot.features.booking.intake import OwnQuestion
from bot.features.booking.picking import upcoming
from bot.features.field.line import Line, QueueName, Standby, subject_of
from bot.features.general import people
from bot.messaging.ledger_events import ledger_event
from nlu import fold
from storage import queue_places, waitlist
from storage.queue_places import QueuePlace

QueueId = Annotated[str, lambda business: list(business.queues)]

WANTED = event("queue.wanted", queue=str)
TEXTED = event("queue.texted", place=Standby, intent=str)
NEAR = event("queue.near", place=Standby)
CALLED = event("queue.called", place=Standby)
CHANGED = event("queue.changed")  # The client has said that they are here or late, or has left.
REPORTED = event("queue.reported", place=Standby)

_JOINED = ledger_event("queue.joined", "The client took a `position` in a standby `queue`.")
_MOVED_BACK = ledger_event("queue.moved_back", "They were late, and are now at `position`.")
_LEFT = ledger_event("queue.left", "They left a standby `queue`, for `reason`.")

_ABOUT_ANY_LINE = ("waitlist_position", "leave_waitlist")
_ABOUT_A_PLACE = ("arrived", "running_late", "leave_queue", "queue_position", "cancel", *_ABOUT_ANY_LINE)


def _line(turn: Turn, queue: str) -> Line:
    if queue not in turn.business.queues:
        raise FlowError("that queue is not listed under 'queues:' in business.yaml")
    return Line(turn, queue)


def _own_places(turn: Turn) -> list[tuple[Line, QueuePlace]]:
    named = {place.queue for place in queue_places.open_for(turn.db, turn.contact.id)}
    lines = [Line(turn, queue) for queue in sorted(named & turn.business.queues.keys())]
    return [(line, place) for line in lines if (place := line.own())]


@claims_text(WANTED)
def _keyword(turn: Turn, photo: str | None) -> Event | None:
    """It may be spaced as autocorrect likes. Other words may follow it, if they mean nothing: "walkin please"."""
    text, meaning = turn.plain_text, turn.meaning
    means_more = turn.floor or meaning.intent or meaning.topic or meaning.has_details
    for name, queue in turn.business.queues.items():
        for word in map(fold, queue.keywords):
            if text.replace(" ", "") == word.replace(" ", "") or (text.startswith(f"{word} ") and not means_more):
                return Event(WANTED, f"queue {name}", {"queue": name})
    return None


@claims_text(TEXTED)
def _about_a_place(turn: Turn, photo: str | None) -> Event | None:
    """These words mean other things from someone who is in no queue."""
    intent = turn.meaning.intent
    if intent not in _ABOUT_A_PLACE:
        return None
    if intent in _ABOUT_ANY_LINE and waitlist.of_contact(turn.db, turn.contact.id, turn.now):
        return None
    if intent == "cancel" and (turn.floor or upcoming(turn)):
        return None
    held = [each for each in _own_places(turn) if each[1].status != "joining" or intent == "arrived"]
    if not held:
        return None
    line, place = max(held, key=lambda each: (each[1].status == "called", each[1].status == "waiting", each[1].id))
    if turn.meaning.on_the_way:  # That is no request to let others go first.
        intent = "queue_position"
    return Event(TEXTED, None, {"place": line.standby(place), "intent": intent})


@action("new", "resumed", "in_line", provides={"place": Standby})
def begin_joining(turn: Turn, queue: QueueId) -> Outcome:
    """Start the client's intake for one of the `queues:`, or find the one that they began."""
    line = _line(turn, queue)
    if place := line.own():
        return Outcome("resumed" if place.status == "joining" else "in_line", place=line.standby(place))
    place = QueuePlace(0, turn.business.id, turn.contact.id, queue, "joining", turn.now)
    queue_places.add(turn.db, place)
    return Outcome("new", place=line.standby(place))


def _locked(turn: Turn, place: Standby) -> tuple[Line, QueuePlace] | None:
    line = Line(turn, place.queue) if place.queue in turn.business.queues else None
    row = line.own() if line else None
    return (line, row) if line and row and row.id == place.id else None


@action("open", "choice", "done", provides={"question": OwnQuestion}, only={"question": ["open", "choice"]})
def next_queue_question(turn: Turn, place: Standby) -> Outcome:
    """The first of the queue's `questions:` that the client has not answered."""
    if found := _locked(turn, place):
        line, row = found
        for name, question in line.settings.questions.items():
            if name not in row.answers:
                own = OwnQuestion(name, question.ask, question.choices)
                return Outcome("choice" if question.choices else "open", question=own, reply=None)
    return Outcome("done")


@action("saved")
def save_queue_answer(turn: Turn, place: Standby, question: OwnQuestion, reply: str | Phrase = "") -> Outcome:
    """Keep `reply` with the place, for whoever calls the client. With no reply, the question was skipped."""
    if found := _locked(turn, place):
        _, row = found
        row.answers[question.name] = str(reply)
        queue_places.save(turn.db, row)
        turn.record("answer.saved", question=question.name, personal={"answer": str(reply)})
    return Outcome("saved")


@action("joined", "gone", provides={"place": Standby})
def join_queue(turn: Turn, place: Standby) -> Outcome:
    """Put the client at the back of the line."""
    if not (found := _locked(turn, place)):
        return Outcome("gone")
    line, row = found
    if row.status == "joining":
        row.joined = turn.now
        line.put(row, behind=len(line.waiting))
        turn.record(_JOINED, queue=place.queue, position=row.rank)
    return Outcome("joined", place=line.standby(row))


@action("waiting", "called", "gone", provides={"place": Standby})
def check_place(turn: Turn, place: Standby) -> Outcome:
    """Bring the place's position and wait up to date."""
    if not (found := _locked(turn, place)):
        return Outcome("gone")
    line, row = found
    return Outcome("called" if row.status == "called" else "waiting", place=line.standby(row))


def _after_change(turn: Turn, line: Line, row: QueuePlace) -> Standby:
    queue_places.save(turn.db, row)
    turn.emit(Event(CHANGED, subject_of(row.id)))
    _warn_those_near(turn, line)
    return line.standby(row)


def _warn_those_near(turn: Turn, line: Line) -> None:
    for row in (row for row in line.waiting[: line.settings.warn_at] if not row.warned):
        row.warned = True
        queue_places.save(turn.db, row)
        people.post(turn, row.contact, NEAR, subject_of(row.id), place=line.standby(row))


@action("waiting", "called", "joining", "gone", provides={"place": Standby})
def mark_here(turn: Turn, place: Standby) -> Outcome:
    """Note that the client is on the spot. If they have been `called`, that ends their time in the line."""
    if not (found := _locked(turn, place)):
        return Outcome("gone")
    line, row = found
    was, row.is_here = row.status, True
    if was == "called":
        row.status = "seen"
        turn.record(_LEFT, queue=row.queue, reason="their turn")
    return Outcome(was, place=_after_change(turn, line, row))


@action("moved", "gone", provides={"place": Standby, "was_called": bool}, only={"was_called": ["moved"]})
def move_back(turn: Turn, place: Standby) -> Outcome:
    """Let the next few go ahead of the client."""
    if not (found := _locked(turn, place)):
        return Outcome("gone")
    line, row = found
    was_called, row.is_here = row.status == "called", False
    line.put(row, behind=(0 if was_called else line.waiting.index(row)) + line.settings.late_moves_back)
    turn.record(_MOVED_BACK, queue=row.queue, position=row.rank)
    return Outcome("moved", place=_after_change(turn, line, row), was_called=was_called)


@action("left", "gone", provides={"place": Standby, "was_called": bool}, only={"was_called": ["left"]})
def leave_queue(turn: Turn, place: Standby, reason: str = "asked to") -> Outcome:
    """Give up the place."""
    if not (found := _locked(turn, place)):
        return Outcome("gone")
    line, row = found
    was_called, row.status = row.status == "called", "gone"
    turn.record(_LEFT, queue=row.queue, reason=reason)
    return Outcome("left", place=_after_change(turn, line, row), was_called=was_called)


@action(
    "one",
    "several",
    "none",
    provides={"queue": str, "queues": list[QueueName]},
    only={"queue": ["one"], "queues": ["several", "none"]},
)
def find_own_queues(turn: ActionContext) -> Outcome:
    """The queues that are run by a role which this person holds."""
    business = turn.business
    person = business.people_by_address.get(turn.contact.address)
    own = [
        QueueName(id=name, title=queue.name)
        for name, queue in business.queues.items()
        if person in people.holders(business, queue.run_by)
    ]
    if len(own) == 1:
        return Outcome("one", queue=own[0].id)
    return Outcome("several" if own else "none", queues=own)


@action("called", "empty", provides={"place": Standby}, only={"place": ["called"]})
def call_next(turn: Turn, queue: QueueId) -> Outcome:
    """Call whoever is at the front, and warn those who are now near it. The gaps between calls are the pace."""
    line = _line(turn, queue)
    if not line.waiting:
        return Outcome("empty")
    row = line.waiting[0]
    row.status, row.called = "called", turn.now
    queue_places.save(turn.db, row)
    place = line.standby(row)
    people.post(turn, row.contact, CALLED, subject_of(row.id), place=place)
    _warn_those_near(turn, line)
    return Outcome("called", place=place)


@on_opt_out
def _leave_every_queue(turn: Turn) -> None:
    for line, row in _own_places(turn) if turn.business.queues else ():
        left = leave_queue(turn, line.standby(row), "opted out").values
        for runner in people.others_in(turn, line.settings.run_by) if left.get("was_called") else ():
            people.post(turn, runner, REPORTED, subject_of(row.id), place=left["place"])
