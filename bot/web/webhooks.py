"""Twilio's webhooks. Each is acknowledged only once it is committed."""

import logging

from flask import Blueprint, Response, abort, request

from bot.channels import twilio
from bot.engine.desk import Desk
from bot.engine.texts import LONGEST_TEXT
from bot.environment import Environment
from bot.jobs.office import Office
from bot.jobs.opening import twilio_credentials
from bot.jobs.reports import take_report

log = logging.getLogger(__name__)

_LONGEST_FIELD = 200


def twilio_webhooks(office: Office, environment: Environment) -> Blueprint:
    routes = Blueprint("twilio", __name__, url_prefix="/twilio")
    public_url = environment.public_url
    by_phone = {desk.business.phone: desk for desk in office.desks.values()}
    credentials = {id: twilio_credentials(environment, id) for id in (*office.desks, None)}

    def verified(business_field: str, client_field: str) -> tuple[Desk, str]:
        """The business and the client of a request that Twilio really made."""
        form, headers = request.form, request.headers
        desk = by_phone.get(twilio.address_in(form, business_field))
        if desk is None and not form.get(business_field) and len(by_phone) == 1:
            [desk] = by_phone.values()
        query = request.query_string.decode("latin-1")
        root = public_url or request.url_root.rstrip("/")
        url = root + request.path + (f"?{query}" if query else "")
        signature = headers.get("X-Twilio-Signature", ""), headers.get("X-Twilio-Webhooks-Signature-Settings")
        if not credentials[desk.business.id if desk else None].signed(url, form, *signature):
            log.warning("Refused a webhook with a bad signature. Check TWILIO_AUTH_TOKEN and TEXTDESK_PUBLIC_URL.")
            abort(403, "The signature is missing or wrong.")
        if desk is None:
            log.warning(
                "Refused a webhook for a number that no workspace has: ...%s", form.get(business_field, "")[-4:]
            )
            abort(404, "No business here has that number.")
        client = twilio.address_in(form, client_field)
        for field, value in (("MessageSid", form.get("MessageSid", "")), (client_field, client)):
            if not (value.strip() and value.isprintable() and len(value) <= _LONGEST_FIELD):
                abort(400, f"{field} is missing or malformed.")
        # With no public URL set, the one that Twilio signed is the best guess for links.
        desk.public_url = root
        return desk, client

    @routes.post("/messages")
    def message() -> Response:
        arrived = office.clock()
        desk, address = verified("To", "From")
        text = twilio.read_text(request.form, desk.business)
        if len(text.body) > LONGEST_TEXT:
            abort(413, f"The text is over the limit of {LONGEST_TEXT:,} characters.")
        tickets = office.commit_turn_at(desk, address, text, arrived)
        acknowledgement = Response('<?xml version="1.0" encoding="UTF-8"?><Response/>', mimetype="text/xml")
        # Started any sooner, the send would only fight this thread for the interpreter.
        acknowledgement.call_on_close(lambda: office.start(tickets))
        return acknowledgement

    @routes.post("/status")
    def status() -> Response:
        desk, address = verified("From", "To")
        take_report(office, desk, address, twilio.read_report(request.form, request.args.get("job")))
        return Response(status=204)

    return routes
