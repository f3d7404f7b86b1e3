import json
import signal
import threading
import zlib

import pytest
from rq import Queue, Worker
from rq.serializers import JSONSerializer

from tests.support.deployment import Deployment
from tests.support.services import empty_postgres_database
from tests.support.twilio import AnswerAfter
from tests.support.waiting import until


@pytest.fixture
def database_url():
    with empty_postgres_database() as url:
        yield url


def jobs_done(redis):
    return {
        (worker.pid, worker.queue_names()[0].rsplit(".")[-1]): worker.successful_job_count
        for worker in Worker.all(redis.client)
    }


def test_timers_are_rq_jobs_that_every_process_shares(redis, database_url, deploy):
    deployment = deploy(database_url, redis.url, settings="hold: 2 seconds\nsends_per_second: 100\n")
    deployment.serve()
    deployment.worker()
    until(lambda: len(jobs_done(redis)) == 4, "both processes to listen to both queues")
    clients = [deployment.client() for _ in range(8)]
    for client in clients:
        client.ask("yoga tomorrow 6pm")
    assert all("released" in client.hear() for client in clients)

    until(lambda: sum(jobs_done(redis).values()) >= len(clients), "each timer to be counted")
    assert [count > 0 for (_, purpose), count in jobs_done(redis).items() if purpose == "timers"] == [True, True]
    assert not redis.client.keys("rq:job:*")


def test_redis_holds_only_a_ticket_and_copies_of_it_send_once(redis, database_url, deploy):
    deployment = deploy(database_url, redis.url)
    deployment.wsgi()
    ana, may_answer = deployment.client(), threading.Event()
    deployment.twilio.script(ana.number, AnswerAfter(lambda _: may_answer.wait(20)))
    ana.text("where can I park?")

    [queue] = until(lambda: Queue.all(redis.client, serializer=JSONSerializer), "the queue")
    [job] = until(lambda: queue.jobs, "the ticket")
    contact = ana.events("message.received")[0]["contact_id"]
    _, _, ticket, _ = json.loads(zlib.decompress(redis.client.hget(job.key, "data")))
    assert ticket == [f"{contact}-000000001", 0, "send", deployment.id]

    for _ in range(5):
        queue.enqueue(job.func_name, *ticket)
    worker = deployment.worker()
    until(lambda: sum(jobs_done(redis).values()) == 6, "every copy to be taken")
    may_answer.set()
    assert worker.stop() == 0
    assert len(ana.everything_heard()) == 1


@pytest.mark.parametrize("worker_class", ["rq.Worker", "rq.SimpleWorker"])
def test_a_stock_rq_worker_sends_a_reply_once(redis, database_url, deploy, worker_class):
    deployment = deploy(database_url, redis.url)
    deployment.wsgi()
    ana = deployment.client()
    ana.text("where can I park?")
    [queue] = until(lambda: Queue.all(redis.client, serializer=JSONSerializer), "the queue")
    [job] = queue.jobs
    queue.enqueue(job.func_name, *job.args, result_ttl=0)

    deployment.run("rq", "worker", "--url", redis.url, "--serializer", "json", "-w", worker_class, queue.name)
    until(lambda: sum(jobs_done(redis).values()) == 2, "both copies to succeed", 60)

    assert ["Park in the yard" in text for text in ana.everything_heard()] == [True]
    assert len(ana.events("message.sent")) == 1


def test_two_databases_with_the_same_business_can_share_a_redis(redis, database_url, deploy, tmp_path):
    live = deploy(database_url, redis.url)
    live.serve()
    with Deployment(tmp_path / "trial", redis_url=redis.url) as trial:
        trial.serve()
        for deployment in (live, live, trial, trial):
            client = deployment.client()
            client.text("where can I park?")
            assert "Park in the yard" in client.hear(seconds=10)  # Less than a lease.


@pytest.mark.parametrize("web", ["serve", "wsgi"])
def test_texts_are_answered_while_redis_is_down_or_hung_and_it_is_used_again_after(redis, database_url, deploy, web):
    redis.crash()
    deployment = deploy(database_url, redis.url, settings="alerts: +1 212 555 0177\n")
    getattr(deployment, web)()
    if web == "wsgi":
        deployment.worker()
    ana = deployment.client()
    ana.text("yoga tomorrow 6pm")
    assert "Reply Y" in ana.hear(seconds=10)  # Less than a lease.

    redis.start()

    def goes_through_redis():
        deployment.client().ask("I want a person")  # `serve` keeps the reply, but not the alert to staff.
        return any(jobs_done(redis).values())

    until(goes_through_redis, "Redis to be used again")

    redis.process.send_signal(signal.SIGSTOP)
    ana.text("Y")
    assert "You're booked" in ana.hear(seconds=10)
    redis.process.send_signal(signal.SIGCONT)
    assert "Ana" in ana.ask("Ana")
    assert len(ana.everything_heard()) == 3
