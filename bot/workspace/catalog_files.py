"""Bringing a workspace's own catalogs into line with its sentences."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from io import BytesIO, StringIO

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

from bot.messaging.translations import FORMAL, has_words, read_catalog
from bot.workspace.checks.placeholders import most_alike
from bot.workspace.folder import WORDING
from bot.workspace.rewriting import Keys, data_of, value_at, with_value
from bot.workspace.sentences import Sentence
from bot.workspace.workspace import Workspace
from nlu import base_of

_HEADER = "# Put each wording in msgstr. One that is empty, or marked fuzzy, is not used."


@dataclass(frozen=True)
class Refreshed:
    file: str
    text: str | None  # None: it needs no change.
    to_fill_in: int
    retired: int


def refresh_catalog(workspace: Workspace, language: str, *, every_sentence: bool = False) -> Iterator[Refreshed]:
    """Add what has no translation, and set aside what is no longer said. No wording is ever dropped."""
    catalogs, main = _own_catalogs(workspace, language)
    listed = {message.id for catalog in catalogs.values() for message in catalog}
    fresh = [each for each in _wanted(workspace, language, every_sentence) if each.text not in listed]
    for sentence in fresh:
        _add(catalogs.setdefault(main, _new_catalog(workspace, language)), sentence, workspace, language)
    in_use = workspace.texts_in_use()
    for file, catalog in catalogs.items():
        retired = _retire_unused(catalog, in_use)
        is_changed = retired or (fresh and file == main)
        unfinished = sum(1 for message in catalog if message.id and (message.fuzzy or not message.string))
        yield Refreshed(file, _written(catalog) if is_changed else None, unfinished, retired)


def _wanted(workspace: Workspace, language: str, every_sentence: bool) -> Iterator[Sentence]:
    for sentence in workspace.sentences:
        can_be_reworded = has_words(sentence.text) and not (sentence.is_in_place or sentence.is_name)
        if workspace.lacks(sentence, language) or (every_sentence and can_be_reworded):
            yield sentence


def _retire_unused(catalog: Catalog, in_use: set[str]) -> int:
    unused = [message for message in catalog if message.id and isinstance(message.id, str) and message.id not in in_use]
    for message in unused:
        catalog.delete(message.id, message.context)
        if message.string:
            source = str(message.id)
            catalog.obsolete[(source, message.context) if message.context else source] = message
    return len(unused)


def _own_catalogs(workspace: Workspace, language: str) -> tuple[dict[str, Catalog], str]:
    """The catalogs by file, each overriding those before it, and the file that new entries go in."""
    folders = (f"locales/{language}/", f"locales/{language.replace('-', '_')}/")
    files = sorted(file for file in workspace.files if file.startswith(folders) and file.endswith(".po"))
    main = next((file for file in files if file.endswith("/messages.po")), f"{folders[0]}messages.po")
    return {file: read_po(StringIO(workspace.files[file])) for file in files}, main


def reworded(workspace: Workspace, language: str, wordings: Mapping[str, str]) -> dict[str, str]:
    """The files that change, to give those sentences those wordings. An empty one takes the owner's away."""
    catalogs, main = _own_catalogs(workspace, language)
    changed, yaml_file = set(), dict[str, str]()
    # An entry in wording.yaml overrides any catalog, so that is where it must be changed.
    entries = [each for each in workspace.wordings if each.keys and each.language in (language, base_of(language))]
    keys = {each.row.source: each.keys for each in entries}
    for source, wording in wordings.items():
        if source in keys:
            yaml_file[WORDING] = _with_wording(yaml_file.get(WORDING, workspace.files[WORDING]), keys[source], wording)
            continue
        file = next((file for file in reversed(catalogs) if source in catalogs[file]), main)
        catalog = catalogs.setdefault(file, _new_catalog(workspace, language))
        is_formal = workspace.business.form_of_address == FORMAL and catalog.get(source, FORMAL) is not None
        _put(catalog, source, FORMAL if is_formal else None, wording)
        changed.add(file)
    return {file: _written(catalogs[file]) for file in changed} | yaml_file


def _with_wording(text: str, keys: Keys, wording: str) -> str:
    """An entry that would be left with nothing to say is removed."""
    name, say = keys[0], value_at(data_of(text), keys[:2])
    has_other_languages = isinstance(say, dict) and len(say) > 1
    return with_value(text, keys if wording or has_other_languages else (name,), wording or None)


def merge_catalogs(base: str, mine: str, theirs: str) -> str | None:
    """Entry by entry, since everyone adds theirs at the end. None if both have changed the same one."""
    was, my, their = (
        {(row.source, row.formal): row.text for row in read_catalog(text)} for text in (base, mine, theirs)
    )
    merged = read_po(StringIO(theirs))
    for key in sorted(key for key in {*was, *my} if was.get(key) != my.get(key)):
        if their.get(key) not in (was.get(key), my.get(key)):
            return None
        _put(merged, key[0], FORMAL if key[1] else None, my.get(key, ""))
    return _written(merged)


def _put(catalog: Catalog, source: str, context: str | None, wording: str) -> None:
    message = catalog.get(source, context) or catalog.add(source, context=context)
    message.string, message.flags = wording, set()


def _new_catalog(workspace: Workspace, language: str) -> Catalog:
    catalog = Catalog(language.replace("-", "_"), header_comment=_HEADER, project=workspace.business.name, fuzzy=False)
    catalog.version = catalog.msgid_bugs_address = catalog.last_translator = catalog.language_team = ""
    return catalog


def _add(catalog: Catalog, sentence: Sentence, workspace: Workspace, language: str) -> None:
    source, table = sentence.text, _table(workspace, language)
    message = Message(source, "", locations=[(sentence.document.file, sentence.line)])
    if earlier := catalog.obsolete.pop(source, None):
        message.string, message.flags = earlier.string, earlier.flags
    elif not workspace.lacks(sentence, language):
        now, _ = workspace.reading_of(sentence, language)
        message.auto_comments = [f"Now: {' '.join(now.split())}"] if now != source else []
    elif alike := most_alike(source, table):
        # An edited sentence starts from its old translation, which is not sent until someone has checked it.
        message.string, message.flags = table[alike], {"fuzzy"}
    catalog[source] = message
    if formal := catalog.obsolete.pop((source, FORMAL), None):
        catalog[source] = formal  # Its context keeps it apart from the plain one.


def _table(workspace: Workspace, language: str) -> Mapping[str, str]:
    catalogs = workspace.dialogue.translator.catalogs
    tables = [catalogs[tag].table_for(workspace.business) for tag in (base_of(language), language) if tag in catalogs]
    return {source: text for table in tables for source, text in table.items()}


def _written(catalog: Catalog) -> str:
    for message in (*catalog, *catalog.obsolete.values()):
        # Babel takes "{% if" and "{{ x }}" for Python's own formats, which an editor would then insist on.
        message.flags &= {"fuzzy"}
    catalog.charset, written = "utf-8", BytesIO()
    write_po(written, catalog, width=0)
    return written.getvalue().decode()
