"""The providers' stand-ins, taught to say how an account is set up."""

import base64
from itertools import chain
from urllib.parse import parse_qsl, urlsplit

from tests.support import slack, stripe, twilio
from tests.support.workspaces import PHONE

NUMBER, SERVICE, APPLICATION = "PN" + "2" * 32, "MG" + "3" * 32, "AP" + "4" * 32


def _page(key, records):
    return {key: records, "meta": {"key": key, "next_page_url": None}}


class TwilioAccountStandIn(twilio.TwilioStandIn):
    def __init__(self):
        super().__init__()
        self.RequestHandlerClass = _TwilioHandler

    def reset(self, webhook):
        self.attempts.clear()
        self.accepted.clear()
        self.delivery = {"status": "delivered", "error_code": None}
        self.account = {"sid": twilio.ACCOUNT, "status": "active", "type": "Full"}
        self.number = {"sid": NUMBER, "phone_number": PHONE, "sms_url": webhook, "sms_method": "POST"}
        self.service = {"sid": SERVICE, "use_inbound_webhook_on_number": True, "inbound_method": "POST"}
        self.application = {"sid": APPLICATION, "sms_url": "https://old.example/app", "sms_method": "POST"}
        self.is_in_service, self.campaigns, self.verifications, self.broken = True, ["VERIFIED"], [], None

    def resource(self, path, query):
        account, service = f"/2010-04-01/Accounts/{twilio.ACCOUNT}", f"/v1/Services/{SERVICE}"
        numbers = [self.number] if query.get("PhoneNumber", "") in self.number["phone_number"] else []
        codes = [self.number | {"short_code": self.number["phone_number"]}]
        verifications = self.verifications if query.get("TollfreePhoneNumberSid") == NUMBER else []
        return {
            f"{account}.json": self.account,
            f"{account}/IncomingPhoneNumbers.json": {"incoming_phone_numbers": numbers, "next_page_uri": None},
            f"{account}/SMS/ShortCodes.json": {"short_codes": codes, "next_page_uri": None},
            f"{account}/Applications/{APPLICATION}.json": self.application,
            **{f"{account}/Messages/{sent.sid}.json": self.delivery for sent in chain(*self.accepted.values())},
            "/v1/Services": _page("services", [{"sid": "MG" + "0" * 32}, self.service]),
            f"{service}/PhoneNumbers/{NUMBER}": self.number if self.is_in_service else None,
            f"{service}/Compliance/Usa2p": _page("compliance", [{"campaign_status": each} for each in self.campaigns]),
            "/v1/Tollfree/Verifications": _page("verifications", [{"status": each} for each in verifications]),
        }.get(path)


class _TwilioHandler(twilio._Handler):
    def do_GET(self):  # noqa: N802
        url = urlsplit(self.path)
        given = base64.b64decode(self.headers["Authorization"].removeprefix("Basic ")).decode()
        if given != f"{twilio.ACCOUNT}:{twilio.TOKEN}":
            self._refuse(twilio.Refuse(401, 20003))
        elif self.server.broken and self.server.broken in url.path:
            self._refuse(twilio.Refuse(500, 20500))
        elif resource := self.server.resource(url.path, dict(parse_qsl(url.query))):
            self._answer(200, resource)
        else:
            self._refuse(twilio.Refuse(404, 20404))


class SlackAccountStandIn(slack.SlackStandIn):
    def reset(self):
        self.scopes, self.refuses_sockets = set(slack.SCOPES), False
        self.calls.clear()


class StripeAccountStandIn(stripe.StripeStandIn):
    def set_up(self, webhook):
        self.reset()
        self.endpoint = self._new("we", "webhook_endpoint", url=webhook, status="enabled", enabled_events=["*"])
