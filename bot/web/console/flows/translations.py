"""A flow's sentences beside their translations, with what each costs to text."""

from dataclasses import dataclass

from flask import abort, request
from werkzeug import Response

from bot.messaging.translations import has_words
from bot.refusal import Refusal
from bot.web.console.context import Console, language_name
from bot.web.console.flows.listing import draft_of, file_of
from bot.web.console.routes import OWNER, form, page
from bot.workspace.catalog_files import reworded
from bot.workspace.checks.wording_warnings import Cost, cost_of
from bot.workspace.dialogue_files import shipped_file_of
from bot.workspace.drafts import Draft, mark_of
from bot.workspace.folder import tidied
from bot.workspace.sentences import sentences_of
from bot.workspace.workspace import Workspace
from storage.drafts import Change


@dataclass(frozen=True)
class Pair:
    step: str
    line: int
    source: str
    wording: str  # Empty if there is none in this language.
    is_in_place: bool

    @property
    def field(self) -> str:
        return mark_of(self.source)

    @property
    def mark(self) -> str:
        return mark_of(tidied(self.wording).strip())

    @property
    def costs(self) -> tuple[Cost, Cost]:
        return cost_of(self.source), cost_of(self.wording)


def _language(console: Console) -> str:
    spoken = console.business.languages
    language = request.values.get("language", spoken[:2][-1])
    if language not in spoken:
        abort(404, "The business does not speak that language.")
    return language


def _pairs(draft: Draft, workspace: Workspace, name: str, language: str) -> list[Pair]:
    file, pairs = file_of(draft, name), dict[str, Pair]()
    in_force = file if file in workspace.files else shipped_file_of(workspace.files, name)
    for sentence in (each for each in sentences_of(workspace) if each.document.file == in_force):
        source = str(sentence.phrase)
        wording, _ = workspace.dialogue.translator.find(sentence.phrase, language, workspace.business)
        wording = "" if sentence.lacks(language, workspace) else wording
        if has_words(source):
            step, line = str(sentence.where[1]), sentence.fault("").line
            pairs.setdefault(source, Pair(step, line, source, wording, len(sentence.phrase.texts) > 1))
    return sorted(pairs.values(), key=lambda pair: pair.line)


@page("/flows/edit/<name>/translations", OWNER)
def translate_flow(console: Console, name: str) -> str:
    draft, language = draft_of(console), _language(console)
    file_of(draft, name)
    workspace = draft.review().workspace
    pairs = _pairs(draft, workspace, name, language) if workspace else None
    names = {tag: language_name(tag) for tag in console.business.languages}
    return console.render(
        "flows/translations.html", name=name, language=language, language_names=names, pairs=pairs, typed=_to_show
    )


def _edit_of(pair: Pair) -> str | None:
    """What was typed, if it is not what the page had offered."""
    typed, seen = tidied(request.form.get(pair.field, "")).strip(), request.form.get(f"seen-{pair.field}")
    return typed if seen and mark_of(typed) != seen else None


def _to_show(pair: Pair) -> str:
    return pair.wording if (typed := _edit_of(pair)) is None else typed


@form("/flows/edit/<name>/translations", OWNER, shown_on=translate_flow, largest_body=2_000_000)
def save_translations(console: Console, name: str) -> Response:
    draft, language = draft_of(console), _language(console)
    file_of(draft, name)
    if (workspace := draft.review().workspace) is None:
        raise Refusal("your draft has a fault. Mend it in another tab, then reload this page to send these again")
    wordings = {}
    for pair in _pairs(draft, workspace, name, language):
        if (typed := _edit_of(pair)) is not None and typed != pair.wording:
            if request.form[f"seen-{pair.field}"] != pair.mark:
                raise Refusal(f"“{pair.source}” has just been put as “{pair.wording}”. Save again to replace that")
            wordings[pair.source] = typed
    catalogs = reworded(workspace, language, wordings)
    if faults := draft.review(catalogs).faults:
        raise Refusal(f"nothing was saved, because in one of these, {faults[0].message}")
    for file, text in catalogs.items():
        draft.save(Change(file, draft.pending[file].based_on if file in draft.pending else draft.version, text))
    notice = "Saved in your draft. Clients get it once you publish." if catalogs else "Nothing was changed."
    return console.done(notice, "translate_flow", name=name, language=language)
