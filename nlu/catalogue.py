"""Find a business's services, variants, staff, places and topics in a text."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from nlu.language import Language
from nlu.spelling import MOST_TYPOS, SoundIndex, Speller
from nlu.tokens import PAUSE, Token, fold, split_word, tokenize, words_of
from nlu.vocabulary import Term, Vocabulary

NAME = 1.0
OWN_KEYWORD = 0.95
SHARED_KEYWORD = 0.9
PACK_SYNONYM = 0.85
PART_OF_NAME = 0.7
LONG_SHOT = 0.6
TYPO_COST = 0.07
STEM = 6  # The letters that "vaccines" and "vaccinated" have in common.

Phrase = tuple[str, ...]


class _Entry(NamedTuple):
    kind: str
    id: str
    score: float


class Mention(NamedTuple):
    # "service", "variant", "staff", "place" or "topic"; "excluded" for a service's exclude word; "special" for any
    # word of a service that has an audience, even where another service scores higher for that word.
    kind: str
    id: str
    score: float
    start: int
    end: int

    @property
    def tokens(self) -> range:
        return range(self.start, self.end)


class Catalogue:
    def __init__(self, vocabulary: Vocabulary, languages: Sequence[Language]) -> None:
        self._entries: dict[Phrase, list[_Entry]] = defaultdict(list)
        self._joiners = frozenset((PAUSE, "&", "+")).union(*(language.joining_words for language in languages))
        self._before_a_joiner: set[Phrase] = set()
        self._with_audience = {term.id for term in vocabulary.services if term.audiences}
        self._add_vocabulary(vocabulary, languages)
        self._topics = [(word, term.id) for term in vocabulary.topics for word in map(fold, (term.id, *term.keywords))]
        self._prefixes = {phrase[:length] for phrase in self._entries for length in range(1, len(phrase))}
        self.words = frozenset(word for phrase in self._entries for word in phrase)
        self._speller = Speller(word for word in self.words if word.isalpha())
        self._sounds = SoundIndex(self.words, languages[0].sounds_alike if languages else {})
        names = (tuple(words_of(name)) for term in vocabulary.services for name in term.names)
        self._run_together = {"".join(name): name for name in names if name}
        self._name_speller = Speller(self._run_together)
        self.longest_name = max(map(len, self._run_together.values()), default=0)

    def words_near(self, typed: str) -> dict[str, int]:
        """The words that `typed` may be, with the typos that each would take."""
        near = self._speller.candidates(typed)
        return {alike: MOST_TYPOS} if not near and (alike := self._sounds.nearest(typed)) else near

    def topic_like(self, act: str, question: Sequence[Token]) -> str | None:
        """The topic that is named for a question's act, or whose keyword begins as one of its words does."""
        stems = {token.text[:STEM] for token in question if len(token.text) >= STEM}
        alike = (id_ for word, id_ in self._topics if word == act or (word.isalpha() and word[:STEM] in stems))
        return next(alike, None)

    def names_near(self, letters: str, start: int, end: int, *, is_whole_text: bool) -> Iterator[Mention]:
        """Services whose whole name is near, wherever the spaces fell: "hto yoga", "ho tyoga"."""
        near = self._name_speller.candidates(letters)
        for name, typos in near.items():
            yield from self._mentions(self._run_together[name], typos, start, end)
        if is_whole_text and not near:  # The text has nothing else in it, so even a far match is worth offering.
            for name, typos in self._name_speller.candidates(letters, leniently=True).items():
                for mention in self._mentions(self._run_together[name], min(typos, MOST_TYPOS), start, end):
                    yield mention._replace(score=LONG_SHOT)

    def find(
        self, tokens: Sequence[Token], spellings: Sequence[dict[str, int]], guesses: Sequence[Mention]
    ) -> list[Mention]:
        """The mentions, given for each token the words that it may be and the typos that each would take."""
        starts = [start for start, words in enumerate(spellings) if words]
        mentions = [each for start in starts for each in self._at(tokens, spellings, start)]
        if guesses:
            sure = {(each.id, at) for each in mentions if each.score > PART_OF_NAME for at in each.tokens}
            mentions += [each for each in guesses if not any((each.id, at) in sure for at in each.tokens)]
        return _outermost(mentions) if len(mentions) > 1 else mentions

    def _at(self, tokens: Sequence[Token], spellings: Sequence[dict[str, int]], start: int) -> Iterator[Mention]:
        begun: list[tuple[Phrase, int]] = [((), 0)]
        for end in range(start + 1, len(spellings) + 1):
            read = [
                ((*phrase, word), typos + more)
                for phrase, typos in begun
                for word, more in spellings[end - 1].items()
                if typos + more <= MOST_TYPOS
            ]
            for phrase, typos in read:
                yield from self._mentions(phrase, typos, start, end)
            if tokens[end - 1].text in self._joiners:
                read += [(phrase, typos) for phrase, typos in begun if phrase in self._before_a_joiner]
            begun = [(phrase, typos) for phrase, typos in read if phrase in self._prefixes]
            if not begun:
                return

    def _mentions(self, phrase: Phrase, typos: int, start: int, end: int) -> Iterator[Mention]:
        for kind, id_, score in self._entries.get(phrase, ()):
            if score > PACK_SYNONYM or typos <= (len("".join(phrase)) > 5):  # A low score allows fewer typos.
                yield Mention(kind, id_, round(score - TYPO_COST * typos, 2), start, end)

    def _add_vocabulary(self, vocabulary: Vocabulary, languages: Sequence[Language]) -> None:
        for term in vocabulary.services:
            self._add_term("service", term)
            self._add(term.exclude, _Entry("excluded", term.id, NAME))
        self._add_synonyms(languages)
        for term in vocabulary.shared_keywords:
            self._add((*term.names, *term.keywords), _Entry("service", term.id, SHARED_KEYWORD))
        others = {"variant": vocabulary.variants, "staff": vocabulary.staff, "place": vocabulary.places}
        for kind, terms in (others | {"topic": vocabulary.topics}).items():
            for term in terms:
                self._add_term(kind, term)
        for term in vocabulary.topics:  # "Walk ins" is also found as "walkins".
            self._add(("".join(words_of(words)) for words in term.keywords), _Entry("topic", term.id, OWN_KEYWORD))
        for kind, terms in (others | {"service": vocabulary.services}).items():
            self._add_parts(kind, terms, languages)

    def _add_term(self, kind: str, term: Term) -> None:
        self._add(term.names, _Entry(kind, term.id, NAME))
        before_brackets = (name.partition("(")[0] for name in term.names if "(" in name)  # "Massage (60 min)"
        self._add((*term.keywords, *before_brackets), _Entry(kind, term.id, OWN_KEYWORD))

    def _add(self, names: Iterable[str], entry: _Entry) -> None:
        for name in names:
            # A name such as "Women's" is also found without its apostrophe.
            for phrase in {tuple(words_of(name)), tuple(words_of(fold(name))), self._without_joiners(name)} - {()}:
                self._add_phrase(phrase, entry)

    def _without_joiners(self, name: str) -> Phrase:
        """Also records where the joiners stood, so that "Cut & Color" is found with any joiner there, or none."""
        tokens = tokenize(name)[1:-1]
        phrase: list[str] = []
        for at, token in enumerate(tokens):
            if 0 < at < len(tokens) - 1 and (token.text in self._joiners or token.kind != "word"):
                self._before_a_joiner.add(tuple(phrase))
            elif token.kind == "word":
                phrase += split_word(token.text)
        return tuple(phrase)

    def _add_phrase(self, phrase: Phrase, entry: _Entry) -> None:
        """For each kind, a phrase keeps only its entries with the highest score."""
        entries = self._entries[phrase]
        if entry.kind == "service" and entry.id in self._with_audience:  # "Yoga for kids" may yet mean this one.
            entries.append(entry._replace(kind="special"))
        if entry not in entries and all(old.kind != entry.kind or old.score <= entry.score for old in entries):
            entries[:] = [old for old in entries if old.kind != entry.kind or old.score == entry.score]
            entries.append(entry)

    def _add_synonyms(self, languages: Sequence[Language]) -> None:
        own = {phrase: list(entries) for phrase, entries in self._entries.items()}
        for group in (group for language in languages for group in language.synonyms):
            named = {entry.id for phrase in group for entry in own.get(phrase, ()) if entry.kind == "service"}
            for id_ in sorted(named):
                for phrase in group:
                    self._add_phrase(phrase, _Entry("service", id_, PACK_SYNONYM))

    def _add_parts(self, kind: str, terms: Sequence[Term], languages: Sequence[Language]) -> None:
        """Add each word of a longer name, such as "massage" or a first name. A common word scores less."""
        for term in terms:
            parts = {word for words in map(words_of, term.names) if len(words) > 1 for word in words}
            for word in sorted(part for part in parts if len(part) > 2 and part.isalpha()):
                is_common = kind != "staff" and any(word in language.words for language in languages)
                is_grammar = any(word in language.grammar_words for language in languages[:1])
                if not is_grammar and not (is_common and kind == "place"):
                    self._add_phrase((word,), _Entry(kind, term.id, LONG_SHOT if is_common else PART_OF_NAME))


def _outermost(mentions: Sequence[Mention]) -> list[Mention]:
    """A mention inside a longer one of its kind is dropped: "hot yoga" does not name every other yoga too."""
    inside = {
        (mention.kind, start, end)
        for mention in mentions
        for start in mention.tokens
        for end in range(start + 1, mention.end + 1)
        if end - start < mention.end - mention.start
    }
    return [mention for mention in mentions if (mention.kind, mention.start, mention.end) not in inside]
