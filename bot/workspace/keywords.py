"""Giving a word a meaning from the console, without taking one away. Each function raises Refusal."""

from collections.abc import Iterable

from bot.business.spelling import as_list
from bot.engine.flow import Starts
from bot.engine.tenant import Tenant
from bot.refusal import Refusal
from bot.runtime.runtime import Runtime
from bot.workspace import editing
from bot.workspace.checks.keyword_clashes import keeps_from_settings, meaning_of
from bot.workspace.dialogue_files import read_sources
from bot.workspace.publishing import Edit
from bot.workspace.rewriting import Keys, data_of, value_at, with_value
from bot.workspace.versions import Files
from nlu import fold

LONGEST = 100


def refuse_known(tenant: Tenant, word: str, advice: str) -> None:
    if meaning := meaning_of(word, tenant.business, tenant.understander, tenant.dialogue):
        raise Refusal(f"“{word}” already {meaning}. {advice}")


def refuse_for_settings(tenant: Tenant, words: Iterable[str], had: Iterable[str]) -> None:
    """Refuse a new keyword of a service or an answer that already means something. Those that it `had` may stay."""
    for word in sorted(set(words) - set(had)):
        if meaning := keeps_from_settings(word, tenant.business, tenant.dialogue):
            raise Refusal(f"“{word}” already {meaning}, so it cannot be a keyword here. Use another word")


def flows_for_keywords(files: Files) -> dict[str, str]:
    """The owner's flows that a text can start, with their files. One that waits for an event may need its values."""
    sources = read_sources({file: text for file, text in files.items() if file.startswith("flows/")})
    return {
        name: source.document.file
        for name, source in sources.items()
        if source.flow.starts.keywords or source.flow.starts.intents or source.flow.starts == Starts()
    }


def teach(runtime: Runtime, tenant: Tenant, keyword: str, section: str, id: str, *, author: str) -> None:
    """Publish a version in which the word means that one of the "services", "answers" or "flows"."""
    keyword = " ".join(keyword.split())
    if not fold(keyword) or len(keyword) > LONGEST:
        raise Refusal(f"give a keyword of up to {LONGEST} letters")
    refuse_known(tenant, keyword, "Choose a word that the bot does not know")
    add_keyword(runtime, tenant.business.id, section, id, keyword, author=author)


def add_keyword(runtime: Runtime, business: str, section: str, id: str, keyword: str, *, author: str) -> None:
    def with_keyword(_version: int, files: Files) -> Files:
        file, keys = _place_of_keywords(files, section, id)
        known = as_list(value_at(data_of(files[file]), keys) or [])
        if fold(keyword) in map(fold, known):
            return files
        return {**files, file: with_value(files[file], keys, [*known, keyword])}

    with editing.reasons_as_value_errors():
        editing.amend(runtime, business, with_keyword, Edit(author=author, note=f"Added a keyword to {id}"))


def _place_of_keywords(files: Files, section: str, id: str) -> tuple[str, Keys]:
    if section == "flows":
        if (file := flows_for_keywords(files).get(id)) is None:
            raise Refusal("choose a flow that is still there")
        return file, ("starts", "keyword")
    entry = "services" if section == "services" else "answers", id
    if value_at(data_of(files[editing.SETTINGS]), entry) is None:
        raise Refusal("give a keyword, and choose a service or an answer that is still there")
    return editing.SETTINGS, (*entry, "keywords")
