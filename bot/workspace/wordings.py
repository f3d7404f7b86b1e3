"""The owner's own wordings of sentences: the entries of their catalogs, and those of `wording.yaml`."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from babel.messages.pofile import PoFileError
from pydantic import RootModel

from bot.business.phrase import UNSTATED, WrittenPhrase
from bot.business.section import Section
from bot.business.settings import Business
from bot.engine.flow import Dialogue
from bot.messaging.translations import SHIPPED_LANGUAGE, Translation, flattened, read_catalog
from bot.workspace.dialogue_files import in_order, language_of, read_dialogue, read_translator
from bot.workspace.document import Document
from bot.workspace.faults import Fault, WorkspaceError, refuse
from bot.workspace.folder import SHIPPED, WORDING
from bot.workspace.sentences import sentences_in
from nlu import base_of

_SHAPE = "each entry is a name of your choosing, like 'goodbye:', with 'was:' and 'say:' indented beneath it"


class Entry(Section):
    was: str
    say: WrittenPhrase


@dataclass(frozen=True)
class Wording:
    file: str
    language: str
    row: Translation
    keys: tuple[str, ...] = ()  # In wording.yaml, the keys that lead to its text.

    def fault(self, message: str) -> Fault:
        return Fault(self.file, self.row.line, message)


def own_wordings(files: Mapping[str, str], business: Business) -> list[Wording]:
    """Each overrides those before it, so wording.yaml wins over a catalog."""
    catalogs = [file for file in in_order(files, "locales/*.po") if not file.startswith(SHIPPED)]
    in_catalogs = [each for file in catalogs for each in catalog_wordings(file, files[file])]
    return [*in_catalogs, *(_in_wording_file(files, business) if WORDING in files else ())]


def worded_dialogue(files: Mapping[str, str], wordings: Iterable[Wording]) -> Dialogue:
    own = [(each.language, each.row) for each in wordings]
    return replace(read_dialogue(files), translator=read_translator(files, own))


def catalog_wordings(file: str, text: str) -> list[Wording]:
    try:
        return [Wording(file, language_of(file), row) for row in read_catalog(text)]
    except (PoFileError, ValueError) as error:
        message = f'this is not a valid catalog ({error}). Each entry is msgid "..." then msgstr "..."'
        raise WorkspaceError([Fault(file, getattr(error, "lineno", 0) + 1, message)]) from None


def spoken_tags(business: Business) -> list[str]:
    """The tags of the catalogs that its clients are answered from."""
    return [tag for language in business.languages for tag in (language, base_of(language))]


def entries_in(files: Mapping[str, str]) -> dict[str, Entry]:
    document = Document(WORDING, files.get(WORDING, ""))
    if not isinstance(document.data, dict):
        refuse([document.fault((), _SHAPE)])
    refuse(document.fault((name,), _SHAPE) for name, entry in document.data.items() if not isinstance(entry, dict))
    return document.read_as(RootModel[dict[str, Entry]]).root


def _in_wording_file(files: Mapping[str, str], business: Business) -> Iterator[Wording]:
    document, spoken = Document(WORDING, files[WORDING]), spoken_tags(business)
    written = {flattened(each.text): each.phrase for each in sentences_in(files, business)}
    catalogs = read_translator(files).catalogs

    def traced(was: str) -> tuple[str, str]:
        """The sentence that catalogs know it by, and the language that the owner quoted it in."""
        phrase = written.get(flattened(was))
        if phrase and SHIPPED_LANGUAGE in phrase.texts:
            return str(phrase), SHIPPED_LANGUAGE
        for tag in spoken:
            if tag in catalogs and (original := catalogs[tag].original_of(was)):
                return original, tag
        return (str(phrase), next(iter(phrase.texts))) if phrase else (was.strip(), SHIPPED_LANGUAGE)

    for name, entry in entries_in(files).items():
        source, quoted_in = traced(entry.was)
        usual = quoted_in if quoted_in in spoken else business.languages[0]
        for language, text in entry.say.texts.items():
            keys = (name, "say") if language == UNSTATED else (name, "say", language)
            yield Wording(WORDING, language or usual, Translation(source, text, False, document.line_of(keys)), keys)
