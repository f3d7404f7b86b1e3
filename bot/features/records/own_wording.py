"""Telling the business's own wording in a message from what was filled into it, which may be anything of a client's."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, time, timedelta
from functools import lru_cache
from itertools import groupby
from typing import Literal

from bot.business.phrase import Money, phrases_in
from bot.business.settings import Business
from bot.features.records.masking import MASK, without_addresses
from bot.messaging import formats, sms
from bot.messaging.translations import read_catalog
from bot.workspace.business_file import read_business
from bot.workspace.dialogue_files import read_sources
from bot.workspace.faults import WorkspaceError
from bot.workspace.schedule_file import read_schedule
from bot.workspace.sentences import sentences_of_pages
from bot.workspace.wordings import entries_in
from nlu import base_of
from storage import businesses, ledger_search
from storage.database import Connection

Kind = Literal["sentence", "moment", "value", "short", "hidden"]
Files = tuple[tuple[str, str], ...]

# A link is one word, and so is any symbol but plain punctuation, since an emoji can say as much as a word.
_WORD = re.compile(r"""\S*://\S+|\d+(?:[:.,]\d+)+|\w+(?:['@]\w+)*|[^\w\s.,:;!?¿¡()"'/+-]""")
_DIGITS = re.compile(r"(?<!\d)\d{1,4}(?!\d)")
_ITEM_NUMBER = re.compile(r"\d{1,2}\. ")
_TAG = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
_QUOTED = re.compile(r"""(\w+=)?(?:"([^"]*)"|'([^']*)')""")
_IN_MESSAGES = ("pages/phrases", "pages/booking")  # Ready-made phrases take their words from these.
_LINES_REMEMBERED = 2000  # Most lines are said to many clients.
_SHORTEST_SENTENCE = 3  # Fewer words, such as "with" or "for the", may as well be part of a client's.


class _Pieces:
    """Runs of words, each of which counts only where it is whole and has the same punctuation inside it."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._all, lengths = set(), defaultdict(set)
        for text in map(sms.plain, texts):
            if words := list(_WORD.finditer(text)):
                self._all.add(text[words[0].start() : words[-1].end()])
                lengths[words[0][0]].add(len(words))
        self._lengths = {first: sorted(each, reverse=True) for first, each in lengths.items()}

    def longest_at(self, line: str, words: Sequence[re.Match[str]], at: int) -> int:
        """Gives the length in words of the longest piece that begins there, or 0 if none does."""
        for length in self._lengths.get(words[at][0], ()):
            if at + length <= len(words) and line[words[at].start() : words[at + length - 1].end()] in self._all:
                return length
        return 0


@dataclass(slots=True)
class _Stretch:
    kind: Kind
    start: int
    end: int


class OwnWording:
    """One published version's sentences and names, and the ways in which it writes dates, times and prices."""

    def __init__(self, files: Mapping[str, str]) -> None:
        business, self._names, self._settings = _from_settings(files["business.yaml"], files.get("schedule.csv", ""))
        languages = frozenset(map(base_of, business.languages))
        dialogue = tuple(each for each in sorted(files.items()) if each[0] not in ("business.yaml", "schedule.csv"))
        self._flows, counted = _from_dialogue(dialogue, languages)
        locales = tuple(formats.locale_for(each, business.country) for each in business.languages)
        self._moments, self._amounts = _figures(locales, business.currency, counted)
        self._usual_line = lru_cache(_LINES_REMEMBERED)(lambda line: self._line(line, str))

    def only(self, text: str, without_names: Callable[[str], str]) -> str:
        """Gives the text with all else hidden. A client may share a name with a teacher, so `without_names` has a say.

        It must hide numbers and links too.
        """
        lines = sms.plain(text).split("\n")
        shown = "\n".join(map(self._usual_line, lines))
        if without_names(shown) == shown:
            return shown
        return without_addresses("\n".join(self._line(line, without_names) for line in lines))

    def _line(self, line: str, without_names: Callable[[str], str]) -> str:
        stretches = list(self._stretches(line))
        for each in stretches:
            words = line[each.start : each.end]
            if each.kind in ("value", "short") and without_names(words) != words:
                each.kind = "hidden"
        _hide_values_beside_hidden_words(line, stretches)
        _hide_between_hidden_words(stretches)
        shown, done = "", 0
        for is_hidden, group in groupby(stretches, lambda each: each.kind == "hidden"):
            if is_hidden:
                run = list(group)
                shown, done = shown + line[done : run[0].start] + MASK, run[-1].end
        return shown + line[done:]

    def _stretches(self, line: str) -> Iterator[_Stretch]:
        shape = _shape(line)
        words, shapes, at = list(_WORD.finditer(line)), list(_WORD.finditer(shape)), 0
        while at < len(words):
            wording = max(self._flows.longest_at(line, words, at), self._settings.longest_at(line, words, at))
            moment = self._moments.longest_at(shape, shapes, at) or int(at == 0 and bool(_ITEM_NUMBER.match(line)))
            value = max(self._names.longest_at(line, words, at), self._amounts.longest_at(shape, shapes, at))
            length = max(wording, moment, value, 1)
            kind: Kind = "hidden"
            if wording == length >= _SHORTEST_SENTENCE:
                kind = "sentence"
            elif length in (moment, value, wording):
                kind = "moment" if moment == length else "value" if value == length else "short"
            yield _Stretch(kind, words[at].start(), words[at + length - 1].end())
            at += length


