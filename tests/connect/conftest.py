import pytest

from storage.database import Database
from tests.support.api import Api
from tests.support.receiver import Receiver
from tests.support.talking import Talk

SETTINGS = "sends_per_second: 1000\ngroups:\n  regulars: {}\n"
FLOWS = {
    "flows/rain.yaml": """
flow: rain
outside_events: {rain.expected: [booking, reason]}
starts: {event: rain.expected}
sends: notice
steps:
  tell:
    say: "{{ reason }} is coming for {{ booking.title }} {{ booking.reference }}."
""",
    "flows/parcel.yaml": """
flow: parcel
outside_events: {parcel.sent: [eta], parcel.arrived: [door]}
starts: {event: parcel.sent}
sends: service
steps:
  tell:
    say: Your mat comes {{ eta }}.
    wait: 1 day
    on:
      parcel.arrived:
        say: It is at the {{ door }} door.
""",
    "flows/sale.yaml": """
flow: sale
outside_events: {sale.begun: []}
starts: {event: sale.begun}
sends: marketing
steps:
  tell:
    say: Mats are half price.
""",
    "flows/member.yaml": """
flow: member
starts: {keyword: member}
steps:
  ask:
    ask: Send a photo of your card.
    expect: photo
    save: card
    go: check
  check:
    do: call_endpoint
    with: {endpoint: front_door, send: "card, client.marketing", within: 15 seconds}
    outcomes:
      no: {say: "Sorry: {{ answer.text }}."}
      timed_out: {say: No word yet.}
      failed: {say: The door is down.}
    say: Welcome. Visits left {{ answer.values.visits + 0 }}, until {{ answer.values.ends }}.
""",
}


@pytest.fixture
def open_api(workspace, tmp_path):
    """On SQLite, unless it is given a database."""
    own = Database(f"sqlite:///{tmp_path / 'api.db'}", durable=False)

    def start(settings="", files=None, database=own):
        return Api(Talk(workspace(SETTINGS + settings, FLOWS | (files or {})), database))

    yield start
    own.close()


@pytest.fixture
def api(open_api):
    return open_api()


@pytest.fixture
def api_on_each_database(each_database, open_api, database):
    return open_api(database=database)


@pytest.fixture
def receiver():
    with Receiver() as server:
        yield server
