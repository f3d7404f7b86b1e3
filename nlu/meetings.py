"""What a text says about a meeting: how long, what about, who must come, and which of the times offered work."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import timedelta
from itertools import pairwise
from typing import NamedTuple

from nlu.automaton import Span
from nlu.chart import Chart, positions, slot, tile
from nlu.meaning import Context, Option, When
from nlu.understander import Understander

LONGEST_TITLE = 60

_MORNING = timedelta(hours=7)  # From "7h" on, it is a time of day.
_QUOTED = re.compile(r'["“„«]\s*([^"“”„«»\n]+?)\s*["”“»]')
_TIMES = ("date", "clock", "clock_range", "part_of_day", "delay")
_JOINS_PEOPLE = ("and", "or")
_AGAINST = ("no", "negator", "refusal", "exclusion", "exclusion_after", "cannot_come")


class Place(NamedTuple):
    """A stretch of the text, in characters."""

    start: int
    end: int


@dataclass(frozen=True, kw_only=True)
class MeetingRequest:
    length: timedelta | None
    title: str | None
    quorum: int | None
    optional: frozenset[Place]
    required: frozenset[Place]
    company: tuple[Place, ...]  # The words after "with" that may be names written without an @.
    words: tuple[Place, ...]  # All those that are part of nothing else.
    when: When


def without(text: str, places: Sequence[Place], filler: str = " ") -> str:
    """The text at its own length, so that places in it still hold."""
    for start, end in places:
        text = text[:start] + filler * (end - start) + text[end:]
    return text


def quoted_title(text: str) -> Place | None:
    return Place(*found.span()) if (found := _QUOTED.search(text)) else None


def read_request(understander: Understander, text: str, people: Sequence[Place], context: Context) -> MeetingRequest:
    """`people` are where someone is named. They are hidden first, since April and Mon are names too."""
    quoted = quoted_title(text)
    hidden = without(without(text, [quoted] if quoted else []), people, "_")
    hidden = re.sub(r"(?<=\d),(?=\d)", ".", hidden)
    chart = understander.chart(hidden, context.language or "")
    marks = _marks(chart)
    at = dict(zip(marks, _places(chart, hidden, marks), strict=True))

    def named(name: str) -> list[Span]:
        return [mark for mark in marks if mark.name == name]

    edges = sorted([*people, *(at[mark] for mark in marks if mark.name not in ("agenda", *_JOINS_PEOPLE))])
    after_agenda = [_up_to_next(at[mark].end, edges, text) for mark in named("agenda")]
    title = quoted or next((place for place in after_agenda if re.search(r"\w", text[slice(*place)])), None)
    heading = title or _occasion(chart, hidden, marks, people)
    joins = without(hidden, [at[mark] for name in _JOINS_PEOPLE for mark in named(name)], "_")
    stops = sorted([*(at[mark] for mark in marks if mark.name not in _JOINS_PEOPLE), *([title] if title else [])])
    company = [_up_to_next(at[mark].end, stops, text) for mark in named("company")]
    taken = [at[mark] for mark in marks if mark.name not in (*_TIMES, *_JOINS_PEOPLE)] + ([title] if title else [])
    words = tuple(Place(*word.span()) for word in re.finditer(r"[^\W\d_]+", without(joins, stops)))
    return MeetingRequest(
        length=next(map(_length, named("length")), None),
        title=_tidied(text[slice(*heading)], capital=not title) if heading else None,
        quorum=next((int(slot(mark, "count") or 0) for mark in named("quorum")), None),
        optional=frozenset(each for mark in named("optional") for each in _beside(at[mark], people, joins)),
        required=frozenset(each for mark in named("required") for each in _beside(at[mark], people, joins)),
        company=tuple(word for word in words if any(start <= word.start < end for start, end in company)),
        words=words,
        when=understander.understand(without(hidden, [*taken, *people]), context).when,
    )


def _occasion(chart: Chart, text: str, marks: Sequence[Span], people: Sequence[Place]) -> Place | None:
    """What comes before the people, as in "lunch with @ana", unless it is only part of a time: "after lunch"."""
    spans = [
        each
        for each in chart.tile("occasion")
        if not any(mark.start < each.start < mark.end for mark in marks if mark.name in _TIMES)
    ]
    return next((place for place in _places(chart, text, spans) if people and place < min(people)), None)


def _tidied(title: str, *, capital: bool) -> str:
    title = " ".join(title.strip(' \n"“”„«»,.:;?!').split())[:LONGEST_TITLE]
    return title[:1].upper() + title[1:] if capital else title


def _marks(chart: Chart) -> list[Span]:
    """A length beats a clock time of the same words, as "1h" is in French, but "à 1h" is longer and beats it."""
    names = ("length", "quorum", *_TIMES, "optional", "required", "agenda", "company", *_JOINS_PEOPLE)
    clocks = {(span.start, span.end) for span in chart.find("clock")}
    lengths = [
        each for each in chart.find("length") if (each.start, each.end) not in clocks or _length(each) < _MORNING
    ]
    return tile([lengths, *(chart.find(name) for name in names[1:])])


def _length(span: Span) -> timedelta:
    found = dict(span.slots)
    if "duration" in found:
        return timedelta(minutes=int(found["duration"]))
    amount = float(found.get("count") or ".".join(value for name, value in span.slots if name == "number") or 1)
    minutes = int(found.get("minutes_past") or found.get("minute") or 0)
    return timedelta(minutes=round(amount * (60 if found.get("clock_unit") == "hour" else 1)) + minutes)


def _places(chart: Chart, text: str, spans: Sequence[Span]) -> list[Place]:
    found: list[Place] = []
    last = Place(0, 0)
    for before, token in zip([None, *chart.tokens], chart.tokens, strict=False):
        # Each part of "30min" is a token, and has the whole word as what was typed.
        is_same_word = before is not None and len(token.typed) > 1 and token.typed is before.typed
        if token.kind != "pause" and not is_same_word and (start := text.find(token.typed, last.end)) >= 0:
            last = Place(start, start + len(token.typed))
        found.append(last)
    return [Place(found[span.start].start, found[span.end - 1].end) for span in spans]


def _up_to_next(start: int, edges: Sequence[Place], text: str) -> Place:
    return Place(start, next((edge.start for edge in edges if edge.start >= start), len(text)))


def _beside(mark: Place, people: Sequence[Place], text: str) -> list[Place]:
    """Whom a word like "optional" is about: the one just before it, or else all who follow it."""
    before = [each for each in people if each.end <= mark.start and not text[each.end : mark.start].strip(" (")]
    if before and not text[mark.end :].lstrip().startswith(":"):
        for each in sorted(people, reverse=True):
            if re.fullmatch(r" _+ ", text[each.end : before[-1].start]):  # An "and" joins them.
                before.append(each)
        return before
    after = [each for each in people if each.start >= mark.end and not text[mark.end : each.start].strip(" :,&_")]
    return after or sorted(each for each in people if each.end <= mark.start)[-1:]


def read_votes(understander: Understander, text: str, context: Context) -> dict[int, bool]:
    """Whether each of the options that the text speaks of works, by its number. Empty if it leaves any doubt."""
    text = re.sub(r"\b1 ?[-–] ?3\b", "1 2 3", text)
    chart, numbers = understander.chart(text, context.language or ""), range(1, len(context.options) + 1)
    if chart.find("doubt") or text.rstrip().endswith("?") or "://" in text:
        return {}
    picks = _picks(understander, chart, text, context)
    if any(not named or not set(named) <= set(numbers) for named in picks.values()):
        return {}
    verdicts = {span.start: True for span in chart.tile("yes", "approval")}
    against = chart.tile(*_AGAINST)
    verdicts = {at: True for at in verdicts if at not in positions(against)} | {span.start: False for span in against}
    for everything in chart.tile("everything"):
        if verdicts.get(everything.start - 1) is False:  # "Not all of them"
            return {}
        if not any(at < everything.start for at in picks):  # In "1 and 2 are both fine" it adds nothing.
            picks[everything.start] = list(numbers)
        verdicts |= {everything.end: False} if everything.end in chart.starts("condition") else {}
    if _speaks_of_something_else(chart, picks, verdicts):
        return {}
    if not picks:
        answer = understander.understand(text, Context(now=context.now, language=context.language, expect="yes_no"))
        is_clear = (answer.answer == "no" and not answer.corrects) or (answer.answer == "yes" and len(numbers) == 1)
        return dict.fromkeys(numbers, answer.answer == "yes") if is_clear else {}
    votes: dict[int, bool] = {}
    for clause in _clauses(chart, sorted({*picks, *verdicts}), verdicts):
        # "1 yes 2 no" has each verdict after its numbers, and "yes 1 no 2" before them.
        works = True
        is_after = clause[0] in picks and clause[-1] in verdicts
        judged: dict[int, bool] = {}
        for at in reversed(clause) if is_after else clause:
            works = verdicts.get(at, works)
            judged |= dict.fromkeys(picks.get(at, ()), works)
        votes |= judged
    return votes


def _speaks_of_something_else(chart: Chart, picks: Collection[int], verdicts: Collection[int]) -> bool:
    """With no verdict beside it, a day is a vote only if it stands alone: "I'm in Tokyo on Monday" approves nothing."""
    unjudged = {chart.clause[at] for at in picks} - {chart.clause[at] for at in verdicts}
    explained = chart.covered("pick", *_TIMES, *_JOINS_PEOPLE, "everything", "condition", "filler", "courtesy")
    unexplained = (at for at in chart.words if at not in explained and chart.tokens[at].kind == "word")
    return any(chart.clause[at] in unjudged for at in unexplained)


def _picks(understander: Understander, chart: Chart, text: str, context: Context) -> dict[int, list[int]]:
    """The options that are named at each place: by number, or by their day and time."""
    picks: dict[int, list[int]] = {}
    is_only_numbers = re.fullmatch(r"[\d\s,/&+]+", text) is not None
    # The "no" of "1 yes 2 no 3 yes" is not short for "number", and "2 kids" picks nothing.
    counting = chart.covered("party", "length") | {at - 1 for at in chart.starts("unknown")}
    numbered = [
        each for each in chart.find("pick") if each.start not in chart.starts("no") and each.start not in counting
    ]
    spans = tile([numbered, [] if is_only_numbers else chart.find(*_TIMES)])
    for span, place in zip(spans, _places(chart, text, spans), strict=True):
        if span.name != "pick":
            when = understander.understand(
                text[slice(*place)], Context(now=context.now, language=context.language)
            ).when
            named = [number for number, option in enumerate(context.options, 1) if fits(when, option)]
            if earlier := next((other for other in spans if other.end == span.start and other.name != "pick"), None):
                named = [number for number in named if number in picks.pop(earlier.start, named)]
            picks[span.start] = named
        elif slot(span, "position") == "last":
            picks[span.start] = [len(context.options)]
        else:
            picks[span.start] = [int(slot(span, "count") or slot(span, "ordinal") or 0)]
    return picks


def fits(when: When, option: Option) -> bool:
    start = option.start
    if start is None or not (when.dates or when.windows):
        return False
    # A bare "Tuesday" is read as the coming one, but means the one on the list.
    is_on_the_day = (
        not when.dates or start.date() in when.dates or [start.weekday()] == [day.weekday() for day in when.dates]
    )
    return is_on_the_day and (not when.windows or any(each.first <= start.time() <= each.last for each in when.windows))


def _clauses(chart: Chart, places: list[int], verdicts: dict[int, bool]) -> list[list[int]]:
    """The places, parted at "but" and at punctuation, though not at the commas of a list: "can't do 1, 2 or 3"."""
    turns, in_a_list = chart.starts("condition"), chart.covered("pick", *_TIMES, *_JOINS_PEOPLE, "courtesy")

    def is_only_a_list(at: int) -> bool:
        return all(word in in_a_list for word in chart.words if chart.clause[word] == chart.clause[at])

    clauses = [places[:1]]
    for before, at in pairwise(places):
        turns_here = any(before < turn <= at for turn in turns)
        lists_on = before not in verdicts and at not in verdicts and (is_only_a_list(before) or is_only_a_list(at))
        if turns_here or (chart.clause[before] != chart.clause[at] and not lists_on):
            clauses.append([])
        clauses[-1].append(at)
    return clauses