def wording_of(db: Connection, business: str, version: int | None) -> OwnWording:
    """The current version stands in for one that an entry does not name, or that this release cannot read."""
    if version is not None and version in ledger_search.published(db, business):
        with suppress(WorkspaceError):
            return OwnWording(businesses.files_of(db, business, version))
    return OwnWording(businesses.files_of(db, business, businesses.current_versions(db)[business]))


def _hide_values_beside_hidden_words(line: str, stretches: Sequence[_Stretch]) -> None:
    """In a title such as "biopsy with Maya on Friday", the teacher's name and the day are the client's words too."""
    phrases: list[list[_Stretch]] = [[]]
    for each in stretches:
        is_sure = each.kind in ("sentence", "moment")
        if phrases[-1] and (is_sure or line[phrases[-1][-1].end : each.start].strip(" -/+")):
            phrases.append([])
        if not is_sure:
            phrases[-1].append(each)
    for phrase in phrases:
        if any(each.kind == "hidden" for each in phrase):
            for each in phrase:
                each.kind = "hidden" if each.kind == "value" else each.kind


def _hide_between_hidden_words(stretches: Sequence[_Stretch]) -> None:
    between: list[_Stretch] | None = None
    for each in stretches:
        if each.kind == "hidden":
            for inner in between or ():
                inner.kind = "hidden"
            between = []
        elif each.kind in ("sentence", "moment"):
            between = None
        elif between is not None:
            between.append(each)


def _shape(text: str) -> str:
    """The shape is the same for every time of day, and for every amount of up to four digits."""
    return _DIGITS.sub("0", text)


def _fixed_parts(sentences: Iterable[str]) -> Iterator[str]:
    """Gives the text between a sentence's placeholders, and any placeholder's fallback, as in `price or "free"`."""
    for sentence in sentences:
        yield from _TAG.sub("\n", sentence).split("\n")
        yield from (one or other for _, one, other in _quoted_in(sentence))


def _quoted_in(sentence: str) -> list[tuple[str, str, str]]:
    return [each for tag in _TAG.findall(sentence) if tag.startswith("{{") for each in _QUOTED.findall(tag)]


@lru_cache(maxsize=32)
def _from_settings(settings: str, schedule: str) -> tuple[Business, _Pieces, _Pieces]:
    business = read_business(settings)
    names = [business.name, business.address, business.contact, *business.staff]
    sentences: list[str] = []
    for where, phrase in phrases_in(business):
        if "choices" in where or "ask" in where[-2:]:
            continue  # Beside one of the owner's questions, even a plain yes says something of the client.
        if "say" in where[-2:]:
            sentences += phrase.texts.values()
        else:
            names += phrase.texts.values()
    names += [name for service in business.services.values() for name in service.staff]
    with suppress(WorkspaceError):
        names += [name for each in read_schedule(schedule, business) for name in (each.staff, each.place)]
    return business, _Pieces(filter(None, names)), _Pieces(_fixed_parts(sentences))


@lru_cache(maxsize=32)
def _from_dialogue(files: Files, languages: frozenset[str]) -> tuple[_Pieces, frozenset[str]]:
    """Gives the fixed wording of the flows and catalogs, and the words that follow a count, as in "2 credits"."""
    sentences = [each.text for each in sentences_of_pages() if each.place in _IN_MESSAGES]
    with suppress(WorkspaceError):  # If this release cannot read an earlier one's flows, more is hidden.
        for source in read_sources(dict(files)).values():
            sentences += [text for _, phrase in source.sentences for text in phrase.texts.values()]
        sentences += [text for each in entries_in(dict(files)).values() for text in each.say.texts.values()]
    for name, text in files:
        if name.endswith(".po") and (found := re.search(r"locales/([a-z]+)", name)) and found[1] in languages:
            sentences += [row.text for row in read_catalog(text)]
    plurals = (each for sentence in sentences if "plural" in sentence for each in _quoted_in(sentence))
    return _Pieces(_fixed_parts(sentences)), frozenset(one or other for form, one, other in plurals if form)


@lru_cache(maxsize=32)
def _figures(locales: Sequence[str], currency: str, counted: frozenset[str]) -> tuple[_Pieces, _Pieces]:
    """Gives the shapes of dates and times, and those of prices, lengths, counts and days of the week."""
    days = [date(2024, month, day) for month in range(1, 13) for day in range(1, 8)]
    moments: list[formats.Formattable] = [*days, time(9), time(21)]
    amounts: list[formats.Formattable] = [Money(minor, currency) for minor in (100, 150, 100_000, 100_050)]
    amounts += [timedelta(**{unit: count}) for unit in ("days", "hours", "minutes") for count in (1, 2)]
    amounts += [formats.Weekdays(day, day) for day in range(7)]
    others = [formats.weekday(day, locale) for locale in locales for day in days[:7]]
    others += [f"0 {each}" for each in counted]

    def shapes(values: Sequence[formats.Formattable]) -> list[str]:
        return [_shape(formats.written(value, locale)) for locale in locales for value in values]

    return _Pieces(shapes(moments)), _Pieces(shapes(amounts) + others)
