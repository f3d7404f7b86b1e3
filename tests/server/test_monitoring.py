import json
import re
import subprocess
import sys
from datetime import UTC, datetime, timedelta

from prometheus_client.parser import text_string_to_metric_families

from storage import jobs
from tests.support.databases import on_each_database
from tests.support.services import free_port
from tests.support.twilio import Refuse
from tests.support.waiting import until

TOKEN = "the-metrics-token"


def figures(server):
    page = server.request("GET", "/metrics", headers={"Authorization": f"Bearer {TOKEN}"})
    assert page.status == 200
    samples = [sample for family in text_string_to_metric_families(page.data.decode()) for sample in family.samples]
    return {" ".join([sample.name, *sample.labels.values()]): sample.value for sample in samples}


def test_without_a_token_there_are_no_metrics(small):
    assert small.server.request("GET", "/metrics", headers={"Authorization": "Bearer "}).status == 404


@on_each_database
def test_metrics_follow_the_work_from_the_web_to_a_worker(deploy, database_url, tmp_path_factory):
    deployment = deploy(database_url, TEXTDESK_METRICS_TOKEN=TOKEN)
    web = deployment.wsgi("--workers", 2, PROMETHEUS_MULTIPROC_DIR=str(tmp_path_factory.mktemp("counts")))
    for authorization in ("", "Bearer ", "Bearer wrong", "Bearer é", TOKEN):
        assert web.request("GET", "/metrics", headers={"Authorization": authorization}).status == 401

    clients = [deployment.client() for _ in range(6)]
    deployment.twilio.script(clients[0].number, Refuse(400, 21614))
    for client in clients:
        client.text("where can I park?")
    web.post("/twilio/messages", clients[0].form("forged"), headers={})
    late = jobs.Job("late", deployment.id, None, "offer_seats", datetime.now(UTC) - timedelta(hours=1))
    deployment.database.write(lambda db: jobs.add(db, [late]))

    waiting = figures(web)
    assert waiting["textdesk_webhooks_total /twilio/messages 200"] == waiting["textdesk_turn_seconds_count"] == 6
    assert waiting["textdesk_webhooks_total /twilio/messages 403"] == 1
    assert (waiting["textdesk_unsent_messages"], waiting["textdesk_overdue_jobs"]) == (6, 7)
    assert 3600 < waiting["textdesk_oldest_overdue_seconds"] < 3700
    assert (waiting["textdesk_live_workers"], waiting["textdesk_database_up"]) == (0, 1)

    worker = deployment.listening("textdesk", ["worker", "--port", port := free_port()], port)
    until(lambda: figures(worker)["textdesk_unsent_messages"] == 0, "the messages to go")
    done = figures(worker)
    assert (done["textdesk_sends_total sent"], done["textdesk_sends_total unreachable"]) == (5, 1)
    assert (done["textdesk_overdue_jobs"], done["textdesk_oldest_overdue_seconds"]) == (0, 0)
    assert done["textdesk_live_workers"] == 1
    assert worker.post("/twilio/messages", clients[0].form("hello")).status == 404


def test_logs_are_json_and_hold_no_texts_or_whole_numbers(either):
    ana, bo, secret = either.client(), either.client(to="+12125550199"), "zebra marmalade"
    either.twilio.script(ana.number, Refuse(400, 21614))
    ana.text(f"talk to a person about {secret}")
    ana.everything_heard()
    ana.text(secret)
    bo.post(bo.form(secret))
    either.server.post("/twilio/messages", ana.form(secret), headers={})

    lines = [json.loads(line) for process in either.processes for line in process.log.splitlines()]
    about_ana = [line for line in lines if line.get("contact") == ana.events("message.received")[0]["contact_id"]]
    assert {(line["business"], line["level"]) for line in about_ana} == {(either.id, "warning")}
    assert all(datetime.fromisoformat(line["at"]).tzinfo for line in lines)
    assert not re.search(r"zebra|\b1?(646|212)\d{7}\b", json.dumps(lines))


def test_a_logged_error_gives_its_type_and_place_but_not_its_message():
    program = """
import logging, sys, threading, bot.logs
bot.logs.start_logging()
try:
    int(sys.argv[1])
except ValueError:
    logging.exception("Failed", extra={"business": "+12125550100"})
threading.Thread(target=int, args=sys.argv[1:]).start()
"""
    run = subprocess.run([sys.executable, "-c", program, "zebra"], env={}, capture_output=True, text=True)
    line, from_thread = map(json.loads, run.stderr.splitlines())
    assert from_thread["error"].endswith("ValueError")
    assert "zebra" not in run.stderr
    assert re.fullmatch(r".*line 5.*ValueError", line["error"], re.DOTALL)
    assert line["business"] == "...0100"


def test_a_setting_makes_logs_plain(deploy):
    server = deploy(TEXTDESK_LOG_FORMAT="text").serve()
    assert re.match(r"\d{4}-\d\d-\d\d [\d:,]+ INFO Serving Harbor Studio", server.log)
