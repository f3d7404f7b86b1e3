"""The page that an email's unsubscribe link opens. GET only shows, because mail programs fetch links."""

import hmac

from flask import Blueprint, abort, render_template, request

from bot.business.addresses import EMAIL
from bot.engine import consent
from bot.engine.inputs import Act
from bot.engine.turn import Turn
from bot.features.clients.email_consent import stop_emails
from bot.messaging.pages import sentences_of
from bot.messaging.wording import Voice
from bot.runtime.runtime import Runtime
from bot.web.page_headers import keep_private
from storage import contacts
from storage.contacts import Contact

_SOURCE = "unsubscribe link"


def unsubscribe_pages(runtime: Runtime) -> Blueprint:
    pages = Blueprint("unsubscribe", __name__, url_prefix="/u")
    pages.after_request(keep_private)

    def holder_of(id: str, key: str) -> Contact:
        with runtime.database.read() as db:
            contact = contacts.by_id(db, [id]).get(id) if id.isalnum() else None
        own_key = contact.profile.get("unsubscribe", "") if contact else ""
        is_the_key = hmac.compare_digest(key.encode(), own_key.encode())
        if not (contact and contact.business in runtime.tenants and is_the_key):
            abort(404, "This link is not valid. Use the one in the latest email.")
        return contact

    @pages.route("/<id>/<key>", methods=["GET", "POST"])
    def page(id: str, key: str) -> str:
        contact = holder_of(id, key)
        tenant = runtime.tenants[contact.business]
        if request.method == "POST":
            runtime.turn_for(tenant, id, Act(_resume if "resume" in request.form else _stop))
            contact = holder_of(id, key)
        language = tenant.business.language_for(contact.language)
        voice = Voice(tenant.business, tenant.dialogue.translator, language)
        values = {"business": tenant.facts, "link": ""}
        return render_template(
            "unsubscribe.html",
            language=language,
            words={name: voice.say(sentence, values) for name, sentence in sentences_of("email").items()},
            is_subscribed=not contact.opted_out if contact.channel == EMAIL else "email" in contact.profile,
            may_resume=contact.channel == EMAIL,
        )

    return pages


def _stop(turn: Turn) -> None:
    if turn.contact.channel == EMAIL:
        consent.opt_out(turn, source=_SOURCE, confirmed_by="the page")
    else:
        stop_emails(turn, source=_SOURCE)


def _resume(turn: Turn) -> None:
    """This is only for an email address that is a contact by itself, which has no way to text START."""
    if turn.contact.channel == EMAIL:
        consent.opt_in(turn, already_told=True, source=_SOURCE)
