import json
import os
import signal
import threading
from datetime import UTC, datetime, timedelta

import pytest

from bot.messaging.transaction import WAKE
from storage import contacts, jobs
from tests.support.deployment import write_studio
from tests.support.twilio import AnswerAfter
from tests.support.waiting import at_once, until

pytestmark = pytest.mark.slow


def test_a_hold_survives_kill_9(own):
    first, ana = own.serve(), own.client()
    ana.ask("boxing tomorrow")
    ana.everything_heard()
    first.kill()

    own.serve(port=first.port)
    assert "waitlist" in own.client().ask("boxing tomorrow")
    assert "You're booked" in ana.ask("Y")


def test_killing_the_first_process_alone_leaves_nothing_running(deploy):
    server = deploy().serve()
    server.popen.kill()
    server.popen.wait()
    until(lambda: not server.answers(), "the port to close")


def test_a_timer_that_fell_due_while_nothing_ran_fires_once(own):
    write_studio(own.studio, f"id: {own.id}\nhold: 2 seconds\n")
    first, ana = own.serve(), own.client()
    ana.ask("boxing tomorrow")
    ana.everything_heard()
    first.kill()
    expiry = datetime.fromisoformat(ana.events("hold.placed")[0]["until"])
    until(lambda: datetime.now(UTC) > expiry, "the hold to run out")

    at_once(lambda start: start(), [own.serve, own.worker])
    assert "released" in ana.hear()
    assert (len(ana.everything_heard()), len(ana.events("hold.released"))) == (2, 1)


def test_processes_may_start_together_on_an_empty_database(own):
    at_once(lambda start: start(own.studio), [own.serve, own.worker, own.worker])
    assert "Reply Y" in own.client().ask("yoga tomorrow 6pm")


@pytest.mark.parametrize(
    ("send", "how"), [(os.kill, signal.SIGTERM), (os.killpg, signal.SIGINT)], ids=["term", "ctrl-c"]
)
def test_a_stop_finishes_the_sends_that_are_under_way_or_in_line(own, send, how):
    server, ana, may_answer = own.serve(), own.client(), threading.Event()
    own.twilio.script(ana.number, AnswerAfter(lambda _: may_answer.wait(20)))
    ana.ask("where can I park?")
    ana.text("what is your address?")

    send(server.popen.pid, how)
    until(lambda: "Stopping" in server.log, "the stop to begin")
    may_answer.set()

    assert server.popen.wait(20) == 0
    assert len(ana.messages) == len(ana.events("message.sent")) == 2
    assert {json.loads(line)["level"] for line in server.log.splitlines()} == {"info"}


def test_wsgi_takes_texts_and_says_when_no_worker_is_sending(own):
    web, ana = own.wsgi(), own.client()
    assert (web.answers().status, b"No worker" in web.answers().data) == (503, True)

    worker = own.worker()
    assert web.answers().status == 200
    assert "Reply Y" in ana.ask("yoga tomorrow 6pm")

    assert worker.stop() == 0
    assert web.answers().status == 503
    ana.text("Y")
    assert (len(ana.events("booking.confirmed")), len(ana.messages)) == (1, 1)
    own.worker()
    assert "You're booked" in ana.hear(30)


def test_a_reply_does_not_wait_behind_a_backlog_of_timers(own):
    own.wsgi()
    own.worker()
    ana, bo, long_ago = own.client(), own.client(), datetime.now(UTC) - timedelta(hours=1)
    bo.ask("where can I park?")
    with own.database.read() as db:
        contact = contacts.find(db, own.id, bo.number)
    backlog = [jobs.Job(jobs.new_id(), own.id, contact.id, WAKE, long_ago) for _ in range(20_000)]
    own.database.write(lambda db: jobs.add(db, backlog))

    def overdue():
        with own.database.read() as db:
            return jobs.count_overdue(db, long_ago)

    until(lambda: overdue() < len(backlog), "work on the backlog to begin")
    assert "Reply Y" in ana.ask("yoga tomorrow 6pm")
    assert overdue() > len(backlog) / 2


def test_a_worker_leaves_alone_a_business_that_it_does_not_serve(own):
    other = write_studio(own.folder / "other", f"id: {own.id}-other\n", phone="+12125550177")
    own.worker(other)
    assert own.command("publish", own.studio, "--new").returncode == 0
    own.wsgi()
    ana = own.client()
    ana.text("where can I park?")
    own.serve(other)
    assert "Reply Y" in own.client(to="+12125550177").ask("yoga tomorrow 6pm")

    with own.database.read() as db:
        [reply] = jobs.lock_for(db, contacts.find(db, own.id, ana.number).id, "send")
    assert (reply.claim, ana.messages) == (0, [])
    own.worker(own.studio)
    assert "Park in the yard" in ana.hear(30)
