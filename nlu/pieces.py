"""Settle which words are dates, times and head counts, and which of them the text rules out."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import pairwise

from nlu.automaton import Span
from nlu.catalogue import Mention
from nlu.chart import Chart, positions, slot
from nlu.meaning import Context
from nlu.repeats import LIMITS, RHYTHMS, is_repeating

MOMENTS = ("date", "clock", "clock_range", "part_of_day", "delay")
TIME_ROLES = (*MOMENTS, "earlier_or_later")
JOINS = ("and", "or")
# No real request has more phrases than this, and the limit keeps the work on a hostile text small.
MOST_PIECES = 24
BARE_NUMBERS = ("possible_party", "possible_clock")
# "For 2" is two people; "for 6", with no other time given, is six o'clock.
LARGEST_BARE_PARTY = 4
WORDS_APART = 6
LAST_HOUR, WEEKS_LOOKED_AT = 22, 9
# Alone at a yes-or-no question, these are more likely a habit from the last list than an hour.
LIST_NUMBERS = ("1", "2", "3")


def find_pieces(chart: Chart, context: Context, *, sender_joins: bool) -> list[Span]:
    """The phrases in order, each named by one of TIME_ROLES, a part of a repeat, or "party".

    `sender_joins`: whoever is brought comes as well as the sender, as to a class, and not in their place.
    """
    if context.expect == "yes_no" and len(chart.content) == 1 and chart.tokens[chart.content[0]].text in LIST_NUMBERS:
        return []
    repeats = (*RHYTHMS, *LIMITS) if is_repeating(chart) else ()
    tiles = chart.tile(*repeats, "not_a_time", *TIME_ROLES, "party", "companions", "brought", "mention", *BARE_NUMBERS)
    if not tiles:
        return []
    if chart.has("retraction", "<stalling>"):
        tiles = _still_meant(chart, tiles, context)
    bare = _BareNumbers(chart, tiles, context) if any(tile.name in BARE_NUMBERS for tile in tiles) else None
    pieces: list[Span] = []
    for tile in (part for each in tiles for part in _day_or_hour(each, context)):
        if int(slot(tile, "compact_time") or 0) % 5 and not slot(tile, "meridiem"):
            continue  # 1230 may be a time, but 1234 is a house or a code.
        if bare and tile.name in BARE_NUMBERS:
            pieces += bare.read(tile, pieces)
        elif tile.name in ("companions", "brought"):
            pieces += _as_party(chart, tile, sender_joins=sender_joins)
        elif tile.name not in ("not_a_time", "mention"):
            pieces.append(_range_or_time(chart, tile))
    return pieces


def _as_party(chart: Chart, guests: Span, *, sender_joins: bool) -> list[Span]:
    if guests.name == "brought" and not sender_joins and not chart.has("addition"):
        return [guests._replace(name="party")]
    # "Let me check with my wife" brings nobody.
    return [] if chart.has("doubt") else [guests._replace(name="party", slots=(("people", "1"), *guests.slots))]


def without_background(chart: Chart, pieces: Sequence[Span]) -> Sequence[Span]:
    """Of days that are far apart in one request, with nothing to join them, only that nearest the service is wanted."""
    services = chart.mentions_of("service")
    if len(services) != 1 or not 1 < len(pieces) <= MOST_PIECES or chart.has("or", "addition"):
        return pieces
    groups = [[pieces[0]]]
    for before, piece in pairwise(pieces):
        is_joined = not chart.covered("and").isdisjoint(range(piece.start - 3, piece.start))
        if piece.start - before.end >= WORDS_APART and not is_joined:
            groups.append([])
        groups[-1].append(piece)
    dated = [group for group in groups if any(piece.name == "date" for piece in group)]
    nearest = min(dated, key=lambda group: min(abs(piece.start - services[0].start) for piece in group), default=None)
    return [piece for group in groups if group is nearest or group not in dated for piece in group]


def _day_or_hour(tile: Span, context: Context) -> list[Span]:
    """In "Friday 18" the number is the hour, unless a Friday in the next two months is the 18th."""
    number, weekday = slot(tile, "day_over_12"), slot(tile, "weekday")
    if not (number and weekday) or int(number) > LAST_HOUR or slot(tile, "daypart"):
        return [tile]
    first = context.now + timedelta((int(weekday) - context.now.isoweekday()) % 7)
    if any((first + timedelta(weeks=week)).day == int(number) for week in range(WEEKS_LOOKED_AT)):
        return [tile]
    day = tile._replace(end=tile.end - 1, slots=tuple(pair for pair in tile.slots if pair[0] != "day_over_12"))
    return [day, Span("clock", day.end, tile.end, (("hour", number),))]


def _still_meant(chart: Chart, tiles: Sequence[Span], context: Context) -> list[Span]:
    """Drop each date or time that is replaced at once, as in "thursday, I mean friday", or that only stalls."""
    # The "tonight" of "I'll let you know tonight" corrects nothing that was proposed.
    unmeant = chart.covered("<stalling>") if context.expect else set()
    if not chart.has("cannot_come"):  # "I can't make thursday, sorry, friday?" means both days.
        details = [tile for tile in tiles if tile.name in TIME_ROLES][:MOST_PIECES]
        retracting = chart.covered("retraction")
        for index, (before, after) in enumerate(pairwise(details)):
            between = {at for at in range(before.end, after.start) if chart.tokens[at].kind != "pause"}
            if between and between <= retracting:
                unmeant.update([each.start for each in details[: index + 1] if each.name == after.name][-1:])
    return [tile for tile in tiles if tile.start not in unmeant]


def _range_or_time(chart: Chart, piece: Span) -> Span:
    """In digits, "5 to 7" is two hours, while "10 to 6" can only be ten minutes before."""
    minutes, hour = slot(piece, "minutes_to"), slot(piece, "hour")
    if not (minutes and hour and int(minutes) < int(hour) <= 12):
        return piece
    if chart.tokens[piece.start].text != minutes or piece.end in chart.starts("part_of_day"):
        return piece
    closing = tuple(pair for pair in piece.slots if pair[0] != "minutes_to")
    return piece._replace(name="clock_range", slots=(("hour", minutes), ("through", ""), *closing))


class _BareNumbers:
    """A number with no "at" or "pm" is a time only if other details stand near it."""

    def __init__(self, chart: Chart, tiles: Sequence[Span], context: Context) -> None:
        details = [tile for tile in tiles if tile.name in (*TIME_ROLES, "mention")]
        self._chart = chart
        self._context = context
        self._has_clock = any(tile.name in ("clock", "clock_range") for tile in details)
        dayparts = [tile for tile in details if tile.name == "part_of_day"]
        self._daypart_edges = {at for tile in dayparts for at in (tile.start, tile.end)}
        self._daypart_starts = {tile.start for tile in dayparts if not slot(tile, "days_ahead")}  # Not "for 2 tonight".
        self._leads = chart.ends("clock_lead") | {tile.end for tile in details}
        self._head_counts = chart.covered("change_party.phrases")
        self._counted = {each.start for each in chart.mentions_of("service")} | chart.starts("counted")
        self._totals = chart.ends("new_total") if self._head_counts else set()
        self._day_ends = {tile.end for tile in details if tile.name == "date"}
        self._name_ends = {mention.end for mention in chart.mentions}
        self._day_starts = {tile.start for tile in details if tile.name == "date"}
        self._may_follow = positions(tiles) | chart.covered("courtesy", "correction", "or", "and", "exclusion_after")
        self._may_follow |= chart.covered("approval", "exclusion")
        chatter = self._may_follow | chart.covered("yes", "no", "filler", "clock_lead", "condition")
        self._only_details = chatter.issuperset(chart.words)

    def read(self, number: Span, earlier: Sequence[Span]) -> list[Span]:
        if number.name == "possible_party":
            return [self._party_or_hour(number)]
        if self._is_head_count(number):
            return [number._replace(name="party", slots=(("count", slot(number, "hour") or "1"),))]
        is_time = self._is_time(number) and not (earlier and _is_day_of_month(earlier[-1], number, self._context))
        return [number._replace(name="clock")] if is_time else []

    def _party_or_hour(self, phrase: Span) -> Span:
        count = slot(phrase, "count") or "0"
        fits_an_hour = int(count) > LARGEST_BARE_PARTY or phrase.end in self._daypart_starts
        if fits_an_hour and int(count) <= 12 and not self._has_clock and self._context.expect != "number":
            return phrase._replace(name="clock", slots=(("hour", count),))
        return phrase._replace(name="party")

    def _is_head_count(self, number: Span) -> bool:
        """True of "2 haircuts", "2 for pilates" and "make it 3, my mom is coming too"."""
        count = int(slot(number, "hour") or 0) if len(number.slots) == 1 else 0
        if not 1 < count <= LARGEST_BARE_PARTY or number.start in self._chart.ends("clock_lead") - self._totals:
            return False
        is_after_a_day = number.start in self._day_ends
        return (number.end in self._counted and not is_after_a_day) or number.start in self._totals

    def _is_time(self, number: Span) -> bool:
        if slot(number, "compact_time") and number.end in self._counted:  # "The 730 yoga"
            return True
        if number.start in self._daypart_edges or number.end in self._daypart_edges:
            return True
        is_digits = self._chart.tokens[number.end - 1].text.isdigit()
        may_be_a_pronoun = not is_digits and number.slots == (("hour", "1"),) and number.start in self._name_ends
        if self._context.expect == "number" or number.start in self._head_counts or may_be_a_pronoun:  # "The yoga one"
            return False
        if self._only_details or (is_digits and number.end in self._day_starts):
            return True
        ends_phrase = self._chart.tokens[number.end].kind == "pause" or number.end in self._may_follow
        return ends_phrase and (number.start in self._leads or self._context.expect == "time")


def _is_day_of_month(before: Span, number: Span, context: Context) -> bool:
    """Whether the 12 of "friday 12" only repeats the date."""
    weekday = slot(before, "weekday")
    if not weekday or before.end != number.start or len(number.slots) != 1 or slot(before, "day"):
        return False
    day = context.now + timedelta((int(weekday) - context.now.isoweekday()) % 7)
    return slot(number, "hour") == str(day.day)


def ruled_out(chart: Chart, details: Sequence[Span | Mention], *, cancelling: bool = False) -> set[int]:
    """Where each detail starts that the text excludes: "not friday or saturday", "thursday doesn't work"."""
    before, after = chart.ends("exclusion"), chart.starts("exclusion_after")
    if cancelling:  # "Cancel spin, keep yoga"
        before |= chart.ends("kept")
    if not before and not after:
        return set()
    joins = {span.start: span.end for span in chart.find("and", "or")}
    ordered = sorted(details, key=lambda detail: detail.start)
    clock_starts = {each.start for each in details if isinstance(each, Span) and each.name in ("clock", "part_of_day")}
    starts: set[int] = set()
    for detail in ordered:
        if detail.start in before:
            starts.add(detail.start)
            before.add(joins.get(detail.end, -1))
            if isinstance(detail, Span) and detail.name == "date" and detail.end in clock_starts:  # "Not friday at 6"
                before.add(detail.end)
    for detail in reversed(ordered):
        if detail.end in after or joins.get(detail.end) in after:
            starts.add(detail.start)
            if isinstance(detail, Span):
                after.add(detail.start)
    return starts
