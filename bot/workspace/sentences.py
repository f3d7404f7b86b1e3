"""Every text in a workspace that a client may read, and where it is written."""

from dataclasses import dataclass

from bot.business.phrase import Phrase, phrases_in
from bot.messaging.translations import has_words, read_catalog
from bot.workspace.dialogue_files import read_sources
from bot.workspace.document import Document
from bot.workspace.faults import Fault, Where
from bot.workspace.folder import SHIPPED, shipped_files
from bot.workspace.workspace import Workspace

_SPOKEN = {"say", "ask", "choices"}


@dataclass(frozen=True)
class Sentence:
    document: Document
    where: Where
    phrase: Phrase
    is_name: bool = False  # A name such as Yoga often needs no translation.

    @property
    def is_own(self) -> bool:
        return not self.document.file.startswith(SHIPPED)

    def fault(self, message: str, language: str | None = None) -> Fault:
        return self.document.fault((*self.where, language) if language else self.where, message)

    def lacks(self, language: str, workspace: Workspace) -> bool:
        """Whether a reader of that language would get it in another."""
        _, found_in = workspace.dialogue.translator.find(self.phrase, language, workspace.business)
        return found_in != language and has_words(str(self.phrase)) and not self.is_name


def sentences_of(workspace: Workspace) -> list[Sentence]:
    settings = Document("business.yaml", workspace.files["business.yaml"])
    found = [
        Sentence(settings, where, phrase, is_name=_SPOKEN.isdisjoint(where[-2:]))
        for where, phrase in phrases_in(workspace.business)
    ]
    for source in read_sources(workspace.files).values():
        found += [Sentence(source.document, where, phrase) for where, phrase in source.sentences]
    return found


def texts_in_use(workspace: Workspace) -> set[str]:
    """All that a catalog's entry can be for. The shipped catalogs add the pages' sentences, and copies' originals."""
    shipped = shipped_files("locales/*/*.po", "locales/*/extras/*.po").values()
    translated = {row.source for text in shipped for row in read_catalog(text)}
    return translated | {str(sentence.phrase) for sentence in sentences_of(workspace)}
