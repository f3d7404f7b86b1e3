from collections import Counter

import pytest

from tests.support.deployment import Server
from tests.support.waiting import at_once


def post_together(deployment, texts):
    """Each text goes to the next of the deployment's servers."""
    servers = [process for process in deployment.processes if isinstance(process, Server)]
    posts = [(client, form, servers[index % len(servers)]) for index, (client, form) in enumerate(texts)]
    assert set(at_once(lambda post: post[0].post(*post[1:]).status, posts)) == {200}


@pytest.mark.parametrize(("wanted", "seats"), [("spin tomorrow 12pm", 3), ("massage tomorrow at 10:00am", 1)])
def test_fifty_clients_race_for_a_few_seats(either, wanted, seats):
    clients = [either.client() for _ in range(50)]
    post_together(either, [(client, client.form(wanted)) for client in clients])
    replies = {client: client.hear() for client in clients}
    winners = [client for client in clients if "Reply Y to book" in replies[client]]
    assert len(winners) == seats
    assert all("waitlist" in replies[client] for client in clients if client not in winners)

    post_together(either, [(client, client.form("Y" if client in winners else "W")) for client in clients])
    for client in clients:
        client.hear()  # A text that meets a lock is answered after its webhook is.
    numbers = {client.number for client in clients}
    events = Counter(entry["event"] for entry in either.ledger() if entry["contact"] in numbers)
    assert (events["booking.confirmed"], events["waitlist.joined"], events["turn.failed"]) == (seats, 50 - seats, 0)
    assert {len(client.everything_heard()) for client in clients} == {2}


@pytest.mark.parametrize("known", [False, True], ids=["a new contact", "a known contact"])
def test_one_message_delivered_many_times_at_once_is_one_turn(either, known):
    ana = either.client()
    if known:
        ana.ask("hello")
    post_together(either, [(ana, ana.form("where can I park?"))] * 8)
    assert len(ana.events("message.received")) == len(ana.everything_heard()) == 1 + known


def test_two_texts_alike_but_for_their_id_are_two_turns(either):
    ana = either.client()
    post_together(either, [(ana, ana.form("where can I park?")) for _ in range(2)])
    assert len(ana.events("message.received")) == len(ana.everything_heard()) == 2


def test_three_texts_at_once_each_see_the_one_before(either):
    ana = either.client()
    post_together(either, [(ana, ana.form("yoga tomorrow 6pm")) for _ in range(3)])
    assert len(ana.events("hold.placed")) - len(ana.events("hold.released")) == 1
    # Only the first message to a contact introduces the business.
    assert ["Reply STOP" in text for text in ana.everything_heard()] == [True, False, False]

    post_together(either, [(ana, ana.form("Y")) for _ in range(3)])
    assert len(ana.events("booking.confirmed")) == 1
    assert ana.everything_heard() == [entry["text"] for entry in ana.events("message.sent")]
