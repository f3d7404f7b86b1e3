"""A local stand-in for Stripe's API, which refuses what Stripe refuses and misbehaves when told to.

Its events wait in `events`, for a test to post in any order, twice, or never.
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

from stripe import WebhookSignature

SECRET_KEY, WEBHOOK_SECRET = "sk_test_standin", "whsec_standin"
GOOD_CARD, DECLINED_CARD, CARD_NEEDING_AUTHENTICATION = "4242", "0341", "3184"

# A call is turned away, fails before or after it is carried out, or is carried out and never answered.
MISHAPS = ("busy", "error before", "error after", "hang up")

_KEYS_LAST = 24 * 3600
_SESSION_FIELDS = (
    "mode line_items allowed_payment_method_types client_reference_id payment_intent_data expires_at locale "
    "success_url cancel_url customer_creation"
)
_INTENT_FIELDS = "amount currency customer payment_method allowed_payment_method_types description metadata"


class Refusal(Exception):
    def __init__(self, code, status=400, kind="invalid_request_error"):
        self.answer = status, {"error": {"type": kind, "code": code, "message": code}}


def signed(event, secret=WEBHOOK_SECRET, age=0):
    """The body and headers with which Stripe would post it."""
    body = json.dumps(event)
    signature = WebhookSignature.generate_signature_header(body, secret, int(time.time()) - age)
    return body, {"Stripe-Signature": signature, "Content-Type": "application/json"}


def _only(form, known):
    if unknown := {name.partition("[")[0] for name in form} - set(known.split()):
        raise Refusal(f"parameter_unknown: {sorted(unknown)}")


def _chargeable(amount):
    if not amount.isdecimal() or int(amount) < 50:
        raise Refusal("amount_too_small")
    return int(amount)


def _under(prefix, form):
    return {name[len(prefix) + 1 : -1]: value for name, value in form.items() if name.startswith(f"{prefix}[")}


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
        self.reset()
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *details):
        self.shutdown()
        self.server_close()

    def reset(self, clock=time.time):
        self.clock, self.objects, self.events, self.calls = clock, {}, [], []
        self.mishaps, self.met = deque(), Counter()
        self.refunds_begin = "succeeded"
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
            form = session["form"]
            keeps = form.get("payment_intent_data[setup_future_usage]") == "off_session"
            customer = self._new("cus", "customer")["id"] if form.get("customer_creation") == "always" else None
            method = self._new("pm", "payment_method", card={"last4": card}, customer=customer if keeps else None)
            intent = self._new("pi", "payment_intent", amount=session["amount_total"], status="succeeded")
            intent.update(
                customer=customer, payment_method=method["id"], metadata=_under("payment_intent_data[metadata]", form)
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

    def settle_refund(self, refund, status):
        refund["status"] = status
        self._tell("refund.failed" if status == "failed" else "refund.updated", refund)

    def _new(self, prefix, kind, **fields):
        id = f"{prefix}_{next(self._numbers)}"
        return self.objects.setdefault(id, {"id": id, "object": kind} | fields)

    def _tell(self, kind, about):
        event = {"id": f"evt_{next(self._numbers)}", "object": "event", "type": kind}
        self.events.append(event | {"data": {"object": deepcopy(about)}})

    def _find(self, id):
        if id not in self.objects:
            raise Refusal("resource_missing", 404)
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
            return Refusal("rate_limit", 429).answer
        first = self._replays.get(key) if method == "POST" else None
        if first and self.clock() < first["at"] + _KEYS_LAST:
            return first["answer"] if first["asked"] == (path, form) else Refusal("", kind="idempotency_error").answer
        answer = Refusal("", 500, "api_error").answer
        if mishap == "error before":
            self._failed.append((method, path, form))
        else:
            try:
                done = 200, deepcopy(self._carry_out(method, path, form))
            except Refusal as refusal:
                done = refusal.answer
            answer = answer if mishap == "error after" else done
        self._replays[key] = {"at": self.clock(), "asked": (path, form), "answer": answer}
        return None if mishap == "hang up" else answer

    def _carry_out(self, method, path, form):
        match method, re.sub(r"^/v1/(checkout/)?", "", path).split("/"):
            case "POST", ["sessions"]:
                return self._open_session(form)
            case "POST", ["sessions", id, "expire"]:
                return self._expire(self._find(id))
            case "POST", ["payment_intents"]:
                return self._prepare(form)
            case "POST", ["payment_intents", id, "confirm"]:
                return self._confirm(self._find(id), form)
            case "POST", ["payment_intents", id, "cancel"]:
                if (intent := self._find(id))["status"] in ("succeeded", "canceled"):
                    raise Refusal("payment_intent_unexpected_state")
                intent["status"] = "canceled"
                return intent
            case "POST", ["payment_methods", id, "detach"]:
                self._find(id)["customer"] = None
                return self._find(id)
            case "POST", ["refunds"]:
                return self._refund(form)
            case "GET", ["refunds"]:
                return {"object": "list", "data": self.all("refund", payment_intent=form["payment_intent"])}
            case "GET", ["sessions" | "payment_intents", id]:
                found = self._find(id)
                return found | {name: self._find(found[name]) for name in _under("expand", form).values()}
        raise Refusal("unrecognized_url", 404)

    def _open_session(self, form):
        _only(form, _SESSION_FIELDS)
        expires = int(form.get("expires_at", self.clock() + _KEYS_LAST))
        if not 30 * 60 <= expires - self.clock() <= _KEYS_LAST:
            raise Refusal("expires_at must be 30 minutes to 24 hours away")
        if not re.match(r"https?://", form.get("success_url", "")):
            raise Refusal("url_invalid")
        session = self._new("cs", "checkout.session", status="open", payment_status="unpaid", payment_intent=None)
        session.update(
            amount_total=_chargeable(form["line_items[0][price_data][unit_amount]"]),
            currency=form["line_items[0][price_data][currency]"],
            client_reference_id=form.get("client_reference_id"),
            expires_at=expires,
            url=f"{self.url}/checkout/{session['id']}",
            form=form,
        )
        return session

    def _expire(self, session):
        if session["status"] != "open":
            raise Refusal("only an open session can be expired")
        session.update(status="expired", url=None)
        self._tell("checkout.session.expired", session)
        return session

    def _prepare(self, form):
        _only(form, _INTENT_FIELDS)
        if self._find(form["payment_method"])["customer"] != form["customer"]:
            raise Refusal("the payment method is not attached to that customer")
        fields = {"customer": form["customer"], "payment_method": form["payment_method"]}
        fields |= {"amount": _chargeable(form["amount"]), "metadata": _under("metadata", form)}
        return self._new("pi", "payment_intent", status="requires_confirmation", **fields)

    def _confirm(self, intent, form):
        if intent["status"] != "requires_confirmation" or form != {"off_session": "true"}:
            raise Refusal("payment_intent_unexpected_state")
        card = self._find(intent["payment_method"])["card"]["last4"]
        if card != GOOD_CARD:
            intent.update(status="requires_payment_method", payment_method=None)
            self._tell("payment_intent.payment_failed", intent)
            raise Refusal("card_declined" if card == DECLINED_CARD else "authentication_required", 402, "card_error")
        intent["status"] = "succeeded"
        self._tell("payment_intent.succeeded", intent)
        return intent

    def _refund(self, form):
        _only(form, "payment_intent amount metadata")
        intent, amount = self._find(form["payment_intent"]), int(form["amount"])
        earlier = [each for each in self.all("refund", payment_intent=intent["id"]) if each["status"] != "failed"]
        left = intent["amount"] - sum(each["amount"] for each in earlier)
        if intent["status"] != "succeeded" or not 0 < amount <= left:
            raise Refusal("amount_too_large" if left else "charge_already_refunded")
        fields = {"payment_intent": intent["id"], "amount": amount, "metadata": _under("metadata", form)}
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
            answer = Refusal("invalid_api_key", 401).answer
        elif len(key or "") > 255:
            answer = Refusal("the key is too long").answer
        else:
            with self.server.lock:
                answer = self.server.answer(self.command, address.path, dict(parse_qsl(body or address.query)), key)
        if answer is None:
            self.close_connection = True
        else:
            self._send(answer[0], json.dumps(answer[1]), {"Content-Type": "application/json"})

    do_POST = do_GET  # noqa: N815

    def _checkout_page(self, path):
        if self.command == "POST" and self.server.pay(path):
            self._send(303, "", {"Location": self.server.objects[path.rsplit("/", 1)[1]]["form"]["success_url"]})
        else:
            page = '<link rel="icon" href="data:,"><form method="post"><button>Pay with a test card</button></form>'
            self._send(200, page, {"Content-Type": "text/html"})

    def _send(self, status, text, headers):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(text.encode())}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())
