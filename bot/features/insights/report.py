"""The counts of a period, in the shapes that they are read in."""

from collections import Counter, defaultdict
from datetime import date, timedelta
from functools import cached_property
from typing import NamedTuple

from bot.business.phrase import Money
from bot.business.settings import Business
from bot.features.insights import measures
from bot.features.insights.experiments import Comparison, experiments
from storage import insights
from storage.database import Connection

_MOST_COLUMNS = 31


class Funnel(NamedTuple):
    asked: int
    held: int
    booked: int


class Recovered(NamedTuple):
    offered: int
    won: int
    worth: list[Money]


class Report:
    def __init__(self, db: Connection, business: Business, today: date, days: int) -> None:
        self._business, self._days = business, days
        self.first = today - timedelta(days=days - 1)
        self.totals: dict[str, Counter[str]] = defaultdict(Counter)
        for measure, label, total in insights.totals(db, business.id, self.first):
            self.totals[measure][label] = total
        self._daily_segments = insights.by_day(db, business.id, self.first, measures.SEGMENTS)

    def funnels(self, breakdown: str) -> dict[str, Funnel]:
        """Gives a funnel for each label, with the widest first."""
        stages = [self.totals[measures.by(stage, breakdown)] for stage in measures.STAGES]
        return {label: Funnel(*(stage[label] for stage in stages)) for label, asked in stages[0].most_common() if asked}

    @cached_property
    def funnel(self) -> Funnel:
        return Funnel(*(self.totals[measures.by(stage, "source")].total() for stage in measures.STAGES))

    @cached_property
    def waits(self) -> list[int]:
        """Counts the bookings within each of the waits, and last those that took longer."""
        return [self.totals[measures.TIME_TO_BOOK][str(place)] for place in range(len(measures.WAITS) + 1)]

    @property
    def usual_wait(self) -> int:
        """Gives the place of the median among the waits."""
        return next(place for place in range(len(self.waits)) if 2 * sum(self.waits[: place + 1]) >= sum(self.waits))

    def recovered(self, measure: str) -> Recovered:
        worth = self.totals[measures.worth(measure)] or {self._business.currency: 0}
        sums = [Money(minor, currency) for currency, minor in worth.items()]
        return Recovered(self.totals[measure][measures.OFFERED], self.totals[measure][measures.WON], sums)

    @cached_property
    def attendance(self) -> dict[int, list[tuple[int, int]]]:
        """Counts the no-shows and all who were marked, for each hour that has any and each day of the week."""
        missed, came = self.totals[measures.NO_SHOWS], self.totals[measures.CAME]
        marked = missed + came
        hours = sorted({int(label.split()[1]) for label in marked})
        return {hour: [(missed[f"{day} {hour}"], marked[f"{day} {hour}"]) for day in range(7)] for hour in hours}

    def cost_of(self, segments: int) -> Money:
        return Money.of(segments * self._business.sms_price, self._business.currency)

    @property
    def segments_over_time(self) -> dict[date, int]:
        """Counts by day or, for a long period, by the week that starts on each date. The last ends today."""
        step = 1 if self._days <= _MOST_COLUMNS else 7
        days = [self.first + timedelta(days=offset) for offset in range(self._days)]
        spans = [days[max(0, end - step) : end] for end in range(self._days, 0, -step)][::-1]
        return {span[0]: sum(self._daily_segments.get(day, 0) for day in span) for span in spans}

    @cached_property
    def experiments(self) -> dict[str, dict[str, Comparison]]:
        return experiments(self.totals)
