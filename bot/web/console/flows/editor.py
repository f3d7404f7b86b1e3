"""A flow's text, beside its diagram and a trial of the draft. One form holds them, so every button also saves."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any

from flask import request

from bot.refusal import Refusal
from bot.rehearsal import trial
from bot.web.console.context import Console, as_sentence
from bot.web.console.flows import diagram
from bot.web.console.flows.listing import draft_of, file_of
from bot.web.console.notes import note_on
from bot.web.console.routes import OWNER, form, page
from bot.workspace.dialogue_files import compiled
from bot.workspace.drafts import Draft, SavedElsewhere
from bot.workspace.faults import WorkspaceError
from bot.workspace.folder import tidied
from bot.workspace.graph import graph_of
from bot.workspace.versions import difference
from bot.workspace.workspace import Workspace
from storage.drafts import Change

_LARGEST_FORM = 2_000_000
_TRIAL_KEPT = timedelta(days=1)


@page("/flows/edit/<name>", OWNER)
def edit_flow(console: Console, name: str) -> str:
    draft = draft_of(console)
    return _editor(console, draft, name, file_of(draft, name))


@form("/flows/edit/<name>", OWNER, largest_body=_LARGEST_FORM)
def save_flow(console: Console, name: str) -> tuple[str, int]:
    draft = draft_of(console)
    # A flow that someone has removed meanwhile is still this person's to keep.
    file = file_of(draft, name, may_be_gone="text" in request.form)
    text = tidied(request.form["text"])
    based_on = request.form.get("settles", type=int) or request.form.get("based_on", 0, type=int)
    try:
        draft.save(Change(file, based_on, text), request.form.get("seen", ""))
    except SavedElsewhere:
        draft = draft_of(console)
        saved = difference({file: text}, {file: draft.saved_text(file) or ""}, "this page", "the other page")
        return _editor(console, draft, name, file, text=text, based_on=based_on, saved_elsewhere=saved), 409
    # A save in the background leaves the text on the page as it is, so the lines of any fault must be those.
    as_typed = {"text": text, "based_on": based_on} if "X-Background" in request.headers else {}
    return _editor(console, draft_of(console), name, file, **as_typed), 200


def _editor(console: Console, draft: Draft, name: str, file: str, **shown: Any) -> str:
    pending = draft.pending.get(file)
    text = shown.setdefault(
        "text", pending.text if pending and pending.text is not None else draft.in_force(file) or ""
    )
    shown.setdefault("based_on", pending.based_on if pending else draft.version)
    found = draft.review({file: text} if text != draft.in_force(file) or pending else {})
    drawn = None
    with suppress(WorkspaceError):
        drawn = diagram.diagram_of(graph_of(compiled(file, text)))
    return console.render(
        "flows/editor.html",
        name=name,
        file=file,
        draft=draft,
        pending=pending,
        faults=found.faults,
        warnings=[warning for warning in found.warnings if warning.file == file],
        diagram=drawn,
        sizes=diagram,
        note_on=note_on,
        **_trial(console, found.workspace),
        **shown,
    )


def _trial(console: Console, workspace: Workspace | None) -> dict[str, Any]:
    earlier = [] if "again" in request.form else request.form.getlist("typed")
    said = " ".join((request.form.get("wait") or request.form.get("say", "")).split())
    typed = [*earlier, said] if said and workspace and "again" not in request.form else earlier
    now = int(console.now.timestamp())
    began = request.form.get("began", now, type=int) if earlier else now
    began = began if 0 <= now - began < _TRIAL_KEPT.total_seconds() else now
    entries, refusal = [], ""
    if workspace and typed:
        try:
            entries = trial.turn(console.user.id, workspace, datetime.fromtimestamp(began, UTC), typed)
        except Refusal as error:
            typed, refusal = earlier, as_sentence(error)
    return {"typed": typed, "began": began, "entries": entries, "refusal": refusal, "you": trial.YOU}
