"""Script lines that stand in for calendar feeds, which a rehearsal never fetches."""

from bot.business.spelling import parse_date, parse_span
from bot.engine.inputs import Act
from bot.engine.turn import Turn
from bot.features.team import calendars
from bot.features.team.ranking import stretch_on
from bot.rehearsal.script import script_line
from bot.rehearsal.stage import Stage
from storage import preferences


@script_line(r"calendar (\S+) (?:free|(broken)|busy (\S+) (\S+))")
def calendar(stage: Stage, name: str, broken: str | None, day: str | None, hours: str | None) -> None:
    busy = (parse_date(day), parse_span(hours)) if day else None

    def give_feed(turn: Turn) -> None:
        own = preferences.of(turn.db, turn.contact.id)
        own.feed, own.feed_tried, own.feed_fault = f"https://calendar.example/{name}.ics", None, None
        preferences.save(turn.db, own)
        if not broken:
            stretches = [*own.busy, list(stretch_on(*busy, turn.business.timezone))] if busy else []
            calendars.note_busy_times(turn, own.feed, stretches)

    stage.runtime.turn_at(stage.tenant, stage.address_of(name), Act(give_feed))
