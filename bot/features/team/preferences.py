"""Actions that show and change a person's own preferences. In each setter, no `reply` goes back to the default."""

from dataclasses import dataclass
from itertools import groupby
from urllib.parse import urlsplit

from babel import Locale

from bot.business.addresses import SLACK
from bot.business.feed_addresses import FEED, with_hosts_only
from bot.business.spelling import Span
from bot.business.team import LONGEST_LINK, parse_link
from bot.engine.action_context import ActionContext
from bot.engine.actions import Event, Outcome, action, claims_text
from bot.engine.run import stored_as
from bot.engine.turn import Turn
from bot.features.booking.enquiries import Hours
from bot.features.team import calendars, events, people, typed_settings
from bot.features.team.availability import working_week
from bot.messaging.formats import Weekdays
from nlu import Option
from nlu.settings import read_setting
from storage import preferences


@stored_as("Tongue")
@dataclass(frozen=True)
class Tongue:
    tag: str
    name: str  # In itself.

    @property
    def option(self) -> Option:
        return Option(label=self.name)


@stored_as("Prefs")
@dataclass(frozen=True, kw_only=True)
class Prefs:
    zone: str
    language: str
    languages: tuple[Tongue, ...]
    quiet_hours: Span
    has_meetings: bool  # The rest matters only then.
    working_hours: tuple[Hours, ...]
    feed_host: str | None  # The rest of the address is a secret.
    feed_works: bool
    join_link: str | None


def _language_named(tag: str) -> Tongue:
    name = Locale.parse(tag, sep="-").get_display_name() or tag
    return Tongue(tag, name[0].upper() + name[1:])


def _locale(turn: ActionContext) -> str:
    return turn.language.replace("-", "_")


def _has_meetings(turn: Turn) -> bool:
    contact = turn.contact
    return people.is_teammate(turn.business, contact) or people.may_be_invited(turn, contact)


@action("shown", provides={"prefs": Prefs})
def show_preferences(turn: Turn) -> Outcome:
    """What is in force for them, whether they chose it or not."""
    business, own = turn.business, preferences.of(turn.db, turn.contact.id)
    week = working_week(business, own)
    alike = [(spans, list(days)) for spans, days in groupby(range(7), week.__getitem__)]
    prefs = Prefs(
        zone=business.timezone.key,
        language=_language_named(turn.language).name,
        languages=tuple(map(_language_named, business.languages)),
        quiet_hours=business.quiet_hours,
        has_meetings=_has_meetings(turn),
        working_hours=tuple(Hours(Weekdays(days[0], days[-1]), spans) for spans, days in alike if spans),
        feed_host=urlsplit(own.feed).hostname if own.feed else None,
        feed_works=own.feed_tried is not None and not calendars.has_failed(own),
        join_link=own.join_link,
    )
    return Outcome("shown", prefs=prefs)


@action("zone", "quiet_hours", "working_hours", "calendar", "join_link", "none", provides={"reply": str})
def read_preference(turn: Turn) -> Outcome:
    """Which preference the text names. `reply` is what it gives for it, if anything, but never a calendar's address."""
    setting = read_setting(turn.tenant.understander, turn.text or "", turn.language)
    if setting is None or not (setting.name in ("zone", "quiet_hours") or _has_meetings(turn)):
        return Outcome("none")
    return Outcome(setting.name, reply=None if setting.name == "calendar" else setting.value)


def _saved(turn: ActionContext, preference: str) -> Outcome:
    turn.record("preference.saved", preference=preference)
    return Outcome("saved", reply=None)


def _saved_own(turn: Turn, preference: str, own: preferences.Preferences) -> Outcome:
    preferences.save(turn.db, own)
    return _saved(turn, preference)


_UNCLEAR = Outcome("unclear", reply=None)


