"""A business that takes payments, on a virtual clock, with its web pages and the real SDK against the stand-in."""

import re
from urllib.parse import urlsplit

from bot.environment import Environment
from bot.workspace.folder import SHIPPED_ROOT
from storage import payments, problems
from tests.support.console import Site, hidden_fields
from tests.support.stripe import GOOD_CARD, signed

STUDIO = SHIPPED_ROOT / "flows" / "chats" / "payments"


class Shop(Site):
    """With no `stripe`, it has the practice checkout."""

    def __init__(self, talk, stripe=None):
        if stripe:
            stripe.reset(lambda: talk.stage.now.timestamp())
            talk.stage.runtime.environment = Environment(stripe.environment)
        super().__init__(talk)
        self.stripe, self.web = stripe, self.app.test_client()

    def pay_link(self, name):
        """The path of the latest link that they were sent."""
        return urlsplit(re.findall(r"\S+/pay/\w+", "\n".join(self.sent(name)))[-1]).path

    def problems(self):
        with self.runtime.database.read() as db:
            return [each.description for each in problems.open_for(db, [self.tenant.business.id], self.stage.now)]

    def open_checkout(self, name, **form):
        answer = self.web.post(self.pay_link(name), data=form)
        assert answer.location.startswith(self.stripe.url), answer.text
        return answer.location

    def post_event(self, event, **signing):
        body, headers = signed(event, **signing)
        return self.web.post("/stripe/events", data=body, headers=headers)

    def post_events(self):
        while self.stripe.events:
            assert self.post_event(self.stripe.events.pop(0)).status_code == 200

    def pay(self, name, card=GOOD_CARD, **form):
        assert self.stripe.pay(self.open_checkout(name, **form), card)
        self.post_events()

    def payment(self):
        """The latest."""
        with self.runtime.database.read() as db:
            return payments.received(db, self.tenant.business.id)[-1]

    def refunds_owed(self):
        with self.runtime.database.read() as db:
            return payments.refunds_outstanding(db, self.tenant.business.id)

    def refund(self, staff, amount, **fields):
        """The latest payment, from its page as that now is."""
        page = f"/console/payments/{self.payment().id}"
        shown = hidden_fields(staff.get(page), f"{page}/refund")
        return staff.submit(f"{page}/refund", **shown, amount=amount, **fields)
