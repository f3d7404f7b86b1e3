"""A workspace, read and checked."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from bot.business.settings import Business
from bot.business.timetable import ClassTime
from bot.engine.flow import Dialogue
from bot.messaging.translations import SHIPPED_LANGUAGE, has_words, read_catalog, replaced_sentences
from bot.workspace import folder
from bot.workspace.business_file import read_business
from bot.workspace.checks.dialogue import check_dialogue
from bot.workspace.checks.trial_wording import budget_faults
from bot.workspace.dialogue_files import read_dialogue
from bot.workspace.faults import Fault, WorkspaceError, refuse
from bot.workspace.schedule_file import check_terms, read_schedule
from bot.workspace.sentences import Sentence, sentences_in
from bot.workspace.understanding import understander_for
from bot.workspace.wordings import Wording, own_wordings, worded_dialogue
from nlu import Understander


@dataclass(frozen=True)
class Workspace:
    files: Mapping[str, str]  # With the shipped flows and catalogs: all that a version freezes.
    business: Business
    timetable: tuple[ClassTime, ...]
    dialogue: Dialogue
    understander: Understander
    wordings: list[Wording]

    @classmethod
    def read(cls, path: Path) -> "Workspace":
        try:
            return cls.from_own(folder.own_files(path))
        except WorkspaceError as error:
            raise WorkspaceError(placed_in(path, error.faults)) from None

    @classmethod
    def from_own(cls, own: Mapping[str, str]) -> "Workspace":
        """The owner's files, with today's shipped ones."""
        workspace = cls._with_shipped(own, is_published=False)
        check_terms(own.get("schedule.csv", ""))
        refuse(budget_faults(workspace.files, workspace.business, workspace.wordings))
        return workspace

    @classmethod
    def upgraded(cls, own: Mapping[str, str]) -> "Workspace":
        """The same, for files that are already published. A step that is over the budget fails only its own turn."""
        return cls._with_shipped(own, is_published=True)

    @classmethod
    def _with_shipped(cls, own: Mapping[str, str], *, is_published: bool) -> "Workspace":
        business = read_business(own["business.yaml"])
        files = folder.shipped_dialogue_files(business.extras_in_force) | dict(own)
        return cls._of(business, files, is_published=is_published)

    @classmethod
    def from_files(cls, files: Mapping[str, str]) -> "Workspace":
        """A published version. Its flows are checked again only if another release published it."""
        business = read_business(files["business.yaml"])
        return cls._of(business, files, is_published=True, is_checked=_has_todays_shipped(business, files))

    @property
    def is_of_this_release(self) -> bool:
        return _has_todays_shipped(self.business, self.files)

    @classmethod
    def _of(
        cls, business: Business, files: Mapping[str, str], *, is_published: bool, is_checked: bool = False
    ) -> "Workspace":
        timetable = tuple(read_schedule(files.get("schedule.csv", ""), business))
        understander = understander_for(business, timetable, files)
        wordings = own_wordings(files, business)
        if not is_checked:
            intents = understander.intents | _shipped_intents(files)
            check_dialogue(files, intents, business.questions, wordings, is_published=is_published)
        return cls(files, business, timetable, worded_dialogue(files, wordings), understander, wordings)

    @cached_property
    def sentences(self) -> list[Sentence]:
        return sentences_in(self.files, self.business)

    def reading_of(self, sentence: Sentence, language: str) -> tuple[str, str]:
        """What a reader of that language gets, and the language that it is in."""
        return self.dialogue.translator.find(sentence.phrase, language, self.business)

    def lacks(self, sentence: Sentence, language: str) -> bool:
        """Whether a reader of that language would get the sentence in another."""
        return self.reading_of(sentence, language)[1] != language and has_words(sentence.text) and not sentence.is_name

    def texts_in_use(self) -> set[str]:
        """Every sentence that a wording may be for. Those of extras that are switched off count too."""
        catalogs = folder.shipped_files("locales/*/*.po", "locales/*/extras/*.po")
        current = (text for file, text in catalogs.items() if not file.endswith("/earlier.po"))
        shipped = {row.source for text in current for row in read_catalog(text)}
        # A flow that was copied out in another language is still translated through its English sentences.
        originals = {self.reading_of(each, SHIPPED_LANGUAGE)[0] for each in self.sentences if each.is_own}
        return {*shipped, *originals, *replaced_sentences(), *(each.text for each in self.sentences)}


def _has_todays_shipped(business: Business, files: Mapping[str, str]) -> bool:
    return folder.shipped_among(files) == folder.shipped_dialogue_files(business.extras_in_force)


def placed_in(path: Path, faults: Iterable[Fault]) -> list[Fault]:
    """Each with its file's whole path, for an editor to open."""
    return sorted({replace(fault, file=str(folder.path_of(path, fault.file))) for fault in faults})


def _shipped_intents(files: Mapping[str, str]) -> set[str]:
    """A copied flow may start on any of these, even where the business's languages have no words for it."""
    return set(read_dialogue(folder.shipped_among(files)).by_intent)