@action("saved", "unclear")
def set_zone(turn: ActionContext, reply: str | None = None) -> Outcome:
    """Their time zone, by its name or its city. The default is their zone in Slack, or the business's."""
    contact = turn.contact
    try:
        zone = typed_settings.read_zone(reply, _locale(turn)).key if reply else None
    except ValueError:
        return _UNCLEAR
    contact.profile["chose_zone"] = zone is not None
    if zone or contact.channel != SLACK:
        contact.zone = zone
    else:
        contact.tally.pop("looked_up", None)
    return _saved(turn, "zone")


@action("saved")
def set_language(turn: ActionContext, choice: Tongue) -> Outcome:
    """Write to them in `choice`, one of `prefs.languages`."""
    turn.contact.language, turn.contact.profile["chose_language"] = choice.tag, True
    return _saved(turn, "language")


@action("saved", "unclear")
def set_quiet_hours(turn: ActionContext, reply: str | None = None) -> Outcome:
    """When the bot starts no message to them, like 22:00-07:00."""
    profile = turn.contact.profile
    if reply is None:
        profile.pop("quiet_hours", None)
    else:
        try:
            profile["quiet_hours"] = typed_settings.written(typed_settings.read_quiet_hours(reply))
        except ValueError:
            return _UNCLEAR
    return _saved(turn, "quiet_hours")


@action("saved", "unclear")
def set_working_hours(turn: Turn, reply: str | None = None) -> Outcome:
    """When they can meet, like 9-17 or Mon-Thu 9-17, Fri 9-13. With no days named, their days stay as they were."""
    own = preferences.of(turn.db, turn.contact.id)
    usual_days = [day for day, spans in enumerate(working_week(turn.business, own)) if spans]
    try:
        own.working_hours = typed_settings.read_working_hours(reply, usual_days, _locale(turn)) if reply else {}
    except ValueError:
        return _UNCLEAR
    return _saved_own(turn, "working_hours", own)


@action("saved", "unclear")
def set_calendar_feed(turn: Turn, reply: str | None = None) -> Outcome:
    """The address of their iCalendar feed, of which the thread keeps only the host. `check_calendars` then tries it."""
    own = preferences.of(turn.db, turn.contact.id)
    _keep_links_out_of_the_record(turn)
    try:
        own.feed = typed_settings.read_link(reply) if reply else None
        if own.feed and not (urlsplit(own.feed).hostname and len(own.feed) <= 4 * LONGEST_LINK):
            return _UNCLEAR
    except ValueError:
        return _UNCLEAR
    own.feed_tried, own.feed_fault, own.busy = None, None, []
    return _saved_own(turn, "calendar_feed", own)


@claims_text(events.FEED_PASTED)
def _feed_pasted(turn: Turn, photo: str | None) -> Event | None:
    is_a_feed = FEED.search(turn.text or "") and _has_meetings(turn)
    return Event(events.FEED_PASTED, values={"is_pasted": True}) if is_a_feed else None


@action("saved", "unclear")
def set_pasted_feed(turn: Turn) -> Outcome:
    """As `set_calendar_feed`, with the address that is in the text."""
    return set_calendar_feed(turn, turn.text)


def _keep_links_out_of_the_record(turn: Turn) -> None:
    """The text's ledger entry and its tape are not written until the turn ends, so the secret is never in either."""
    shown = with_hosts_only(turn.text or "")
    for entry in turn.transaction.entries:
        if entry.facts["event"] == "message.received":
            entry.personal.update(text=shown, reasons=())
            entry.personal.pop("clauses", None)
    if turn.text:
        turn.tape.input[1]["body"] = shown


@action("saved", "unclear")
def set_join_link(turn: Turn, reply: str | None = None) -> Outcome:
    """The link to join the meetings that they organise."""
    own = preferences.of(turn.db, turn.contact.id)
    try:
        own.join_link = parse_link(typed_settings.read_link(reply)) if reply else None
    except ValueError:
        return _UNCLEAR
    return _saved_own(turn, "join_link", own)


@action("read", "not_public", "unreachable", "broken")
def report_on_calendar(turn: Turn) -> Outcome:
    """How the last try at their own feed went."""
    own = preferences.of(turn.db, turn.contact.id)
    return Outcome("read" if calendars.was_read(own, turn.now) else own.feed_fault or "unreachable")
