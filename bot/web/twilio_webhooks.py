"""Twilio's webhooks. Each is acknowledged only once it is committed."""

import logging
from collections.abc import Mapping

from flask import Blueprint, Response, abort, request

from bot.channels import twilio
from bot.engine.desk import Desk
from bot.engine.texts import LONGEST_TEXT
from bot.environment import Environment
from bot.jobs.reports import take_report
from bot.office.held_up import commit_or_keep
from bot.office.office import Office

log = logging.getLogger(__name__)

_LONGEST_FIELD = 200


def _numbers(desk: Desk) -> list[str]:
    return [number for number in (desk.business.phone, desk.business.whatsapp) if number]


def twilio_webhooks(office: Office, environment: Environment) -> Blueprint:
    routes = Blueprint("twilio", __name__, url_prefix="/twilio")
    public_url = environment.public_url
    credentials = {id: twilio.Credentials.of(environment, id) for id in (*office.desks, None)}
    by_number: dict[str, str] = {}

    def desk_at(number: str) -> Desk | None:
        """A publish may have changed a business's number, so a miss is looked into afresh."""
        desk = office.desks[by_number[number]] if number in by_number else None
        if desk is None or number not in _numbers(desk):
            by_number.update({own: id for id, each in office.desks.items() for own in _numbers(each)})
            desk = office.desks[by_number[number]] if number in by_number else None
        return desk if desk and number in _numbers(desk) else None

    def verified(form: Mapping[str, str], business_field: str, client_field: str) -> tuple[Desk, str]:
        """The business and the client of a request that Twilio really made."""
        headers = request.headers
        desk = desk_at(twilio.address_in(form, business_field))
        if desk is None and not form.get(business_field) and len(office.desks) == 1:
            [desk] = office.desks.values()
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
        arrived, form = office.clock(), request.form
        desk, address = verified(form, "To", "From")
        text = twilio.read_text(form.to_dict(), desk.business)
        if len(text.body) > LONGEST_TEXT:
            abort(413, f"The text is over the limit of {LONGEST_TEXT:,} characters.")
        tickets = commit_or_keep(office, desk, address, text, arrived)
        acknowledgement = Response('<?xml version="1.0" encoding="UTF-8"?><Response/>', mimetype="text/xml")
        # Started any sooner, the send would only fight this thread for the interpreter.
        acknowledgement.call_on_close(lambda: office.start(tickets))
        return acknowledgement

    @routes.post("/status")
    def status() -> Response:
        desk, address = verified(request.form, "From", "To")
        take_report(office, desk, address, twilio.read_report(request.form, request.args.get("job")))
        return Response(status=204)

    return routes
