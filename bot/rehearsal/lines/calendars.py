"""Script lines that stand in for calendar feeds, which a rehearsal never fetches."""

from bot.business.spelling import parse_date, parse_span
from bot.engine.conversation import Conversation
from bot.engine.inputs import Act
from bot.rehearsal.script import script_line
from bot.rehearsal.stage import Stage
from bot.team import calendars
from bot.team.ranking import stretch_on
from storage import preferences


@script_line(r"calendar (\S+) (?:free|(broken)|busy (\S+) (\S+))")
def calendar(stage: Stage, name: str, broken: str | None, day: str | None, hours: str | None) -> None:
    busy = (parse_date(day), parse_span(hours)) if day else None

    def give_feed(conversation: Conversation) -> None:
        own = preferences.of(conversation.db, conversation.contact.id)
        own.feed, own.feed_tried, own.feed_fault = f"https://calendar.example/{name}.ics", None, None
        preferences.save(conversation.db, own)
        if not broken:
            stretches = [*own.busy, list(stretch_on(*busy, conversation.business.timezone))] if busy else []
            calendars.note_busy_times(conversation, own.feed, stretches)

    stage.office.turn_at(stage.desk, stage.address_of(name), Act(give_feed))
