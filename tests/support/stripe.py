"""A local stand-in for Stripe's API, which refuses what Stripe refuses and misbehaves when told to.

Its events wait in `events`, for a test to post in any order, twice, or never. Every request is read as the
type that the SDK declares for it, and one that does not fit fails the tests even if its caller hides the refusal.
"""

import json
import re
import threading
import time
from collections import Counter, deque
from contextlib import suppress
from copy import deepcopy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl, urlsplit

from stripe import WebhookSignature, params
from stripe.params import checkout

from tests.support.stripe_parameters import Malformed, read_form

SECRET_KEY, WEBHOOK_SECRET = "sk_test_standin", "whsec_standin"
GOOD_CARD, DECLINED_CARD, CARD_NEEDING_AUTHENTICATION = "4242", "0341", "3184"

# A call is turned away, fails before or after it is carried out, or is carried out and never answered.
MISHAPS = ("busy", "error before", "error after", "hang up")

_KEYS_LAST = 24 * 3600
_LEAST = {"czk": 1500, "gbp": 30, "huf": 17500, "mxn": 1000, "sek": 300}  # Of the currencies that tests use.
_PARAMETERS = {
    "GET checkout/sessions": checkout.SessionListParams,
    "POST checkout/sessions": checkout.SessionCreateParams,
    "GET checkout/sessions/ID": checkout.SessionRetrieveParams,
    "POST checkout/sessions/ID/expire": checkout.SessionExpireParams,
    "GET payment_intents": params.PaymentIntentListParams,
    "POST payment_intents": params.PaymentIntentCreateParams,
    "GET payment_intents/ID": params.PaymentIntentRetrieveParams,
    "POST payment_intents/ID/confirm": params.PaymentIntentConfirmParams,
    "POST payment_intents/ID/cancel": params.PaymentIntentCancelParams,
    "POST payment_methods/ID/detach": params.PaymentMethodDetachParams,
    "GET refunds": params.RefundListParams,
    "POST refunds": params.RefundCreateParams,
    "GET webhook_endpoints": params.WebhookEndpointListParams,
}
_ID = re.compile(r"(?<=/)(?:cs|pi|pm)_\w+")


class Refusal(Exception):
    def __init__(self, code, message=None, param=None, *, status=400, kind="invalid_request_error"):
        self.answer = status, {"error": {"type": kind, "code": code, "message": message or code, "param": param}}


def signed(event, secret=WEBHOOK_SECRET, age=0):
    """The body and headers with which Stripe would post it."""
    body = json.dumps(event)
    signature = WebhookSignature.generate_signature_header(body, secret, int(time.time()) - age)
    return body, {"Stripe-Signature": signature, "Content-Type": "application/json"}


def _chargeable(amount, currency, param):
    if amount < _LEAST.get(currency, 50):
        raise Refusal("amount_too_small", f"The amount is under the least for {currency}.", param)
    if amount > 99_999_999:
        raise Refusal("amount_too_large", "The amount has over eight digits.", param)
    if currency == "isk" and amount % 100:
        raise Refusal(None, "An amount in isk must end in 00.", param)
    return amount


