"""The transcript: one HTML file that needs nothing else, reads like the thread, and prints."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cache
from itertools import chain, groupby
from operator import itemgetter
from typing import IO, Any

from babel.numbers import format_currency, get_currency_precision
from jinja2 import Environment, PackageLoader, Template

from bot.business.settings import Business
from bot.features.records import evidence
from bot.features.records.formats import as_text
from bot.features.records.inert import inert
from bot.features.records.rows import Row, label_of
from bot.features.records.selection import Selection
from bot.features.records.verifying import verify
from storage import contacts, ledger, ledger_search
from storage.database import Connection
from storage.ledger_search import Filter, Period

_NOT_LISTED = {
    *("at", "event", "contact", "contact_id", "business", "sequence", "id", "hash", "source", "message", "flow"),
    *("step", "version", "sender", "channel", "currency", "signature", "through_hash", "consents", "erased"),
}
_MONEY = ("price", "amount")
# What a provider reported is shown on the message itself.
_REPORTS = ("message.delivered",)


@dataclass(frozen=True)
class Cover:
    """What a reader is told about an export before its entries."""

    made: datetime
    by: str
    masked: bool
    with_texts: bool = False


def write_transcript(out: IO[bytes], db: Connection, selection: Selection, cover: Cover, rows: Iterable[Row]) -> None:
    """The rows come one thread after another."""
    wanted, highlights = selection.filter, None
    if selection.booking:
        rows = list(rows)
        highlights = evidence.highlights(selection.booking, rows)
    shown = (row for row in rows if row["event"] not in _REPORTS or wanted.events)
    people = [contacts.get(db, id) for id in wanted.contacts or ()]
    page = _template().stream(
        cover=cover,
        businesses=selection.businesses,
        wanted=wanted,
        words=selection.words,
        people={label_of(each, masked=cover.masked): None if cover.masked else each.name for each in people},
        periods=[_period_in_words(each, wanted) for each in selection.businesses.values()],
        statement=None if selection.booking else statement_of_silence(db, selection, cover.made),
        booking=selection.booking,
        highlights=highlights,
        threads=_threads(shown),
    )
    page.enable_buffering(500)
    with as_text(out) as text:
        text.writelines(page)


def _threads(rows: Iterable[Row]) -> Iterator[tuple[Row, Iterable[Row]]]:
    for _, thread in groupby(rows, itemgetter("contact_id")):
        first = next(thread)
        yield first, chain([first], thread)  # noqa: B031


def _period_in_words(business: Business, wanted: Filter) -> str:
    since, until = wanted.periods[business.id]
    first = _time(business.local(since)) if since else "the first entry"
    return f"From {first} to {_time(business.local(until - timedelta(seconds=1))) if until else 'this export'}"


def statement_of_silence(db: Connection, selection: Selection, now: datetime) -> str | None:
    """States that nothing was sent in the period, or why that cannot be said. Gives None if something was."""
    wanted = selection.filter

    def any_entry(event: str, **facts: str) -> bool:
        return ledger_search.exists_in(db, replace(wanted, events=[event]), **facts)

    if any_entry("message.sent"):
        return None
    refusal = "No sent message is on record for this period, but that cannot be certified:"
    if (finding := verify(db, only=selection.chains)).broken:
        return f"{refusal} the ledger is broken at {finding.broken}."
    for business, (since, _) in wanted.periods.items():
        purge = ledger_search.last_purge(db, business, wanted.contacts)
        if purge and (since is None or since < datetime.fromisoformat(purge.facts["before"])):
            return f"{refusal} entries from before {_time(purge.facts['before'])} have been purged."
        if since and since > now:
            return f"{refusal} the period has not begun."
    if any_entry("message.failed"):
        return f"{refusal} a message was tried and failed, and may have gone all the same."
    whom = "anyone" if wanted.contacts is None else "this contact"
    statement = f"Textdesk sent no message to {whom}{f' by {wanted.channel}' if wanted.channel else ''} in this period"
    if any(until is None or until > now for _, until in wanted.periods.values()):
        statement += ", up to the time of this export"
    statement += "."
    if any_entry("message.received", answered_by="Twilio"):
        statement += " Twilio answered a keyword itself, in words that Textdesk does not see."
    if _may_have_been_erased(db, wanted):
        statement += " Someone was erased before this thread began, and it cannot be told whether that was them."
    return f"{statement} {finding.summary}"


def _may_have_been_erased(db: Connection, wanted: Filter) -> bool:
    """Someone who comes back after an erasure has a new thread, which knows nothing of the old."""
    for contact in contacts.by_id(db, wanted.contacts or ()).values():
        first = next(ledger.read(db, only=[contact.id]), None)
        before = Filter({contact.business: Period(wanted.periods[contact.business].since)}, events=[ledger.ERASED])
        if ledger_search.exists_in(db, replace(before, through=first.id if first else None)):
            return True
    return False


def _time(moment: datetime | str) -> str:
    written = moment if isinstance(moment, str) else moment.isoformat(timespec="seconds")
    return f"{written[:10]} {written[11:19]} {written[19:]}"


def particulars(row: Row) -> str:
    """Lists whatever fields an entry has, so that a kind added later needs nothing here."""
    currency = row.get("currency")
    shown = (
        f"{name.replace('_', ' ')}: {_amount(value, currency) if currency and name in _MONEY else _plain(value)}"
        for name, value in row.items()
        if name not in _NOT_LISTED
    )
    return " · ".join(shown)


def understood(row: Row) -> str:
    """Gives what a client's text was taken for, which stands in for its words where they are left out."""
    if row["event"] != "message.received":
        return ""
    taken_for = [row.get("intent"), row.get("answer"), "an answer to a question" if "answers" in row else None]
    words = ", ".join(each.replace("_", " ") for each in dict.fromkeys(taken_for) if each)
    return words and f"Understood as: {words}"


def _plain(value: Any) -> Any:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(map(str, value)) if isinstance(value, list) else value


@cache
def _amount(minor: int, currency: str) -> str:
    return format_currency(minor / 10 ** get_currency_precision(currency), currency, "#,##0.00 ¤¤", locale="en")


def _typed(text: object) -> str:
    return inert(str(text))


# Each of these gives a line in one piece, since escaping a piece costs more than making it.


def _place(row: Row) -> str:
    channel = f" · {row['channel']}" if "channel" in row else ""
    return f"{_time(row['at'])}{channel} · #{row['sequence']}"


def _origin(row: Row) -> str:
    flow = f" · flow {row['flow']}" if row.get("flow") else ""
    return f"{flow} · version {row['version']}" if "version" in row else flow


def _basis(row: Row) -> str:
    return inert(f"{row['consent']} (#{row['consent_entry']})" if "consent_entry" in row else row["consent"])


@cache
def _template() -> Template:
    environment = Environment(
        loader=PackageLoader("bot.features.records"), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {"time": _time, "particulars": particulars, "typed": _typed}
    environment.filters |= {"place": _place, "origin": _origin, "basis": _basis, "understood": understood}
    return environment.get_template("transcript.html")
