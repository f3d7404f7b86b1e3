"""Twilio's webhooks. Each is acknowledged only once it is committed."""

import logging
from collections.abc import Mapping

from flask import Blueprint, Response, abort, request

from bot.channels.twilio import client as twilio
from bot.engine.tenant import Tenant
from bot.engine.texts import LONGEST_TEXT
from bot.environment import Environment
from bot.runtime.held_up_texts import take_or_keep
from bot.runtime.runtime import Runtime
from bot.runtime.sending.reports import take_report

log = logging.getLogger(__name__)

_LONGEST_FIELD = 200


def _numbers(tenant: Tenant) -> list[str]:
    return [number for number in (tenant.business.phone, tenant.business.whatsapp) if number]


def twilio_webhooks(runtime: Runtime, environment: Environment) -> Blueprint:
    routes = Blueprint("twilio", __name__, url_prefix="/twilio")
    public_url = environment.public_url
    credentials = {id: twilio.Credentials.of(environment, id) for id in (*runtime.tenants, None)}
    by_number: dict[str, str] = {}

    def tenant_at(number: str) -> Tenant | None:
        """A publish may have changed a business's number, so a miss is looked into afresh."""
        tenant = runtime.tenants[by_number[number]] if number in by_number else None
        if tenant is None or number not in _numbers(tenant):
            by_number.update({own: id for id, each in runtime.tenants.items() for own in _numbers(each)})
            tenant = runtime.tenants[by_number[number]] if number in by_number else None
        return tenant if tenant and number in _numbers(tenant) else None

    def verified(form: Mapping[str, str], business_field: str, client_field: str) -> tuple[Tenant, str]:
        """Gives the business and the client of a request that Twilio really made."""
        headers = request.headers
        tenant = tenant_at(twilio.address_in(form, business_field))
        if tenant is None and not form.get(business_field) and len(runtime.tenants) == 1:
            [tenant] = runtime.tenants.values()
        query = request.query_string.decode("latin-1")
        root = public_url or request.url_root.rstrip("/")
        url = root + request.path + (f"?{query}" if query else "")
        signature = headers.get("X-Twilio-Signature", ""), headers.get("X-Twilio-Webhooks-Signature-Settings")
        if not credentials[tenant.business.id if tenant else None].signed(url, form, *signature):
            log.warning("Refused a webhook with a bad signature. Check TWILIO_AUTH_TOKEN and TEXTDESK_PUBLIC_URL.")
            abort(403, "The signature is missing or wrong.")
        if tenant is None:
            ending = form.get(business_field, "")[-4:]
            log.warning("Refused a webhook for a number that no workspace has: ...%s", ending)
            abort(404, "No business here has that number.")
        client = twilio.address_in(form, client_field)
        for field, value in (("MessageSid", form.get("MessageSid", "")), (client_field, client)):
            if not (value.strip() and value.isprintable() and len(value) <= _LONGEST_FIELD):
                abort(400, f"{field} is missing or malformed.")
        # With no public URL set, the one that Twilio signed is the best guess for links.
        tenant.public_url = root
        return tenant, client

    @routes.post("/messages")
    def message() -> Response:
        arrived, form = runtime.clock(), request.form
        tenant, address = verified(form, "To", "From")
        text = twilio.read_text(form.to_dict(), tenant.business)
        if len(text.body) > LONGEST_TEXT:
            abort(413, f"The text is over the limit of {LONGEST_TEXT:,} characters.")
        take_or_keep(runtime, tenant, address, text, arrived)
        return Response('<?xml version="1.0" encoding="UTF-8"?><Response/>', mimetype="text/xml")

    @routes.post("/status")
    def status() -> Response:
        tenant, address = verified(request.form, "From", "To")
        take_report(runtime, tenant, address, twilio.read_report(request.form, request.args.get("job")))
        return Response(status=204)

    return routes
