"""Insights: how requests fare, which texts were missed, and posters."""

from collections import Counter
from datetime import timedelta
from io import BytesIO
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from flask import abort, request, send_file
from markupsafe import Markup
from werkzeug import Response

from bot.business.phones import country_of
from bot.features.insights import counting, measures, misses
from bot.features.insights.following import MARKETING
from bot.features.insights.keywords import booking_words
from bot.features.insights.report import Report
from bot.features.records.masking import Mask
from bot.web.console.context import Console, language_name
from bot.web.console.notes import CHANNEL_NAMES
from bot.web.console.routes import OWNER, Tab, form, page
from bot.workspace import editing, keywords
from storage import contacts, insights
from storage.contacts import Contact

if TYPE_CHECKING:
    from segno import QRCode

_PERIODS = {7: "Week", 30: "30 days", 90: "90 days", 365: "Year"}
_SOURCES = CHANNEL_NAMES | {MARKETING: "After a marketing text"}
_MOST_MISSES = 300
_LONGEST_MISS = 300


def _days() -> int:
    return days if (days := request.args.get("days", type=int)) in _PERIODS else 30


def _catch_up(console: Console) -> dict[str, Any]:
    """Gives what every counted page is given. A long backlog is left to the periodic job."""
    left = next(counting.count_in_batches(console.runtime.database, console.tenant), 0)
    return {"uncounted": left, "periods": _PERIODS, "days": _days()}


def _label(breakdown: str, label: str) -> str:
    if breakdown == "language":
        return language_name(label)
    return _SOURCES.get(label, label) if breakdown == "source" else label or "No keyword"


def _counted_page(console: Console, template: str) -> str:
    frame = _catch_up(console)
    with console.read() as db:
        report = Report(db, console.business, console.today, _days())
    return console.render(template, report=report, measures=measures, label=_label, **frame)


@page("/insights/", OWNER, tab=Tab("Insights", 40, "insights"))
def insights_overview(console: Console) -> str:
    return _counted_page(console, "insights.html")


@page("/insights/wordings", OWNER)
def compare_wordings(console: Console) -> str:
    return _counted_page(console, "insights_wordings.html")


@page("/insights/missed", OWNER)
def missed_texts(console: Console) -> str:
    frame, business = _catch_up(console), console.business
    since = business.moment(console.today - timedelta(days=_days() - 1))
    console.record_view(None)
    with console.read() as db:
        entries = insights.latest_misses(db, business.id, since, _MOST_MISSES)
        masks = {id: Mask(each) for id, each in contacts.by_id(db, {entry.contact for entry in entries}).items()}
    texts = [masks[entry.contact].text(entry.personal.get("text", ""))[:_LONGEST_MISS] for entry in entries]
    meanings = [(f"services {id}", f"Booking {console.title(id)}") for id in business.services]
    meanings += [(f"answers {id}", f"The answer on {id}") for id in business.answers]
    own_flows = keywords.flows_for_keywords(editing.latest(console.runtime, business.id)[1])
    meanings += [(f"flows {name}", f"Your flow {name}, when texted alone") for name in own_flows]
    return console.render(
        "insights_missed.html",
        groups=[(each.word, Counter(each.texts)) for each in misses.grouped(console.tenant, list(filter(None, texts)))],
        meanings=meanings,
        is_cut=len(entries) == _MOST_MISSES,
        most=_MOST_MISSES,
        **frame,
    )


@form("/insights/missed", OWNER, shown_on=missed_texts)
def teach_keyword(console: Console) -> Response:
    keyword, (section, _, id) = request.form.get("keyword", ""), request.form.get("meaning", "").partition(" ")
    keywords.teach(console.runtime, console.tenant, keyword, section, id, author=console.user.name)
    effect = f"A text of just “{keyword}” now starts {id}." if section == "flows" else f"“{keyword}” is now a keyword."
    return console.done(effect, "missed_texts", days=_days())


def _poster(console: Console) -> dict[str, Any]:
    business = console.business
    queues = [word for queue in business.queues.values() for word in queue.keywords[:1]]
    words = list(dict.fromkeys([*booking_words(console.tenant), *queues, *console.tenant.dialogue.by_keyword]))
    numbers = {name: number for name, number in (("SMS", business.phone), ("WhatsApp", business.whatsapp)) if number}
    keyword = request.args.get("keyword", next(iter(words), ""))
    channel = request.args.get("by", next(iter(numbers), ""))
    poster = {"keywords": words, "channels": list(numbers), "keyword": keyword, "channel": channel, "link": None}
    if keyword not in words or channel not in numbers:
        return poster
    number, text = numbers[channel], quote(keyword.upper(), safe="")
    # iPhones look for the body after an ampersand, and Android after a question mark.
    link = f"sms:{number}?&body={text}" if channel == "SMS" else f"https://wa.me/{number[1:]}?text={text}"
    return poster | {"link": link, "number": console.address(Contact("", business.id, number, country_of(number)))}


def _code_of(link: str) -> "QRCode":
    import segno

    return segno.make_qr(link, error="q")  # A poster gets scuffed.


@page("/insights/posters", OWNER)
def posters(console: Console) -> str:
    poster = _poster(console)
    title = "A QR code that opens the text"
    code = poster["link"] and _code_of(poster["link"]).svg_inline(
        omitsize=True, light="#fff", svgclass="qr", title=title
    )
    return console.render("insights_posters.html", code=code and Markup(code), **poster)


@page("/insights/posters/code", OWNER)
def poster_code(console: Console) -> Response:
    kind, file = "png" if request.args.get("kind") == "png" else "svg", BytesIO()
    _code_of(_poster(console)["link"] or abort(404)).save(file, kind=kind, scale=30, light="#fff")
    file.seek(0)
    return send_file(file, as_attachment=True, download_name=f"code.{kind}")
