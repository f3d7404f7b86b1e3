"""A language: its packs' layers merged with Babel's calendar names, and shared by the businesses that use it."""

import weakref
from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache
from itertools import groupby
from operator import itemgetter

from babel import Locale, UnknownLocaleError

from nlu.automaton import Openings, State, compile_rules
from nlu.pack import Lines, Pack
from nlu.spelling import LONGEST, SHORTEST, Speller
from nlu.tokens import fold, fold_word, split_word, words_of

_Spellings = frozenset[tuple[str, tuple[str, ...]]]

_languages: weakref.WeakValueDictionary[tuple[object, ...], "Language"] = weakref.WeakValueDictionary()
_compiled: dict[int, dict[_Spellings, State]] = {}


class Language:
    def __init__(self, tag: str, packs: Sequence[Pack]) -> None:
        self.tag = tag
        self._packs = (*packs, _calendar(base_of(tag)))
        self.intents = tuple(dict.fromkeys(name for pack in packs for name in pack.intents))
        self.first_names = _words(pack.first_names for pack in packs)
        # These tell nothing about the language of a text.
        self.neutral_words = self.first_names | _words(pack.neutral_words for pack in packs)
        self.endings = tuple(sorted(_words(pack.word_endings for pack in packs)))
        self.joining_words = _words(pack.joining_words for pack in packs)
        self._inflections = {
            fold(ending): list(map(fold, " ".join(bases).split()))
            for pack in packs
            for ending, bases in pack.inflections.items()
        }
        self._inflected = tuple(self._inflections)
        self.sounds_alike = {fold(old): fold(new) for pack in packs for old, new in pack.sounds_alike.items()}
        self.synonyms = [group for pack in packs for group in _synonyms(pack.synonyms)]
        mended = sorted(_words(pack.often_misspelled for pack in self._packs))
        self._spellers = {initial: Speller(words) for initial, words in groupby(mended, key=itemgetter(0))}

        written = {symbol for pack in self._packs for symbol in pack.symbols if symbol[0].isalnum()}
        self.grammar_words = frozenset(written)
        written |= _words(pack.common_words for pack in packs)
        self.shorthand = _shorthand(packs, written)
        self.words = frozenset(self.shorthand).union(*self.shorthand.values(), *map(self.spell_out, written))

    def spell_out(self, word: str) -> Sequence[str]:
        return self.shorthand.get(word) or (split_word(word) if word[0].isalnum() else (word,))

    def words_near(self, typed: str) -> dict[str, int]:
        """The often misspelled words with the same initial that `typed` may be, and the typos that each would take."""
        return speller.candidates(typed) if (speller := self._spellers.get(typed[0])) else {}

    def base_forms(self, word: str) -> list[str]:
        """What "groomed" or "baths" may be a form of."""
        if not word.endswith(self._inflected) or word in self.grammar_words:
            return []
        stems = ((word.removesuffix(end), bases) for end, bases in self._inflections.items() if word.endswith(end))
        return [stem + base for stem, bases in stems for base in bases if len(stem + base) >= SHORTEST]

    @cached_property
    def openings(self) -> Openings:
        """Compiled when the first text in this language arrives."""
        return Openings(map(self._compile, reversed(self._packs)))  # The first match wins, so later packs go first.

    def kind_of(self, word: str) -> str | None:
        """The kind that the packs give to the word, or else to its longest beginning."""
        beginnings = (f"{word[:length]}-" for length in range(min(len(word), LONGEST), 2, -1))
        return self._kinds.get(word) or next(filter(None, map(self._kinds.get, beginnings)), None)

    @cached_property
    def _kinds(self) -> dict[str, str]:
        return {
            fold_word(word.removesuffix("-")) + ("-" if word.endswith("-") else ""): kind
            for pack in self._packs
            for kind, lines in pack.word_kinds.items()
            for word in " ".join(lines).split()
        }

    def _compile(self, pack: Pack) -> State:
        """A pack is compiled again only for a business whose own shorthand changes one of its words."""
        if id(pack) not in _compiled:
            _compiled[id(pack)] = {}
            weakref.finalize(pack, _compiled.pop, id(pack), None)
        versions = _compiled[id(pack)]
        spellings = frozenset((word, self.shorthand[word]) for word in pack.symbols & self.shorthand.keys())
        if spellings not in versions:
            versions[spellings] = compile_rules(pack.rules, cache(self.spell_out))
        return versions[spellings]


def shared_language(tag: str, packs: Sequence[Pack]) -> Language:
    key = (tag, *map(id, packs))  # A language keeps its packs alive, so these ids cannot be reused.
    return _languages.get(key) or _languages.setdefault(key, Language(tag, packs))


@lru_cache(maxsize=256)
def base_of(tag: str) -> str:
    return tag.replace("_", "-").partition("-")[0].lower()


@cache
def puts_month_first(locale: str) -> bool:
    found = _locale(locale) or _locale(base_of(locale))
    order = found.date_formats["short"].pattern if found else ""
    return order.find("M") < order.find("d")


def _locale(tag: str) -> Locale | None:
    try:
        return Locale.parse(tag.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        return None


@cache
def _calendar(tag: str) -> Pack:
    """The full names of days and months. Each pack lists its own short ones, since some are ordinary words."""
    if not (locale := _locale(tag)):
        return Pack()
    days = {str(index + 1): fold(name) for index, name in locale.days["format"]["wide"].items()}
    months = {str(index): fold(name) for index, name in locale.months["format"]["wide"].items()}
    long_names = tuple(name for name in (*days.values(), *months.values()) if len(name) > 5 and name.isalpha())
    return Pack.model_validate({"values": {"weekday": days, "month": months}, "often_misspelled": long_names})


def _words(lists: Iterable[Lines]) -> frozenset[str]:
    return frozenset(fold_word(word.strip(",")) for lines in lists for word in " ".join(lines).split()) - {""}


@lru_cache(maxsize=64)
def _synonyms(lines: tuple[str, ...]) -> list[frozenset[tuple[str, ...]]]:
    return [frozenset(tuple(words_of(phrase)) for phrase in line.split(",")) for line in lines]


def _shorthand(packs: Sequence[Pack], written: set[str]) -> dict[str, tuple[str, ...]]:
    table: dict[str, tuple[str, ...]] = {}
    for pack in packs:
        for full, short_forms in pack.shorthand.items():
            table |= dict.fromkeys(_words([short_forms]), tuple(words_of(full)))
    # People leave out apostrophes. That is safe to mend unless it makes another word, as with "we'll".
    for word in sorted(word for word in (*table, *written) if "'" in word):
        if (bare := word.replace("'", "")) not in written:
            table.setdefault(bare, table.get(word) or tuple(split_word(word)))
    return table
