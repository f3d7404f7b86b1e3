"""Turn tokens into a chart: spell out shorthand, mend typos, then run each language that the text needs."""

from collections.abc import Iterator, Sequence

from nlu.automaton import Column, Span, find_spans
from nlu.catalogue import LONG_SHOT, Catalogue, Mention
from nlu.chart import Chart, positions
from nlu.language import Language
from nlu.spelling import LONGEST, unstretched
from nlu.tokens import Token, fold_word, split_word

# Looking up a typo is the slowest step, and a text with more unknown words than this is not about a booking.
MOST_LOOKUPS = 16
MOST_UNLISTED_WORDS = 3
SHORT_NAME, LONG_WORD, LONG_NAME = 6, 8, 10  # In letters.
SHORTEST_HALF = 4  # In letters.
LONGEST_FOR_A_LONG_SHOT = 8  # In tokens, with the pause at each end.
LONGEST_NUMBER = 4
QUOTES = frozenset("\"“”„«»‹›'")
CURRENCIES = frozenset("$€£")


class Reader:
    """Reads one text. `languages` has the text's own first."""

    def __init__(self, languages: Sequence[Language], catalogue: Catalogue, reasons: list[str]) -> None:
        self._languages = languages
        self._catalogue = catalogue
        self._reasons = reasons
        self._lookups = 0
        self._tokens: list[Token] = []
        self._spellings: list[dict[str, int]] = []  # For each token, the catalogue's words that it may be.
        self._foreign: dict[Language, set[int]] = {}  # Where the text has another language's words.
        self._unlisted: list[int] = []  # Words that are in no pack and no name as they were typed.
        self._unknown: set[int] = set()  # Those of them that are not a typo of any known word.

    def read(self, tokens: Sequence[Token]) -> Chart:
        for token in tokens:
            if token.kind == "word":
                self._read_word(token, token.text)
            else:
                self._add(token, (token.text,), {})
        mentions = self._catalogue.find(self._tokens, self._spellings, [*self._guess_names()] if self._unlisted else ())
        if len(tokens) > LONGEST_FOR_A_LONG_SHOT:
            mentions = [mention for mention in mentions if mention.score > LONG_SHOT]
        # A word that is only near one of the business's, and names nothing, may be a name: "Cooper" is no "couper".
        self._unknown.update(set(self._unlisted) - positions(mentions))
        spans = self._parse(self._languages[0], mentions) if self._languages else []
        for language in self._foreign:
            spans += self._foreign_spans(language, mentions)
        if any(mention.kind == "staff" for mention in mentions):
            spans, mentions = self._settle_staff_names(spans, mentions)
        spans += [Span("mention", mention.start, mention.end) for mention in mentions]
        if self._unknown:
            spans += [Span("unknown", at, at + 1) for at in self._unknown - positions(mentions)]
        return Chart(self._tokens, spans, mentions)

    def _settle_staff_names(self, spans: list[Span], mentions: list[Mention]) -> tuple[list[Span], list[Mention]]:
        """Will is not named in "will you have time?", and Sam is not the French for Saturday where Sam works."""
        ordinary = positions(span for span in spans if span.name == "not_a_name")
        mentions = [each for each in mentions if each.kind != "staff" or each.start not in ordinary]
        staff = (each for each in mentions if each.kind == "staff")
        exact = {(each.start, each.end) for each in staff if self._tokens[each.start].text in self._catalogue.words}
        return [span for span in spans if span.name != "date" or (span.start, span.end) not in exact], mentions

    def _read_word(self, token: Token, word: str) -> None:
        listed = {word: 0} if word in self._catalogue.words else {}
        if not listed and self._is_a_surname(token):
            self._unknown.add(len(self._tokens))
            self._add(token, (word,), {})
            return
        if not listed and self._languages:
            listed = {base: 0 for base in self._languages[0].base_forms(word) if base in self._catalogue.words}
        if word.isdigit():
            self._add(token, (word,), listed)
        elif not self._add_known(token, word, listed):
            parts = split_word(word)
            if parts != [word]:
                for part in parts:
                    self._read_word(token, part)
            elif listed:
                self._add(token, (word,), listed)
            elif compound := self._split_compound(word):
                for part in compound:
                    self._read_word(token, part)
            else:
                self._read_misspelled(token, word)

    def _is_a_surname(self, token: Token) -> bool:
        """The "Baines" of "Harold Baines" is no slip for the French "bain"."""
        before = len(self._tokens) - 1
        follows_a_name = before in self._unknown and self._tokens[before].typed.istitle()
        may_be_one = follows_a_name and token.typed.istitle() and token.text.isalpha()
        return may_be_one and not any(token.text in language.words for language in self._languages)

    def _split_compound(self, word: str) -> tuple[str, str] | None:
        for language in self._languages:
            for ending in language.endings if word.endswith(language.endings) else ():
                head = word.removesuffix(ending)
                if 3 < len(head) < len(word) and (head in language.words or head in self._catalogue.words):
                    return head, ending
        # Two of the business's own words may be written as one, as in "Krallenschneiden".
        halves = ((word[:at], word[at:]) for at in range(SHORTEST_HALF, min(len(word), LONGEST) - SHORTEST_HALF + 1))
        return next((pair for pair in halves if self._catalogue.words.issuperset(pair)), None)

    def _add_known(self, token: Token, word: str, listed: dict[str, int]) -> bool:
        if self._languages and word in self._languages[0].words:
            self._add(token, self._languages[0].spell_out(word), listed)
            return True
        knowing = [language for language in self._languages if word in language.words]
        if not knowing:
            return False
        if word in self._languages[0].first_names:  # In an English text, Sam is not the French for Saturday.
            self._add(token, (word,), listed)
            return True
        at = len(self._tokens)
        for language in knowing:
            self._foreign.setdefault(language, set()).update(range(at, at + len(language.spell_out(word))))
        # Another language's word may just as well be a slip for one of the business's.
        if not listed and len(word) >= SHORT_NAME - 1:
            listed = {near: 1 for near, typos in self._catalogue_words_near(word).items() if typos == 1}
        self._add(token, knowing[0].spell_out(word), listed)
        return True

    def _read_misspelled(self, token: Token, word: str) -> None:
        listed = self._catalogue_words_near(word)
        for short in unstretched(word):
            if short in self._catalogue.words:
                listed = {short: 1}
            if self._add_known(token, short, listed):
                return
        fewest = min(listed.values(), default=3)
        for language in self._languages if self._lookups <= MOST_LOOKUPS else ():
            for meant, typos in language.words_near(word).items():
                is_sure = typos == 1 or (min(len(word), len(meant)) >= LONG_WORD and language is self._languages[0])
                if typos <= fewest and is_sure:
                    self._reasons.append(f"read '{word}' as '{meant}'")
                    if self._add_known(token, meant, listed if typos == fewest else {}):
                        return
        self._unlisted.append(len(self._tokens))
        if not listed:
            self._unknown.add(len(self._tokens))
        self._add(token, (word,), listed)

    def _catalogue_words_near(self, word: str) -> dict[str, int]:
        self._lookups += 1
        if self._lookups > MOST_LOOKUPS or any(word in language.first_names for language in self._languages):
            return {}
        return self._catalogue.words_near(word)

    def _guess_names(self) -> Iterator[Mention]:
        """Try each run of words around an unlisted one as a whole name, for typos that word by word would miss."""
        tokens, reach = self._tokens, self._catalogue.longest_name + 1
        runs = {
            (start, end)
            for unlisted in self._unlisted[:MOST_UNLISTED_WORDS]
            for start in range(max(1, unlisted - reach + 1), unlisted + 1)
            for end in range(unlisted + 1, min(len(tokens), start + reach + 1))
        }
        for start, end in sorted(runs):
            if all(token.kind == "word" for token in tokens[start:end]):
                letters = "".join(token.text for token in tokens[start:end])
                # A common word at either end is more likely itself than a typo: "not yoga", "for yoga".
                has_common_end = any(at not in self._unlisted and not self._spellings[at] for at in (start, end - 1))
                is_whole_text = end - start == len(tokens) - 2
                if len(letters) >= (LONG_NAME if has_common_end else 0 if is_whole_text else SHORT_NAME):
                    yield from self._catalogue.names_near(letters, start, end, is_whole_text=is_whole_text)

    def _add(self, token: Token, words: Sequence[str], listed: dict[str, int]) -> None:
        for word in words:
            read = token if word == token.text else Token(token.kind, word, token.typed, token.start, token.hyphenated)
            self._tokens.append(read)
            self._spellings.append(listed if len(words) == 1 else {word: 0})

    def _foreign_spans(self, language: Language, mentions: Sequence[Mention]) -> Iterator[Span]:
        """A language matches only around its own words, or the German "so" would be Sunday in every English text."""
        for span in self._parse(language, mentions):
            if not self._foreign[language].isdisjoint(range(span.start, span.end)) or span.name.endswith(".unless"):
                # Another language's yes may be a coincidence, like the Mexican "simón", so it counts as a mild one.
                yield span._replace(name="approval") if span.name == "yes" else span

    def _parse(self, language: Language, mentions: Sequence[Mention]) -> list[Span]:
        columns = [self._column(at, token) for at, token in enumerate(self._tokens)]
        columns[0]["<start>"] = {1: ()}
        columns[-1]["<end>"] = {len(columns): ()}
        for mention in mentions:
            columns[mention.start].setdefault(f"<{mention.kind}>", {})[mention.end] = ()
        quotes = [at for at, each in enumerate(self._tokens) if each.kind == "pause" and QUOTES & set(each.typed)]
        if quotes and quotes[0] < len(columns) - 1:
            is_closed = len(quotes) % 2 == 0  # A phone may cut a long quotation short, and lose the closing mark.
            columns[quotes[0]]["<quotation>"] = {quotes[-1] + 1 if is_closed else len(columns): ()}
        return find_spans(language.openings, [*columns, {}])

    def _column(self, at: int, token: Token) -> Column:
        text, end = token.text, at + 1
        column: Column = {text: {end: ()}}
        if token.kind == "word":
            if text.isdigit():
                if len(text) <= LONGEST_NUMBER and text.isascii():
                    column["<number>"] = {end: (("number", text),)}
            elif at in self._unknown:
                column["<unknown>"] = {end: (("name", _as_name(token)),)}
            if len(token.typed) == 2 and token.typed.isalpha():
                column["<code>"] = {end: (("code", token.typed.lower()),)}
            if self._is_name(at, token):
                column["<name>"] = {end: (("name", _as_name(token)),)}
        elif token.kind == "emoji":
            column["<emoji>"] = {end: ()}
        elif text in CURRENCIES:
            column["<currency>"] = {end: ()}
        return column

    def _is_name(self, at: int, token: Token) -> bool:
        if at in self._unknown:
            return _as_name(token).istitle() or any(token.text in language.first_names for language in self._languages)
        return token.text in self._languages[0].first_names and token.text not in self._languages[0].words


def _as_name(token: Token) -> str:
    """The "Leo" of "Leo's" and the "Emma" of "d'Emma", but all of "O'Neil"."""
    head, _, tail = token.typed.replace("’", "'").partition("'")
    if len(head) > 1 and fold_word(head) == token.text:
        return head
    return tail if head.islower() and fold_word(tail) == token.text else token.typed
