"""The sentences of a flow or a search beside their wordings, with what each costs to text."""

from collections.abc import Iterable
from dataclasses import dataclass

from flask import abort, request
from werkzeug import Response

from bot.engine.composing import LONGEST_MESSAGE
from bot.messaging.translations import has_words
from bot.refusal import Refusal
from bot.web.console.context import Console
from bot.web.console.flows.listing import draft_of, file_of
from bot.web.console.routes import OWNER, form, page
from bot.workspace.catalog_files import reworded
from bot.workspace.checks.wording_warnings import Cost, cost_of
from bot.workspace.dialogue_files import shipped_file_of
from bot.workspace.drafts import Draft, mark_of
from bot.workspace.folder import tidied
from bot.workspace.rewording import search
from bot.workspace.sentences import Sentence
from bot.workspace.workspace import Workspace
from storage.drafts import Change


@dataclass(frozen=True)
class Pair:
    sentence: Sentence
    wording: str  # Empty if there is none in this language.

    @property
    def source(self) -> str:
        return self.sentence.text

    @property
    def is_in_a_flow(self) -> bool:
        return self.sentence.where[0] == "steps"

    @property
    def step(self) -> str:
        return str(self.sentence.where[:2][-1])

    @property
    def field(self) -> str:
        return mark_of(self.source)

    @property
    def mark(self) -> str:
        return mark_of(tidied(self.wording).strip())

    @property
    def edit(self) -> str | None:
        """What was typed, if it is not what the page had offered."""
        typed, seen = tidied(request.form.get(self.field, "")).strip(), request.form.get(f"seen-{self.field}")
        return typed if seen and mark_of(typed) != seen else None

    @property
    def shown(self) -> str:
        return self.wording if self.edit is None else self.edit

    @property
    def costs(self) -> tuple[Cost, Cost]:
        return cost_of(self.source), cost_of(self.wording)


def _language(console: Console, usual: str) -> str:
    language = request.values.get("language", usual)
    if language not in console.business.languages:
        abort(404, "The business does not speak that language.")
    return language


def _pairs(workspace: Workspace, sentences: Iterable[Sentence], language: str) -> list[Pair]:
    pairs: dict[str, Pair] = {}
    for sentence in (each for each in sentences if has_words(each.text)):
        wording = "" if workspace.lacks(sentence, language) else workspace.reading_of(sentence, language)[0]
        pairs.setdefault(sentence.text, Pair(sentence, wording))
    return list(pairs.values())


def _sentences_of_flow(workspace: Workspace, name: str, file: str) -> list[Sentence]:
    in_force = file if file in workspace.files else shipped_file_of(workspace.files, name)
    return sorted((each for each in workspace.sentences if each.document.file == in_force), key=lambda each: each.line)


@page("/flows/edit/<name>/translations", OWNER)
def translate_flow(console: Console, name: str) -> str:
    draft = draft_of(console)
    language = _language(console, console.business.languages[:2][-1])
    file = file_of(draft, name)
    workspace = draft.review().workspace
    pairs = _pairs(workspace, _sentences_of_flow(workspace, name, file), language) if workspace else None
    return console.render("flows/translations.html", language=language, pairs=pairs, name=name)


@page("/flows/wording", OWNER)
def find_wording(console: Console) -> str:
    draft, sought = draft_of(console), request.args.get("q", "").strip()[:LONGEST_MESSAGE]
    workspace = draft.review().workspace
    found = search(workspace, sought) if workspace else []
    language = _language(console, found[0].language if found else console.business.languages[0])
    sentences = [sentence for each in found for sentence in each.said_at]
    pairs = _pairs(workspace, sentences, language) if workspace else None
    return console.render("flows/translations.html", language=language, pairs=pairs, sought=sought)


@form("/flows/edit/<name>/translations", OWNER, shown_on=translate_flow, largest_body=2_000_000)
def save_translations(console: Console, name: str) -> Response:
    language = _language(console, console.business.languages[:2][-1])
    draft = draft_of(console)
    file_of(draft, name)
    return console.done(_save(draft, language), "translate_flow", name=name, language=language)


@form("/flows/wording", OWNER, shown_on=find_wording, largest_body=2_000_000)
def save_wording(console: Console) -> Response:
    language = _language(console, console.business.languages[0])
    return console.done(_save(draft_of(console), language), "find_wording", q=request.args.get("q"), language=language)


def _save(draft: Draft, language: str) -> str:
    """Put what was typed into the draft, and give the notice to show."""
    if (workspace := draft.review().workspace) is None:
        raise Refusal("your draft has a fault. Mend it in another tab, then reload this page to send these again")
    wordings = {}
    for pair in _pairs(workspace, workspace.sentences, language):
        if (typed := pair.edit) is not None and typed != pair.wording:
            if request.form[f"seen-{pair.field}"] != pair.mark:
                raise Refusal(f"“{pair.source}” has just been put as “{pair.wording}”. Save again to replace that")
            wordings[pair.source] = typed
    catalogs = reworded(workspace, language, wordings)
    if faults := draft.review(catalogs).faults:
        raise Refusal(f"nothing was saved, because in one of these, {faults[0].message}")
    for file, text in catalogs.items():
        draft.save(Change(file, draft.pending[file].based_on if file in draft.pending else draft.version, text))
    return "Saved in your draft. Clients get it once you publish." if catalogs else "Nothing was changed."
