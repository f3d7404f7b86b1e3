"""A real `textdesk serve`, with stand-ins for Twilio and Stripe."""

import re

from tests.support.deployment import Deployment
from tests.support.stripe import signed


def test_a_payment_made_while_the_server_is_dead_still_books_the_seat(tmp_path, stripe):
    stripe.reset()
    with Deployment(tmp_path, settings="payment: 50% deposit\n", **stripe.environment) as deployment:
        server, ana = deployment.serve(), deployment.client()
        assert "$10 deposit" in ana.ask("yoga tomorrow 6pm")
        link = re.search(r"/pay/\w+", ana.ask("y"))[0]
        checkout = server.request("POST", link, redirect=False).headers["Location"]
        server.kill()
        assert stripe.pay(checkout)

        server, (body, headers) = deployment.serve(), signed(stripe.events[-1])
        answers = [server.request("POST", "/stripe/events", body=body, headers=headers) for _ in range(2)]

        assert [answer.status for answer in answers] == [200, 200]
        assert re.search(r"You're booked.*\nPaid \$10", ana.hear())
        assert len(ana.events("booking.confirmed")) == 1
