"""A workspace, read and checked."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import time
from functools import lru_cache
from pathlib import Path

from bot.business.phrase import Phrase
from bot.business.settings import Business
from bot.business.timetable import ClassTime
from bot.engine.flow import Dialogue
from bot.messaging.formats import locale_for
from bot.workspace import folder
from bot.workspace.business_file import read_business
from bot.workspace.dialogue_files import check_dialogue, read_dialogue
from bot.workspace.document import Document
from bot.workspace.faults import Fault, WorkspaceError
from bot.workspace.schedule_file import read_schedule
from nlu import Pack, Term, Understander, Vocabulary, base_of


@dataclass(frozen=True)
class Workspace:
    files: Mapping[str, str]  # With the shipped flows and catalogs: all that a version freezes.
    business: Business
    timetable: tuple[ClassTime, ...]
    dialogue: Dialogue
    understander: Understander

    @classmethod
    def read(cls, path: Path) -> "Workspace":
        try:
            return cls.from_own(folder.own_files(path))
        except WorkspaceError as error:
            raise WorkspaceError(placed_in(path, error.faults)) from None

    @classmethod
    def from_own(cls, own: Mapping[str, str]) -> "Workspace":
        """The owner's files, with today's shipped ones."""
        business = read_business(own["business.yaml"])
        return cls._of(business, folder.shipped_dialogue_files(business.extras_in_force) | dict(own))

    @classmethod
    def from_files(cls, files: Mapping[str, str]) -> "Workspace":
        """A published version's. Its flows were checked then, which stands unless that was by another release."""
        business = read_business(files["business.yaml"])
        return cls._of(business, files, is_checked=_has_todays_shipped(business, files))

    @property
    def is_of_this_release(self) -> bool:
        return _has_todays_shipped(self.business, self.files)

    @classmethod
    def _of(cls, business: Business, files: Mapping[str, str], *, is_checked: bool = False) -> "Workspace":
        timetable = tuple(read_schedule(files.get("schedule.csv", ""), business))
        packs = {language: _packs(files, language, business.extras_in_force) for language in business.languages}
        understander = Understander(_vocabulary(business, timetable), packs | _opt_outs_besides(business.languages))
        if not is_checked:
            check_dialogue(files, understander.intents | _shipped_intents(files), business.questions)
        return cls(files, business, timetable, read_dialogue(files), understander)


def _has_todays_shipped(business: Business, files: Mapping[str, str]) -> bool:
    return folder.shipped_among(files) == folder.shipped_dialogue_files(business.extras_in_force)


def placed_in(path: Path, faults: Iterable[Fault]) -> list[Fault]:
    """Each with its file's whole path, for an editor to open."""
    return sorted({replace(fault, file=str(folder.path_of(path, fault.file))) for fault in faults})


def _shipped_intents(files: Mapping[str, str]) -> set[str]:
    """A copied flow may start on any of these, even where the business's languages have no words for it."""
    return set(read_dialogue(folder.shipped_among(files)).by_intent)


def _packs(files: Mapping[str, str], language: str, extras: tuple[str, ...]) -> list[Pack]:
    packs = []
    for tag in dict.fromkeys([base_of(language), language, language.replace("-", "_")]):
        own = {
            name: text for name, text in files.items() if name.startswith(f"locales/{tag}/") and name.endswith(".yaml")
        }
        shipped = folder.shipped_files(f"locales/{tag}/*.yaml")
        extra = folder.shipped_files(*(f"locales/{tag}/extras/{name}.yaml" for name in extras))
        packs += [_pack(name, text) for name, text in (shipped | extra | own).items()]
    return packs


def _opt_outs_besides(languages: tuple[str, ...]) -> dict[str, list[Pack]]:
    """A request to stop counts in any shipped language, so that much of the others is read too."""
    spoken, packs = {base_of(language) for language in languages}, defaultdict(list)
    for name, text in folder.shipped_files("locales/*/words.yaml", "locales/*/consent.yaml").items():
        if (language := name.split("/")[-2]) not in spoken:
            packs[language].append(_pack(name, text))
    return packs


@lru_cache(maxsize=256)
def _pack(file: str, text: str) -> Pack:
    return Document(file, text).read_as(Pack)


def _names(phrase: Phrase) -> tuple[str, ...]:
    return tuple(phrase.texts.values())


def _vocabulary(business: Business, timetable: tuple[ClassTime, ...]) -> Vocabulary:
    spans = [span for day in business.hours or () for span in day]
    daytime = spans and all(span.opens < span.closes for span in spans)
    staff = dict.fromkeys(filter(None, (row.staff for row in timetable)), ())
    return Vocabulary(
        languages=business.languages,
        locale=locale_for(business.languages[0], business.country),
        opens=min(span.opens for span in spans) if daytime else time.min,
        closes=max(span.closes for span in spans) if daytime else time.max,
        services=tuple(
            Term(id=id, names=_names(s.name), keywords=s.keywords, exclude=s.exclude, audiences=s.audience)
            for id, s in business.services.items()
        ),
        shared_keywords=tuple(Term(id=id, keywords=(word,)) for word, ids in business.keywords.items() for id in ids),
        variants=tuple(
            Term(id=id, names=_names(variant.name), keywords=variant.keywords)
            for service in business.services.values()
            for id, variant in service.variants.items()
        ),
        staff=tuple(
            Term(id=name, names=(name,), keywords=keywords)
            for name, keywords in (staff | {name: member.keywords for name, member in business.staff.items()}).items()
        ),
        places=tuple(
            Term(id=place, names=(place,)) for place in dict.fromkeys(row.place for row in timetable) if place
        ),
        topics=tuple(Term(id=id, keywords=answer.keywords) for id, answer in business.answers.items()),
    )
