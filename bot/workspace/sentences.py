"""Every text in a workspace that a client may read, and where it is written."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import PurePosixPath

from bot.business.phrase import Phrase, phrases_in
from bot.business.settings import Business
from bot.messaging.translations import SHIPPED_LANGUAGE
from bot.workspace.dialogue_files import read_sources
from bot.workspace.document import Document
from bot.workspace.faults import Fault, Where
from bot.workspace.folder import SHIPPED, shipped_files

_SPOKEN = {"say", "ask", "choices"}


@dataclass(frozen=True)
class Sentence:
    document: Document
    where: Where
    phrase: Phrase
    is_name: bool = False  # A name such as Yoga often needs no translation.

    @property
    def text(self) -> str:
        """As it is written in its first language. Catalogs are keyed by this."""
        return str(self.phrase)

    @property
    def is_own(self) -> bool:
        return not self.document.file.startswith(SHIPPED)

    @property
    def is_in_place(self) -> bool:
        """Whether it is written in several languages where it stands, and so needs no catalog."""
        return len(self.phrase.texts) > 1

    @property
    def line(self) -> int:
        return self.document.line_of(self.where)

    @property
    def place(self) -> str:
        """Such as "booking" for a flow, and "pages/checkout" for a page."""
        path = PurePosixPath(self.document.file)
        return f"pages/{path.stem}" if path.parent.name == "pages" else path.stem

    def fault(self, message: str, language: str | None = None) -> Fault:
        return self.document.fault((*self.where, language) if language else self.where, message)


def sentences_in(files: Mapping[str, str], business: Business) -> list[Sentence]:
    settings = Document("business.yaml", files["business.yaml"])
    found = [
        Sentence(settings, where, phrase, is_name=_SPOKEN.isdisjoint(where[-2:]))
        for where, phrase in phrases_in(business)
    ]
    for source in read_sources(files).values():
        found += [Sentence(source.document, where, phrase) for where, phrase in source.sentences]
    return found + sentences_of_pages()


@cache
def sentences_of_pages() -> list[Sentence]:
    """The shipped sentences that belong to no flow, which include the words of ready-made phrases."""
    pages = [Document(file, text) for file, text in shipped_files("flows/pages/*.yaml").items()]
    return [
        Sentence(page, (name,), Phrase({SHIPPED_LANGUAGE: text})) for page in pages for name, text in page.data.items()
    ]
