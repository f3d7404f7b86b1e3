"""Read any part of a text with the rules, in the languages that the whole text was read in."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from nlu.catalogue import Catalogue
from nlu.chart import Chart
from nlu.detection import Guess
from nlu.interpretation import Business, Interpretation
from nlu.language import Language
from nlu.meaning import Context, Meaning
from nlu.reader import Reader
from nlu.tokens import tokenize


@dataclass
class Parts:
    languages: Sequence[Language]  # The text's own is first.
    catalogue: Catalogue
    business: Business
    context: Context
    language: str
    charts: dict[str, Chart] = field(default_factory=dict)

    def chart(self, words: str) -> Chart:
        if words not in self.charts:
            self.charts[words] = Reader(self.languages, self.catalogue, []).read(tokenize(words))
        return self.charts[words]

    def as_reply(self, words: str, purpose: str | None = None) -> Meaning:
        """Read the words as a reply to the open question. `purpose` is the intent, if it is already known."""
        return self._read(words, self.context, purpose)

    def alone(self, words: str, purpose: str | None = None) -> Meaning:
        """Read the words as if nothing had been asked."""
        return self._read(words, Context(now=self.context.now), purpose)

    def _read(self, words: str, context: Context, purpose: str | None) -> Meaning:
        reading = Interpretation(self.chart(words), context, self.business, is_part=True, purpose=purpose)
        return reading.meaning(Guess(self.language))
