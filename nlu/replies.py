"""Replies to a question that asks for a name or a number."""

from collections.abc import Sequence

from nlu.catalogue import OWN_KEYWORD
from nlu.chart import Chart, positions, slot
from nlu.language import Language
from nlu.tokens import Token, fold_word

LONGEST_NAME = 5  # In words.
LONGEST_WORD = 24
LONGEST_PARTICLE = 3  # The "de" and "van" of a surname.
LONGEST_NUMBER = 9
NOT_NAMES = ("yes", "no", "approval", "doubt", "date", "clock", "part_of_day", "question", "acknowledge.keywords")


def read_name(chart: Chart, thread: Language | None, languages: Sequence[Language]) -> str | None:
    """The name, as typed, if the text is little else."""
    left = _without_introduction(chart)
    if not left or any("?" in token.typed for token in chart.tokens):
        return None
    # "O'Neil" was read as two words, but typed as one.
    typed = [at for at in left if at == left[0] or chart.tokens[at].typed is not chart.tokens[at - 1].typed]
    tokens = [chart.tokens[at] for at in typed]
    if len(tokens) > LONGEST_NAME or not all(map(_is_spelled_like_a_name, tokens)) or len(tokens[0].typed) < 2:
        return None
    if _is_not_a_name(chart, typed, thread, languages):
        return None
    return "".join(("-" if token.hyphenated else " ") + token.typed for token in tokens)[1:]


def _is_not_a_name(chart: Chart, name: list[int], thread: Language | None, languages: Sequence[Language]) -> bool:
    staff, offered = positions(chart.mentions_of("staff")), chart.mentions_of("service", "topic")
    named_exactly = positions(each for each in offered if each.score >= OWN_KEYWORD)
    named_nearly, meaningful = positions(offered), chart.covered(*NOT_NAMES)
    is_full_name = len(name) > 1 and all(chart.tokens[at].typed.istitle() for at in (name[0], name[-1]))
    for at in name:
        token = chart.tokens[at]
        word = fold_word(token.typed)
        if at in staff or any(word in language.first_names for language in languages):
            continue
        is_a_particle = at in name[1:-1] and len(word) <= LONGEST_PARTICLE
        if is_a_particle or (len(name) == 1 and _is_nickname(chart, word, thread)):
            continue
        is_common = thread is not None and word in thread.words and not is_full_name
        if is_common or at in meaningful or at in (named_exactly if token.typed.istitle() else named_nearly):
            return True
    return False


def read_introduction(chart: Chart, languages: Sequence[Language]) -> str | None:
    """The name in a clause that says who is writing. Nobody asked for it, so it must be introduced or capitalised."""
    name = read_name(chart, languages[0], languages)
    if name is None or "'s" in name.replace("’", "'"):  # "This is Bella's mom"
        return None
    return name if chart.has("introduction") or name.istitle() else None


def gives_only_a_name(chart: Chart, languages: Sequence[Language]) -> bool:
    """Whether it is an introduction and a name, and no more. A name that no pack lists must have its capital."""
    words = (read_introduction(chart, languages) or "").split()
    if not words or len(words) != len(set(chart.content) - chart.covered("introduction")):
        return False
    first = fold_word(words[0])
    is_listed = any(first in language.first_names for language in languages)
    return first not in languages[0].words and (is_listed or words[0].istitle())


def read_number(chart: Chart, party: int | None) -> int | None:
    """The head count if the text gives one ("me and 2 friends"), else its only number, in digits or words."""
    if party:
        return party
    figures = [token.text for token in chart.tokens if token.text.isdigit()]
    if any(len(figure) > LONGEST_NUMBER or not figure.isascii() for figure in figures):
        return None
    numbers = set(map(int, figures)) or {int(slot(span, "number") or 0) for span in chart.tile("<number>")}
    return numbers.pop() if len(numbers) == 1 else None


def _without_introduction(chart: Chart) -> list[int]:
    """The "Ana" of "sure, it's Ana, see you there"."""
    introductions = chart.tile("introduction")
    introducing = positions(introductions)
    left = [at for at in chart.content if at not in introducing]
    if introductions and (after := [at for at in left if at >= introductions[0].end]):
        return [at for at in after if at < chart.clause[after[0]]]
    return left


def _is_nickname(chart: Chart, word: str, thread: Language | None) -> bool:
    """Whether a short word only happens to be a weekday, like "Mo" in German."""
    is_ours = thread is not None and word in thread.words
    if len(word) > LONGEST_PARTICLE or chart.find("yes", "no", "approval", "doubt", "acknowledge.keywords"):
        return False
    return "<weekday>" in chart.spans and (len(word) == 2 or not is_ours)


def _is_spelled_like_a_name(token: Token) -> bool:
    return fold_word(token.typed).replace("'", "").isalpha() and len(token.typed) <= LONGEST_WORD
