"""The street address in a text, as it was typed."""

import re

from nlu.automaton import Span
from nlu.chart import Chart, positions, slot
from nlu.pieces import TIME_ROLES
from nlu.places import places_of
from nlu.tokens import fold

LONGEST_TOWN = 5  # In words, with its state or district.
# A word that one of these rules matched is no part of a town's name, and so ends an address.
NOT_A_TOWN = ("mention", "courtesy", "question", "party", "introduction", "<my>")

# A house number may end in a letter. With two, as in "5th", it is part of a street's name.
_HOUSE_NUMBER = re.compile(r"\d+(?!\D\D$)\D*")
_LONG_HOUSE_NUMBER = re.compile(r"\d{5}")
_POSTCODE = re.compile(
    r"""(?: \d{4,5}-\d{3,4}                     # Portugal, Brazil, and the long form in the United States
          | \d{5}
          | \d{4}(?=\ (?-i:[A-ZÀ-Ý]))           # Austria, Belgium and Switzerland, before the town
          | [a-z]{1,2}\d[a-z\d]?\ ?\d[a-z]{2}   # The United Kingdom
          | [a-z]\d[a-z]\ ?\d[a-z]\d            # Canada
        )(?![\w-])""",
    re.VERBOSE | re.IGNORECASE,
)


def read_address(chart: Chart, text: str) -> str | None:
    """The first address that has a house number, with any town and postcode after it."""
    times = positions(tile for tile in chart.tile("not_a_time", *TIME_ROLES) if tile.name != "not_a_time")
    streets = (_extended_left(chart, span) for span in chart.find("address") if _has_street_ending(chart, span))
    numbered = [span for span in streets if _has_house_number(chart, span) and times.isdisjoint(positions([span]))]
    if not numbered:
        return None
    street = min(numbered, key=lambda span: (span.start, -span.end))
    (place,) = places_of(chart, text, [street])
    return text[place.start : max(place.end, _end_of_town(chart, text, street, times))]


def _has_street_ending(chart: Chart, span: Span) -> bool:
    endings = slot(span, "word_ending_in")
    return endings is None or chart.tokens[span.start].text.endswith(tuple(fold(endings).split()))


def _extended_left(chart: Chart, span: Span) -> Span:
    """Patterns cannot see a house number of five digits, nor every part of "Karl-Marx-Allee"."""
    start = span.start
    while chart.tokens[start].hyphenated:
        start -= 1
    if not _has_house_number(chart, span) and _LONG_HOUSE_NUMBER.fullmatch(chart.tokens[start - 1].typed):
        start -= 1
    return span._replace(start=start)


def _has_house_number(chart: Chart, span: Span) -> bool:
    return any(_HOUSE_NUMBER.fullmatch(token.typed) for token in chart.tokens[span.start : span.end])


def _end_of_town(chart: Chart, text: str, street: Span, times: set[int]) -> int:
    """Where in the text the postcode ends, or the names with capitals that follow it or the street."""
    following = _words_after(chart, street, times)
    places = places_of(chart, text, [Span("word", at, at + 1) for at in following])
    postcode = next((found for place in places if (found := _POSTCODE.match(text, place.start))), None)
    end = postcode.end() if postcode else 0
    unknown, grammar = chart.covered("unknown"), chart.covered(*NOT_A_TOWN)
    for at, place in zip(following, places, strict=True):
        if place.start < end:
            continue
        typed, is_after_comma = chart.tokens[at].typed, chart.tokens[at - 1].kind == "pause"
        is_town_of_postcode = at in unknown and not is_after_comma and _POSTCODE.match(chart.tokens[at - 1].typed)
        is_name = typed.istitle() and len(typed) > 1 and typed.isalpha() and at not in grammar
        if not (is_name or is_town_of_postcode or chart.tokens[at].hyphenated):
            break
        end = place.end
    return end


def _words_after(chart: Chart, street: Span, times: set[int]) -> list[int]:
    """The words that follow the street, up to the end of the sentence or the next date or time."""
    words: list[int] = []
    for at in range(street.end, len(chart.tokens)):
        token = chart.tokens[at]
        if at in times or len(words) > LONGEST_TOWN:
            break
        if token.kind != "pause":
            words.append(at)
        elif not set(token.typed) & set(",-") and not _is_abbreviation_dot(chart, at):
            break
    return words


def _is_abbreviation_dot(chart: Chart, at: int) -> bool:
    """The dot of "Ash St. 97214" ends no sentence."""
    return at + 1 < len(chart.tokens) and chart.tokens[at + 1].text.isdigit()
