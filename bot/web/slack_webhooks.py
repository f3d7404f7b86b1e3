"""Slack's events and button presses. Each is acknowledged only once it is committed."""

import json
import logging
from functools import cache

from flask import Blueprint, Response, abort, request

from bot.channels.slack import arrivals
from bot.channels.slack.payloads import team_of
from bot.runtime.runtime import Runtime

log = logging.getLogger(__name__)


def slack_webhooks(runtime: Runtime) -> Blueprint:
    routes = Blueprint("slack", __name__, url_prefix="/slack")
    secrets = {id: runtime.environment.get("SLACK_SIGNING_SECRET", id) for id in runtime.tenants}

    @routes.post("/events")
    @routes.post("/actions")
    def take() -> Response:
        arrived, is_signed_with = runtime.clock(), cache(_is_signed_with)
        trusted = [runtime.tenants[id] for id, secret in secrets.items() if secret and is_signed_with(secret)]
        if not trusted:
            log.warning("Refused a request with a bad or stale Slack signature. Check SLACK_SIGNING_SECRET.")
            abort(401, "The signature is missing, wrong or stale.")
        if request.form.get("ssl_check"):
            return Response()
        try:
            payload = json.loads(request.form.get("payload") or request.get_data())
            if not isinstance(payload, dict):
                raise ValueError
            if payload.get("type") == "url_verification":
                return Response(str(payload.get("challenge")), mimetype="text/plain")
            if (tenant := arrivals.tenant_for(team_of(payload), trusted)) is None:
                log.warning("Refused an event for a Slack team that no one workspace has. Check 'slack_team:'.")
                abort(404, "No business here has that Slack team.")
            arrivals.take(runtime, tenant, payload, arrived)
        except (ValueError, RecursionError):
            abort(400, "The body is not an event or an action as Slack sends them.")
        return Response()

    return routes


def _is_signed_with(secret: str) -> bool:
    from slack_sdk.signature import SignatureVerifier

    try:
        return SignatureVerifier(secret).is_valid_request(request.get_data(), dict(request.headers))
    except (ValueError, TypeError, OverflowError):  # The timestamp, the signature or the body is not even well formed.
        return False
