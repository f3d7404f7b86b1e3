"""Answers to side questions."""

from typing import Any

from werkzeug import Response

from bot.refusal import Refusal
from bot.web.console.context import Console
from bot.web.console.routes import OWNER, form, page
from bot.web.console.settings import fields
from bot.web.console.settings.saving import changing, entry_named, save, shown
from bot.workspace.keywords import refuse_for_settings
from bot.workspace.rewriting import Keys


@page("/settings/answers", OWNER)
def answer_list(console: Console) -> str:
    return console.render("settings/answers.html", answers=shown(console).business.answers)


@page("/settings/answer", OWNER)
def edit_answer(console: Console) -> str:
    base = shown(console)
    id = entry_named(base.business.answers)
    written = base.at("answers", id) if id else {}
    return console.render("settings/answer.html", base=base, id=id, written=written, fields=fields)


@form("/settings/answer", OWNER, shown_on=edit_answer)
def save_answer(console: Console) -> Response:
    base = shown(console)
    id = entry_named(base.business.answers)
    keywords = fields.words("keywords")
    if not keywords:
        raise Refusal("give at least one word that clients would use")
    refuse_for_settings(console.tenant, keywords, base.business.answers[id].keywords if id else ())
    say = fields.phrase(base.business, "say", id and base.at("answers", id, "say"), "the answer")
    typed: dict[Keys, Any] = (
        {("keywords",): keywords, ("say",): say} if id else {(): {"keywords": keywords, "say": say}}
    )
    name = id or fields.new_id(keywords[0], base.business.answers)
    note = f"{'Changed' if id else 'Added'} the answer about {name.replace('_', ' ')}"
    return save(console, changing(console, base, ("answers", name), typed), note, "answer_list")


@form("/settings/answer/remove", OWNER, shown_on=edit_answer)
def remove_answer(console: Console) -> Response:
    base = shown(console)
    if (id := entry_named(base.business.answers)) is None:
        raise Refusal("say which answer to remove")
    note = f"Removed the answer about {id.replace('_', ' ')}"
    return save(console, changing(console, base, ("answers", id), {(): None}), note, "answer_list")