class StripeStandIn(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.lock = f"http://127.0.0.1:{self.server_port}", threading.RLock()
        self.environment = {
            "STRIPE_SECRET_KEY": SECRET_KEY,
            "STRIPE_WEBHOOK_SECRET": WEBHOOK_SECRET,
            "STRIPE_API_URL": self.url,
        }
        self.malformed = []
        self.reset()
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *details):
        self.shutdown()
        self.server_close()
        assert not self.malformed, self.malformed

    def reset(self, clock=time.time):
        self.clock, self.objects, self.events, self.calls = clock, {}, [], []
        self.mishaps, self.met = deque(), Counter()
        self.refunds_begin, self.has_managed_payments = "succeeded", False
        self.forbidden = set()  # What a restricted key may not do, like "POST refunds".
        self._replays, self._numbers, self._failed = {}, count(1), []

    def all(self, kind, **facts):
        return [each for each in self.objects.values() if each["object"] == kind and facts.items() <= each.items()]

    @property
    def charges(self):
        return [intent["amount"] for intent in self.all("payment_intent", status="succeeded")]

    @property
    def refunded(self):
        return [refund["amount"] for refund in self.all("refund", status="succeeded")]

    def pay(self, url, card=GOOD_CARD):
        """What a client does on the checkout's page. False if it can no longer be paid."""
        with self.lock:
            session = self._find(url.rsplit("/", 1)[1])
            if session["status"] != "open":
                return False
            asked = session["asked"]
            about = asked.get("payment_intent_data", {})
            keeps = about.get("setup_future_usage") == "off_session"
            customer = self._new("cus", "customer")["id"] if asked.get("customer_creation") == "always" else None
            method = self._new("pm", "payment_method", card={"last4": card}, customer=customer if keeps else None)
            intent = self._new("pi", "payment_intent", amount=session["amount_total"], currency=session["currency"])
            intent.update(
                status="succeeded", customer=customer, payment_method=method["id"], metadata=about.get("metadata", {})
            )
            session.update(status="complete", payment_status="paid", payment_intent=intent["id"], url=None)
            self._tell("payment_intent.succeeded", intent)
            self._tell("checkout.session.completed", session)
            return True

    def finish_failed_calls(self):
        """Stripe may carry out a call long after it has answered it with an error."""
        while self._failed:
            with self.lock, suppress(Refusal):
                self._carry_out(*self._failed.pop())

    def refund_in_dashboard(self, amount):
        """Of the latest payment."""
        with self.lock:
            paid = self.all("payment_intent", status="succeeded")[-1]
            return self._refund({"payment_intent": paid["id"], "amount": amount})

    def dispute(self):
        """Of the latest payment."""
        with self.lock:
            paid = self.all("payment_intent", status="succeeded")[-1]
            about = {"payment_intent": paid["id"], "amount": paid["amount"], "currency": paid["currency"]}
            dispute = self._new("du", "dispute", status="needs_response", **about)
            self._tell("charge.dispute.created", dispute)
            return dispute

    def settle_refund(self, refund, status):
        refund["status"] = status
        self._tell("refund.failed" if status == "failed" else "refund.updated", refund)

    def _new(self, prefix, kind, **fields):
        id = f"{prefix}_{next(self._numbers)}"
        return self.objects.setdefault(id, {"id": id, "object": kind, "created": int(self.clock())} | fields)

    def _tell(self, kind, about):
        event = {"id": f"evt_{next(self._numbers)}", "object": "event", "type": kind}
        self.events.append(event | {"data": {"object": deepcopy(about)}})

    def _find(self, id):
        if id not in self.objects:
            raise Refusal("resource_missing", f"There is no {id}.", status=404)
        found = self.objects[id]
        if found.get("status") == "open" and self.clock() >= found["expires_at"]:
            self._expire(found)
        return found

    def answer(self, method, path, form, key):
        """None: hang up."""
        self.calls.append((method, path))
        mishap = self.mishaps.popleft() if self.mishaps else None
        self.met[mishap] += 1
        if mishap == "busy":
            return Refusal("rate_limit", status=429).answer
        try:
            route, id, asked = self._admit(method, path, form)
        except Refusal as refusal:
            return refusal.answer  # A key is not used up by a request that gets no further than this.
        first = self._replays.get(key) if key and method == "POST" else None
        if first and self.clock() < first["at"] + _KEYS_LAST:
            changed = Refusal(None, "That key was used with other parameters.", kind="idempotency_error")
            return first["answer"] if first["asked"] == (path, form) else changed.answer
        answer = Refusal(None, "Something went wrong.", status=500, kind="api_error").answer
        if mishap == "error before":
            self._failed.append((route, id, asked))
        else:
            try:
                done = 200, deepcopy(self._carry_out(route, id, asked))
            except Refusal as refusal:
                done = refusal.answer
            answer = answer if mishap == "error after" else done
        self._replays[key] = {"at": self.clock(), "asked": (path, form), "answer": answer}
        return None if mishap == "hang up" else answer

    def _admit(self, method, path, form):
        route, id = f"{method} {_ID.sub('ID', path).removeprefix('/v1/')}", _ID.search(path)
        if route not in _PARAMETERS:
            self.malformed.append(route)
            raise Refusal(None, "There is no such URL.", status=404)
        if route.startswith(tuple(self.forbidden)):
            raise Refusal(None, f"The key '{SECRET_KEY}' lacks the permission for {route}.", status=403)
        try:
            return route, id and id[0], read_form(form, _PARAMETERS[route])
        except Malformed as fault:
            self.malformed.append(f"{route}: {fault.code} {fault.parameter}")
            raise Refusal(fault.code, param=fault.parameter) from None

    def _carry_out(self, route, id, asked):
        match route:
            case "POST checkout/sessions":
                return self._open_session(asked)
            case "POST checkout/sessions/ID/expire":
                return self._expire(self._find(id))
            case "POST payment_intents":
                return self._prepare(asked)
            case "POST payment_intents/ID/confirm":
                return self._confirm(self._find(id), asked)
            case "POST payment_intents/ID/cancel":
                if (intent := self._find(id))["status"] in ("succeeded", "canceled"):
                    raise Refusal("payment_intent_unexpected_state")
                intent["status"] = "canceled"
                return intent
            case "POST payment_methods/ID/detach":
                self._find(id)["customer"] = None
                return self._find(id)
            case "POST refunds":
                return self._refund(asked)
            case "GET checkout/sessions/ID" | "GET payment_intents/ID":
                found = self._find(id)
                return found | {name: self._find(found[name]) for name in asked.get("expand", ())}
        return self._list(route.removeprefix("GET "), **asked)

    def _list(self, path, *, limit=10, starting_after=None, created=None, **facts):
        """A page, with the newest first."""
        if not 1 <= limit <= 100:
            raise Refusal("parameter_invalid_integer", param="limit")
        every = [self._find(each["id"]) for each in reversed(self.all(path.replace("/", ".").removesuffix("s")))]
        if starting_after:
            every = every[every.index(self._find(starting_after)) + 1 :]
        since = created["gte"] if created else 0
        found = [each for each in every if facts.items() <= each.items() and each["created"] >= since]
        return {"object": "list", "url": f"/v1/{path}", "data": found[:limit], "has_more": len(found) > limit}

    def _open_session(self, asked):
        if self.has_managed_payments and asked.get("managed_payments") != {"enabled": False}:
            raise Refusal(None, "Managed Payments is on for this account.", "allowed_payment_method_types")
        expires = asked.get("expires_at", self.clock() + _KEYS_LAST)
        if not 30 * 60 <= expires - self.clock() <= _KEYS_LAST:
            raise Refusal(None, "It must be 30 minutes to 24 hours away.", "expires_at")
        if not re.match(r"https?://", asked.get("success_url", "")):
            raise Refusal("url_invalid", param="success_url")
        [item] = asked["line_items"]
        price = item["price_data"]
        total = _chargeable(price["unit_amount"] * item["quantity"], price["currency"], "line_items")
        session = self._new("cs", "checkout.session", status="open", payment_status="unpaid", payment_intent=None)
        session.update(
            amount_total=total,
            currency=price["currency"],
            client_reference_id=asked.get("client_reference_id"),
            metadata=asked.get("metadata", {}),
            expires_at=expires,
            url=f"{self.url}/checkout/{session['id']}",
            asked=asked,
        )
        return session

    def _expire(self, session):
        if session["status"] != "open":
            raise Refusal(None, "Only an open session can be expired.")
        session.update(status="expired", url=None)
        self._tell("checkout.session.expired", session)
        return session

    def _prepare(self, asked):
        if self._find(asked["payment_method"])["customer"] != asked["customer"]:
            raise Refusal(None, "It is not attached to that customer.", "payment_method")
        _chargeable(asked["amount"], asked["currency"], "amount")
        return self._new("pi", "payment_intent", status="requires_confirmation", **{"metadata": {}} | asked)

    def _confirm(self, intent, asked):
        if intent["status"] != "requires_confirmation" or asked != {"off_session": True}:
            raise Refusal("payment_intent_unexpected_state")
        card = self._find(intent["payment_method"])["card"]["last4"]
        if card != GOOD_CARD:
            intent.update(status="requires_payment_method", payment_method=None)
            self._tell("payment_intent.payment_failed", intent)
            code = "card_declined" if card == DECLINED_CARD else "authentication_required"
            raise Refusal(code, status=402, kind="card_error")
        intent["status"] = "succeeded"
        self._tell("payment_intent.succeeded", intent)
        return intent

    def _refund(self, asked):
        intent = self._find(asked["payment_intent"])
        if any(each["status"] != "won" for each in self.all("dispute", payment_intent=intent["id"])):
            raise Refusal("charge_disputed")
        earlier = [each for each in self.all("refund", payment_intent=intent["id"]) if each["status"] != "failed"]
        left = intent["amount"] - sum(each["amount"] for each in earlier)
        fields = {"amount": left, "currency": intent["currency"], "metadata": {}} | asked
        if intent["status"] != "succeeded" or not 0 < fields["amount"] <= left:
            raise Refusal("amount_too_large", param="amount") if left else Refusal("charge_already_refunded")
        refund = self._new("re", "refund", status=self.refunds_begin, **fields)
        self._tell("refund.created", refund)
        return refund


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    wbufsize = -1

    def log_message(self, *_):
        pass

    def do_GET(self):
        address = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        if address.path.startswith("/checkout/"):
            self._checkout_page(address.path)
            return
        key = self.headers.get("Idempotency-Key")
        if self.headers.get("Authorization") != f"Bearer {SECRET_KEY}":
            answer = Refusal(None, f"There is no such key: {self.headers.get('Authorization')}", status=401).answer
        elif len(key or "") > 255:
            answer = Refusal(None, "The idempotency key is too long.").answer
        else:
            with self.server.lock:
                answer = self.server.answer(self.command, address.path, dict(parse_qsl(body or address.query)), key)
        if answer is None:
            self.close_connection = True
        else:
            request = f"req_{len(self.server.calls)}"
            self._send(answer[0], json.dumps(answer[1]), {"Content-Type": "application/json", "Request-Id": request})

    do_POST = do_GET  # noqa: N815

    def _checkout_page(self, path):
        if self.command == "POST" and self.server.pay(path):
            self._send(303, "", {"Location": self.server.objects[path.rsplit("/", 1)[1]]["asked"]["success_url"]})
        else:
            page = '<link rel="icon" href="data:,"><form method="post"><button>Pay with a test card</button></form>'
            self._send(200, page, {"Content-Type": "text/html"})

    def _send(self, status, text, headers):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(text.encode())}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())
