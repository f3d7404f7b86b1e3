"""The small pages that flows make. GET only shows, because messaging apps fetch links for their previews."""

from flask import Blueprint, abort, render_template, request

from bot.engine.run import Run
from bot.features.general import links
from bot.messaging.pages import sentences_of
from bot.messaging.wording import Voice
from bot.runtime.runtime import Runtime
from bot.runtime.staff_turns import in_turn
from bot.web.page_headers import keep_private
from storage import contacts


def flow_pages(runtime: Runtime) -> Blueprint:
    pages = Blueprint("flow_page", __name__, url_prefix="/p")
    pages.after_request(keep_private)

    @pages.route("/<id>/<key>", methods=["GET", "POST"])
    def page(id: str, key: str) -> tuple[str, int]:
        with runtime.database.read() as db:
            contact = contacts.by_id(db, [id]).get(id) if id.isalnum() else None
            if contact is None or contact.business not in runtime.tenants:
                abort(404, "This link is not valid.")
            found = links.waiting_at(map(Run.load, contacts.load_runs(db, contact).values()), key, runtime.clock())
        tenant, state = runtime.tenants[contact.business], "open" if found else "over"
        if found and request.method == "POST":
            button, comment = request.form.get("button", ""), request.form.get("comment", "").replace("\r\n", "\n")
            if button not in found[1].buttons or len(comment) > links.LONGEST_COMMENT:
                abort(400, f"Press one of the page's buttons, and write at most {links.LONGEST_COMMENT:,} characters.")
            is_taken = in_turn(runtime, tenant, id, lambda turn: links.press(turn, key, button, comment))
            state = "answered" if is_taken else "over"
        voice = Voice(tenant.business, tenant.dialogue.translator, tenant.business.language_for(contact.language))
        shown = render_template(
            "flow_page.html",
            business=tenant.business.name,
            language=voice.language,
            page=found[1] if found and state == "open" else None,
            notice=state != "open" and voice.say(sentences_of("link")[state], {}),
            longest=links.LONGEST_COMMENT,
        )
        return shown, 410 if state == "over" else 200

    return pages
