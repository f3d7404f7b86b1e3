"""The list of flows, and adding or removing one."""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath

from flask import abort, request
from werkzeug import Response

from bot.refusal import Refusal
from bot.web.console.context import Console
from bot.web.console.routes import OWNER, Tab, form, page
from bot.workspace import keywords
from bot.workspace.dialogue_files import read_sources
from bot.workspace.drafts import Draft
from bot.workspace.folder import SHIPPED, SHIPPED_ROOT
from nlu import fold
from storage.drafts import Change

_NEW_FLOW = SHIPPED_ROOT / "flows" / "starters" / "new_flow.yaml"
_NAME = re.compile(r"[a-z][a-z0-9_]{0,39}")


@dataclass(frozen=True)
class Listed:
    name: str
    about: str
    is_drafted: bool


def draft_of(console: Console) -> Draft:
    return Draft(console.runtime, console.tenant, console.user)


def own_flows(draft: Draft) -> dict[str, str]:
    """Their files, by the names that they have in addresses."""
    files = (file for file in (*draft.published, *draft.pending) if file.startswith("flows/"))
    return {PurePosixPath(file).stem: file for file in files}


def file_of(draft: Draft, name: str, *, may_be_gone: bool = False) -> str:
    file = own_flows(draft).get(name, f"flows/{name}.yaml")
    if file not in draft.pending and draft.in_force(file) is None and not (may_be_gone and _NAME.fullmatch(name)):
        abort(404, "There is no such flow. It may have been removed.")
    return file


@page("/flows/", OWNER, tab=Tab("Flows", 50, "flows"))
def flows(console: Console) -> str:
    draft = draft_of(console)
    workspace = draft.review().workspace if draft.pending else None
    texts = workspace.files if workspace else draft.shipped | draft.published
    sources, sought = read_sources(texts).values(), request.args.get("q", "").strip()
    by_file, own = {source.document.file: source for source in sources}, own_flows(draft)

    def matching(files: dict[str, str]) -> list[Listed]:
        return [
            Listed(name, by_file[file].flow.about if file in by_file else "", file in draft.pending)
            for name, file in sorted(files.items())
            if not sought or fold(sought) in fold(texts.get(file, name))
        ]

    shipped = {source.flow.name: file for file, source in by_file.items() if file.startswith(SHIPPED)}
    return console.render(
        "flows/list.html",
        draft=draft,
        sought=sought,
        own=matching(own),
        shipped=matching({name: file for name, file in shipped.items() if name not in own}),
    )


@form("/flows/new", OWNER, shown_on=flows)
def add_flow(console: Console) -> Response:
    draft, name = draft_of(console), "_".join(fold(request.form.get("new_name", "").replace("_", " ")).split())
    if not _NAME.fullmatch(name):
        raise Refusal("give the flow a short name that begins with a letter, like gift card")
    file = f"flows/{name}.yaml"
    if name in own_flows(draft) or name in console.tenant.dialogue.flows:
        raise Refusal(f"there is a flow called {name} already. Open it below, or choose another name")
    keyword = name.replace("_", " ")
    keywords.refuse_known(console.tenant, keyword, "A new flow's name is also its keyword, so choose another")
    text = _NEW_FLOW.read_text(encoding="utf-8").replace("NAME", name).replace("KEYWORD", keyword)
    draft.save(Change(file, draft.version, text))
    return console.done("", "edit_flow", name=name)


@form("/flows/edit/<name>/remove", OWNER)
def remove_flow(console: Console, name: str) -> Response:
    draft = draft_of(console)
    draft.save(Change(file_of(draft, name), draft.version, None))
    return console.done(f"Your {name} will be removed when you publish.", "review_draft")
