"""What a request for a meeting says: how long, what about, when, and who is to come."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from nlu.automaton import Span
from nlu.chart import Chart, slot, tile
from nlu.meaning import Context, When
from nlu.pieces import JOINS, MOMENTS
from nlu.places import Place, places_of, without
from nlu.understander import Understander

LONGEST_TITLE = 60

_DAWN = timedelta(hours=7)  # From "7h" on, it is a time of day.
_QUOTED = re.compile(r'["“„«]\s*([^"“”„«»\n]+?)\s*["”“»]')


@dataclass(frozen=True, kw_only=True)
class MeetingRequest:
    length: timedelta | None
    title: str | None
    quorum: int | None
    optional: frozenset[Place]
    required: frozenset[Place]
    left_out: frozenset[Place]
    company: tuple[Place, ...]  # The words after "with" that may be names written without an @.
    words: tuple[Place, ...]  # Every word that is part of no other match.
    when: When


def quoted_title(text: str) -> Place | None:
    return Place(*found.span()) if (found := _QUOTED.search(text)) else None


def read_request(understander: Understander, text: str, people: Sequence[Place], context: Context) -> MeetingRequest:
    """`people` are where someone is named. They are hidden first, since April and Mon are names too."""
    quoted = quoted_title(text)
    hidden = without(without(text, [quoted] if quoted else []), people, "_")
    hidden = re.sub(r"(?<=\d),(?=\d)", ".", hidden)
    chart = understander.chart(hidden, context.language or "")
    found = _marks(chart)
    at = dict(zip(found, places_of(chart, hidden, found), strict=True))
    # "Drop" and "not" leave someone out only just before their name.
    marks = [mark for mark in found if mark.name != "leaving_out" or _leads_to(people, at[mark], text)]

    def named(*names: str) -> list[Span]:
        return [mark for mark in marks if mark.name in names]

    def places(*names: str) -> list[Place]:
        return [at[mark] for mark in named(*names)]

    def places_except(*names: str) -> list[Place]:
        return [at[mark] for mark in marks if mark.name not in (*names, *JOINS)]

    after_agenda = _after(places("agenda"), [*people, *places_except("agenda")], text)
    title = quoted or next((place for place in after_agenda if re.search(r"\w", text[slice(*place)])), None)
    heading = title or _occasion(chart, hidden, named(*MOMENTS), people)
    titles = [title] if title else []
    joins, stops = without(hidden, places(*JOINS), "_"), places_except() + titles
    words = tuple(Place(*word.span()) for word in re.finditer(r"[^\W\d_]+", without(joins, stops)))
    return MeetingRequest(
        length=next(map(_length, named("length")), None),
        title=_tidied(text[slice(*heading)], capital=not title) if heading else None,
        quorum=next((int(slot(mark, "count") or 0) for mark in named("quorum")), None),
        optional=frozenset(each for mark in places("optional") for each in _people_meant(mark, people, joins)),
        required=frozenset(each for mark in places("required") for each in _people_meant(mark, people, joins)),
        left_out=frozenset(_within(_after(places("leaving_out"), stops, text), people)),
        company=_within(_after(places("company"), stops, text), words),
        words=words,
        when=understander.understand(without(hidden, [*places_except(*MOMENTS), *titles, *people]), context).when,
    )


def _occasion(chart: Chart, text: str, times: Sequence[Span], people: Sequence[Place]) -> Place | None:
    """What comes before the people, as in "lunch with @ana", unless it is only part of a time: "after lunch"."""
    spans = [each for each in chart.tile("occasion") if not any(time.start < each.start < time.end for time in times)]
    return next((place for place in places_of(chart, text, spans) if people and place < min(people)), None)


def _tidied(title: str, *, capital: bool) -> str:
    title = " ".join(title.strip(' \n"“”„«»,.:;?!').split())[:LONGEST_TITLE]
    return title[:1].upper() + title[1:] if capital else title


def _marks(chart: Chart) -> list[Span]:
    """A length beats a clock time of the same words, as "1h" is in French, but "à 1h" is longer and beats it."""
    others = ("quorum", *MOMENTS, "optional", "required", "agenda", "company", "leaving_out", *JOINS)
    clocks = {(span.start, span.end) for span in chart.find("clock")}
    lengths = [span for span in chart.find("length") if (span.start, span.end) not in clocks or _length(span) < _DAWN]
    return tile([lengths, *map(chart.find, others)])


def _length(span: Span) -> timedelta:
    found = dict(span.slots)
    if "duration" in found:
        return timedelta(minutes=int(found["duration"]))
    amount = float(found.get("count") or ".".join(value for name, value in span.slots if name == "number") or 1)
    minutes = int(found.get("minutes_past") or found.get("minute") or 0)
    return timedelta(minutes=round(amount * (60 if found.get("clock_unit") == "hour" else 1)) + minutes)


def _leads_to(people: Sequence[Place], mark: Place, text: str) -> bool:
    return any(person.start >= mark.end and not text[mark.end : person.start].strip() for person in people)


def _within(stretches: Sequence[Place], places: Sequence[Place]) -> tuple[Place, ...]:
    return tuple(place for place in places if any(start <= place.start < end for start, end in stretches))


def _after(marks: Sequence[Place], stops: Sequence[Place], text: str) -> list[Place]:
    """The stretch from each mark up to the next stop."""
    return [Place(end, min((start for start, _ in stops if start >= end), default=len(text))) for _, end in marks]


def _people_meant(mark: Place, people: Sequence[Place], text: str) -> list[Place]:
    """Whom a word like "optional" is about: the one just before it, or else all who follow it."""
    before = [each for each in people if each.end <= mark.start and not text[each.end : mark.start].strip(" (")]
    if before and not text[mark.end :].lstrip().startswith(":"):
        for each in sorted(people, reverse=True):
            if re.fullmatch(r" _+ ", text[each.end : before[-1].start]):  # An "and" joins them.
                before.append(each)
        return before
    after = [each for each in people if each.start >= mark.end and not text[mark.end : each.start].strip(" :,&_")]
    return after or sorted(each for each in people if each.end <= mark.start)[-1:]
