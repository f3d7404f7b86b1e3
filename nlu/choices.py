"""Which of the listed options a text picks: by number, by position, or by describing just one."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from nlu.answers import Answer
from nlu.automaton import Span
from nlu.chart import Chart, positions, slot, tile
from nlu.details import Details
from nlu.intents import GIVING_UP, SIDE_QUESTIONS
from nlu.meaning import Context, Option
from nlu.pieces import ruled_out
from nlu.stance import Stance
from nlu.tokens import words_of

CHATTER = ("courtesy", "filler", "yes", "approval", "no", "correction", "exclusion", "or", "and", "clock_lead")


class Pick(NamedTuple):
    choice: int | None = None
    corrects: bool = False
    reason: str | None = None
    several: tuple[int, ...] = ()


def pick_by_position(chart: Chart, options: Sequence[Option]) -> tuple[Pick, set[int]]:
    """The pick, and the words that were read as positions and so are no date or time."""
    numbered = _positions_named(chart, options)
    if not numbered:
        lone = chart.lone_word() or ""
        # A number just past the end of the list is more likely a mistake than an hour in the afternoon.
        is_slip = lone in ("0", str(len(options) + 1)) and not any(_starts_at(option, int(lone)) for option in options)
        return (Pick(reason="no choice: no such option"), set(chart.content)) if is_slip else (Pick(), set())
    refused = ruled_out(chart, list(numbered))
    chosen = {number for span, number in numbered.items() if span.start not in refused}
    if len(chosen) > 1:
        several = () if chart.has("or") else tuple(sorted(chosen))
        return Pick(reason="no choice: names several options", several=several), positions(numbered)
    if not chosen:
        chosen = set(range(1, len(options) + 1)) - set(numbered.values())
    if len(chosen) != 1:
        return Pick(reason="no choice: more than one option is left"), positions(numbered)
    (choice,) = chosen
    return Pick(choice, reason=f"option {choice}: {chart.quote(next(iter(numbered)))}"), positions(numbered)


def settle_pick(
    numbered: Pick, stance: Stance, details: Details, intent: str | None, answer: Answer, context: Context
) -> Pick:
    """The pick by position if the rest of the text bears it out, else by description."""
    options = context.options
    if intent in ("change_party", "running_late") or (intent in GIVING_UP and context.confirming not in GIVING_UP):
        return Pick()
    is_aside = intent in SIDE_QUESTIONS or intent == "human" or details.topic or stance.asks_for_facts
    if (is_aside and not _also_picks(numbered, stance, intent)) or stance.first("doubt"):
        return Pick()
    if numbered.choice and not details.fit(options[numbered.choice - 1]):
        return Pick(corrects=True, reason="no choice: the number and the description differ")
    pick = numbered if numbered.reason else _by_description(stance.chart, details, options)
    if not pick.reason and answer.value == "yes" and len(options) == 1:
        return Pick(1, reason="option 1: yes to the only one")
    return pick


def _also_picks(numbered: Pick, stance: Stance, intent: str | None) -> bool:
    opens_with_a_question = not stance.asked.isdisjoint(stance.chart.content[:1])
    return intent == "book" or (bool(numbered.choice or stance.states_a_time) and not opens_with_a_question)


def _by_description(chart: Chart, details: Details, options: Sequence[Option]) -> Pick:
    if labelled := _by_label(chart, options):
        return Pick(labelled, reason=f"option {labelled}: its own words")
    if not details:
        return Pick()
    fitting = {number: option for number, option in enumerate(options, 1) if details.fit(option)}
    exact = {number: each for number, each in fitting.items() if each.start and each.start.time() in details.when.times}
    if len(exact) == 1:
        fitting = exact
    if details.services:
        top = {match.id for match in details.services if match.score == details.services[0].score}
        fitting = {number: option for number, option in fitting.items() if option.service in top} or fitting
    if not fitting:
        return Pick(corrects=True, reason="no choice: fits none of the options")
    if len(fitting) > 1:
        return Pick(reason="no choice: fits more than one option")
    ((choice, option),) = fitting.items()
    if not _describes(details, option):
        return Pick()
    return Pick(choice, reason=f"option {choice}: the only one that fits")


def _positions_named(chart: Chart, options: Sequence[Option]) -> dict[Span, int]:
    possible = {span: number for span in chart.find("pick") if (number := _position(span, options))}
    if not possible:
        return {}
    rivals = chart.find("not_a_time", "date", "part_of_day", "delay", "party", "possible_party")
    tiles = tile([chart.find("clock", "clock_range", "mention"), _days_meant(chart, options), list(possible), rivals])
    around = positions(tiles) | chart.covered(*CHATTER)
    filler = chart.covered("filler")
    day_ends = {span.end for span in tiles if span.name in ("date", "part_of_day")}

    def stands_apart(span: Span) -> bool:
        """A lone number or word is a pick only among words that say nothing else."""
        sides = [at for at in (span.start - 1, span.end) if chart.tokens[at].kind != "pause"]
        return span.start not in day_ends and around.issuperset(sides)

    def is_a_pronoun(span: Span) -> bool:
        """The word for 1 in "it's a big one", but not in "one please" or "option one"."""
        is_the_word = slot(span, "count") == "1" and not chart.tokens[span.end - 1].text.isdigit()
        return is_the_word and span.end - 2 in filler and span.end - span.start == 1

    named = (span for span in tiles if span in possible and not is_a_pronoun(span))
    return {span: possible[span] for span in named if span.end - span.start > 1 or stands_apart(span)}


def _days_meant(chart: Chart, options: Sequence[Option]) -> list[Span]:
    """The Portuguese "segunda" is "second", but "Monday" when one is on the list, or beside a time or another day."""
    days = [span for span in chart.find("date") if slot(span, "weekday")]
    if not days or chart.has("clock", "mention") or len({slot(span, "weekday") for span in days}) > 1:
        return days
    listed = {str(option.start.isoweekday()) for option in options if option.start}
    return [span for span in days if slot(span, "weekday") in listed]


def _starts_at(option: Option, hour: int) -> bool:
    return option.start is not None and option.start.hour % 12 == hour


def _position(span: Span, options: Sequence[Option]) -> int | None:
    found = dict(span.slots)
    starts = {option.start: number for number, option in enumerate(options, 1) if option.start}
    match found.get("position"):
        case "last":
            return len(options)
        case "middle":
            return 2 if len(options) == 3 else None
        case "earliest":
            return starts[min(starts)] if starts else None
        case "latest":
            return starts[max(starts)] if starts else None
    number = int(found.get("count") or found.get("ordinal") or 0)
    return number if number <= len(options) else None


def _by_label(chart: Chart, options: Sequence[Option]) -> int | None:
    """The option whose label the text repeats, or the only one with a word of the text in its label."""
    labels = {number: set(words_of(option.label)) for number, option in enumerate(options, 1) if option.label}
    if not labels:
        return None
    typed = _typed_words(chart, chart.words)
    whole = [number for number, words in labels.items() if words == typed]
    if len(whole) == 1:
        return whole[0]
    if chart.find("negator", "exclusion", "doubt"):
        return None
    skipped = chart.covered("filler", "courtesy")
    telling = _typed_words(chart, (at for at in chart.words if at not in skipped))
    plain = {number: words for number, words in labels.items() if options[number - 1].start is None}
    shared = {number: len(words & telling) for number, words in plain.items()}
    most = max(shared.values(), default=0)
    leaders = [number for number, count in shared.items() if count == most]
    return leaders[0] if most and len(leaders) == 1 and most * 3 >= len(telling) else None


def _typed_words(chart: Chart, places: Iterable[int]) -> set[str]:
    return set(words_of(" ".join({chart.tokens[at].typed for at in places})))


def _describes(details: Details, option: Option) -> bool:
    """Whether the text names a kind of detail that the option has."""
    return bool(
        (option.service and (details.services or details.excluded_services))
        or (option.variant and details.variants)
        or (option.staff and (details.staff or details.excluded_staff))
        or (option.place and details.places)
        or (option.start and details.when)
    )
