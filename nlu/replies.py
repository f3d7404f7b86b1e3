"""Replies to a question that asks for a name or a number."""

from collections.abc import Sequence

from nlu.chart import Chart, positions, slot
from nlu.language import Language
from nlu.tokens import Token, fold_word

LONGEST_NAME = 4  # In words.
LONGEST_WORD = 24
LONGEST_NUMBER = 9


def read_name(chart: Chart, languages: Sequence[Language]) -> str | None:
    """The name, as typed, if the text is little else. `languages` has the thread's first."""
    if any("?" in token.typed for token in chart.tokens if token.kind == "pause"):
        return None
    introductions = chart.tile("introduction")
    skipped = positions(introductions) | chart.covered("courtesy")
    if introductions:
        skipped |= {at for at in chart.covered("yes", "approval", "filler") if at < introductions[0].start}
    left = [at for at in chart.words if at not in skipped]
    if not left or len(left) > 2 * LONGEST_NAME:
        return None
    if introductions and introductions[0].end == left[0]:  # "I'm Ana, see you there"
        left = [at for at in left if at < chart.clause[left[0]]] if "mention" not in chart.spans else left

    things = positions(each for each in chart.mentions if each.kind in ("service", "topic") and each.score > 0.9)
    tokens: list[Token] = []
    for at in left:
        if at in things:
            return None
        if not tokens or chart.tokens[at].typed is not tokens[-1].typed:  # "O'Neil" was read as two words.
            tokens.append(chart.tokens[at])
    if not 0 < len(tokens) <= LONGEST_NAME:
        return None
    staff = {chart.tokens[each.start].text for each in chart.mentions if each.kind == "staff"}
    for index, token in enumerate(tokens):
        word = fold_word(token.typed)
        if not word.replace("'", "").isalpha() or len(word) > LONGEST_WORD:
            return None
        is_listed = word in staff or any(word in language.first_names for language in languages)
        # After a first name, a capital is enough to make a surname of "Young" or "Dias".
        if not is_listed and not (index and (token.typed.istitle() or len(word) <= 3) and token.text == word):
            if any(word in language.words or token.text != word for language in languages[: 1 if index else None]):
                if "'" not in word or any(word in language.words for language in languages):
                    return None
    if len(tokens[0].typed) < 2 and len(tokens) == 1:
        return None
    return "".join(("-" if token.hyphenated else " ") + token.typed for token in tokens)[1:]


def read_number(chart: Chart, party: int | None) -> int | None:
    """The head count if the text gives one ("me and 2 friends"), else its only number, in digits or words."""
    if party:
        return party
    figures = [token.text for token in chart.tokens if token.text.isdigit()]
    if any(len(figure) > LONGEST_NUMBER or not figure.isascii() for figure in figures):
        return None
    numbers = set(map(int, figures)) or {int(slot(span, "number") or 0) for span in chart.tile("<number>")}
    return numbers.pop() if len(numbers) == 1 else None
