"""Understanding one text outside a conversation, with the understander that live turns use."""

from dataclasses import asdict
from datetime import UTC, datetime
from typing import Any

from pydantic import BaseModel, ValidationError

from bot.messaging.keywords import keyword_in
from bot.refusal import Refusal
from bot.workspace.workspace import Workspace
from nlu import ClauseRead, Context, Expect, Meaning, Option, When

_DETAILS = ("variant", "staff", "place", "audience", "topic", "party", "name")


class _Shown(BaseModel):
    service: str | None = None
    start: datetime | None = None
    staff: str | None = None


class _Probe(BaseModel):
    text: Any
    now: datetime | None = None
    language: str | None = None
    expect: Expect | None = None
    options: list[_Shown] | None = None


def probe(workspace: Workspace, asked: Any) -> dict[str, Any]:
    """Raises Refusal if what is asked is not in the documented form."""
    try:
        given = _Probe.model_validate(asked)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        raise Refusal(f"{'.'.join(map(str, error['loc'])) or 'the line'}: {error['msg']}") from None
    if not isinstance(given.text, str):
        raise Refusal("text: this should be a string")
    return _described(given.text, workspace.understander.understand(given.text, _context(workspace, given)))


def _context(workspace: Workspace, given: _Probe) -> Context:
    def wall_clock(moment: datetime) -> datetime:
        return workspace.business.local(moment).replace(tzinfo=None) if moment.tzinfo else moment

    options = (
        Option(service=o.service, start=o.start and wall_clock(o.start), staff=o.staff) for o in given.options or ()
    )
    now = wall_clock(given.now or datetime.now(UTC))
    return Context(now=now, language=given.language, expect=given.expect, options=tuple(options))


def _described(text: str, meaning: Meaning) -> dict[str, Any]:
    when = meaning.when or meaning.moved_from or meaning.mentioned
    return {
        "language": meaning.language,
        "switches_language": meaning.switches_language,
        "foreign_language": meaning.foreign_language,
        "intent": keyword_in(text) or meaning.intent,
        "answer": meaning.answer,
        "corrects": meaning.corrects,
        "choice": meaning.choice,
        "service": meaning.services[0].id if meaning.services else None,
        "services": {match.id: round(match.score, 2) for match in meaning.services},
        **{name: getattr(meaning, name) for name in _DETAILS},
        **{name: list(getattr(meaning, name)) for name in ("attendees", "excluded_services", "excluded_staff")},
        "date": when.dates[0].isoformat() if when.dates else None,
        **_when(when),
        "moved_from": _when(meaning.moved_from) if meaning.moved_from else None,
        "may_opt_out": meaning.may_opt_out,
        "introduced_as": meaning.introduced_as,
        "also": [_briefly(each) for each in meaning.also],
        "questions": [each.topic or each.intent for each in meaning.questions],
        "for_staff": [{"kind": note.kind, "text": note.text} for note in meaning.notes],
        "clauses": [asdict(clause) for clause in meaning.clauses or [_as_one_clause(text, meaning)]],
        "confidence": round(meaning.confidence, 2),
        "reasons": list(meaning.reasons),
    }


def _briefly(request: Meaning) -> dict[str, Any]:
    when = {name: value for name, value in _when(request.when).items() if value}
    return {"service": request.services[0].id if request.services else None, **when}


def _as_one_clause(text: str, meaning: Meaning) -> ClauseRead:
    """The rules read a plain text whole."""
    if meaning.notes:
        return ClauseRead(text, meaning.notes[0].kind, "passed to staff")
    if meaning.topic and not meaning.asks_for_action:
        return ClauseRead(text, "question", "answered")
    others = {"stop": meaning.may_opt_out, "pick": meaning.choice, "name": meaning.name, "detail": meaning.has_details}
    act = meaning.intent or meaning.answer or next((act for act, is_so in others.items() if is_so), None)
    return ClauseRead(text, act or "other", "acted on" if act else "not understood")


def _when(when: When) -> dict[str, Any]:
    return {
        "dates": [day.isoformat() for day in when.dates],
        "times": [f"{clock:%H:%M}" for clock in when.times],
        "windows": [f"{window.first:%H:%M}-{window.last:%H:%M}" for window in when.windows],
        "excluded_dates": [day.isoformat() for day in when.excluded_dates],
        "each_date": when.each_date,
        "weekly": when.weekly,
        "shift": when.shift,
        "problem": when.problem,
    }
