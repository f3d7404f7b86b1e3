"""The manual's examples, run as they are written: one real server has their flows, the plugin and a webhook."""

import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from standardwebhooks import Webhook

from bot.features.connect.keys import SCOPES
from bot.web.api.operations import operations
from tests.support.deployment import Deployment
from tests.support.receiver import Receiver
from tests.support.services import free_port, program
from tests.support.waiting import until
from tests.test_docs import example, page


def install_plugin(folder):
    """As pip would leave it."""
    (about := folder / "harbor_extras-1.dist-info").mkdir(parents=True)
    (folder / "harbor_extras.py").write_text(example("plugins.md", "python"))
    (about / "METADATA").write_text("Metadata-Version: 2.1\nName: harbor-extras\nVersion: 1\n")
    groups = tomllib.loads(example("plugins.md", "toml"))["project"]["entry-points"]
    lines = [f"[{group}]\n{name} = {target}\n" for group, each in groups.items() for name, target in each.items()]
    (about / "entry_points.txt").write_text("".join(lines))
    return str(folder)


@pytest.fixture(scope="module")
def live(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("manual"), free_port()
    (folder / "spool").mkdir()
    with Deployment(
        folder,
        files={"flows/storm.yaml": example("api.md", "yaml"), "flows/locker.yaml": example("plugins.md", "yaml")},
        PYTHONPATH=install_plugin(folder / "packages"),
        PAGER_SPOOL=str(folder / "spool"),
        TEXTDESK_PUBLIC_URL=f"http://127.0.0.1:{port}",
    ) as deployment:
        deployment.serve(port=port)
        yield deployment


def test_the_worked_example_texts_the_client_and_a_webhook_hears_of_it(live):
    for needed in ("bash", "curl", "jq"):
        program(needed)
    path = f"{Path(sys.executable).parent}{os.pathsep}{live.environment['PATH']}"
    with Receiver() as receiver:
        secret = live.command("webhooks", "add", receiver.url, "--event", "booking.confirmed").stdout.strip()
        script = ["bash", "-e", "-c", example("api.md", "sh")]
        done = subprocess.run(
            script, env=live.environment | {"PATH": path}, cwd=live.folder, capture_output=True, text=True, timeout=60
        )
        assert done.stdout.endswith('{"reached":1}'), done
        assert re.search(r"A storm is due around your Yoga .+ Use the side door", live.client("+12125550142").hear())
        [heard] = until(lambda: receiver.received, "the webhook")
    assert Webhook(secret).verify(heard.body, heard.headers)["data"]["service"] == "yoga"


def test_another_package_adds_an_action_and_a_channel(live):
    token = live.command("keys", "create", "Pager relay", "--scope", "all").stdout.strip()

    def post(path, **body):
        return live.server.request("POST", f"/api/v1{path}", json=body, headers={"Authorization": f"Bearer {token}"})

    def paged(count):
        def spooled():
            return [text for file in sorted((live.folder / "spool").iterdir()) if (text := file.read_text())]

        return json.loads(until(lambda: spooled()[count - 1 :], "a page")[0])

    assert post("/events", event="guest.arrived", to={"contact": "pager:42"}).status == 202
    assert paged(1) == {"to": "42", "text": "Your locker is 201."}
    assert post("/incoming", contact="pager:42", id="1", text="where do I park?").status == 200
    assert "Park in the yard" in paged(2)["text"]
    post("/incoming", contact="pager:42", id="2", text="STOP")
    assert post("/messages", contact="pager:42", text="Hello", kind="service").json()["reason"] == "opted out"
    for address in ("+12125550142", "slack:U1", "sms:+12125550142", "fax:1"):
        assert post("/incoming", contact=address, id="3", text="START").status == 422
    assert post("/events", event="guest.arrived", to={"contact": "fax:1"}).status == 404


def test_the_endpoint_example_passes_its_script(talk):
    talk(files={"flows/member.yaml": example("calling-out.md", "yaml")}).play(example("calling-out.md", ""))


def test_every_operation_is_listed_under_its_scope():
    rows = {scope: re.search(rf"\| `{scope}` \|.*", page("api.md"))[0] for scope in SCOPES}
    assert [each.path for each in operations() if f"`{each.method} {each.path}`" not in rows[each.scope]] == []
