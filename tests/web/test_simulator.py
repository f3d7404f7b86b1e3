"""The simulator's pages, without a browser."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from datetime import date, datetime, time
from functools import cache

import pytest
from markupsafe import Markup

from bot.features.booking import staff_bookings
from bot.features.booking.arranging import Wanted
from bot.features.clients import staff_clients
from bot.rehearsal.stage import Stage
from bot.web.demo.app import demo_app
from bot.web.demo.simulator import Simulator, opening_moment
from bot.workspace.folder import SHIPPED_ROOT
from bot.workspace.workspace import Workspace
from storage import contacts
from storage.contacts import Contact


@cache
def starter(name):
    return Workspace.read(SHIPPED_ROOT / "flows" / "starters" / name)


def words(response):
    return " ".join(Markup(response.text).striptags().split())


class Demo:
    def __init__(self, workspace, now):
        self.seconds = 0
        moment = datetime.fromisoformat(now).replace(tzinfo=workspace.business.timezone)
        stage = Stage(workspace, opening_moment(workspace.business, moment))
        self.simulator = Simulator(stage, lambda: self.seconds)
        self.app = demo_app(self.simulator)
        self.web = self.app.test_client()

    def post(self, path, client="Ana", **form):
        return self.app.test_client().post(path, query_string={"client": client}, data=form, follow_redirects=True)

    def text(self, text, client="Ana"):
        return words(self.post("/texts", client, text=text))


@pytest.fixture
def demo():
    with ExitStack() as running:

        def start(name="studio", now="2027-03-10 09:30"):
            started = Demo(starter(name), now)
            running.enter_context(closing(started.simulator))
            return started

        yield start


A_WEEK = [f"2027-03-{day:02} 09:30" for day in range(8, 15)]
AWKWARD_MOMENTS = ["2027-03-10 00:30", "2027-03-10 23:59", "2027-12-24 12:00", "2027-12-25 12:00", "2027-12-31 12:00"]


@pytest.mark.parametrize("now", A_WEEK + AWKWARD_MOMENTS)
def test_yoga_tomorrow_can_be_booked_on_any_day(demo, now):
    studio = demo(now=now)
    assert "yoga tmrw 6pm" in words(studio.web.get("/"))
    studio.text("yoga tmrw 6pm")
    assert re.search(r"Booked Yoga · \w+, \w+ \d+, 6:00 PM", studio.text("Y"))


@pytest.mark.parametrize("name", ["studio", "groomer"])
def test_every_suggested_text_is_understood(demo, name):
    business = demo(name)
    suggested = re.findall(r'name="text" value="(.*?)"', business.web.get("/").text)
    assert len(suggested) >= 4
    for text in suggested:
        page = business.text(Markup(text).unescape(), business.simulator.add_client().name)
        assert "Understood" in page
        assert "not_understood" not in page


def test_a_reply_is_shown_with_why_it_was_given(demo):
    page = demo().text("yoga tmrw 6pm")
    assert re.search(r"Understood: book confidence \d+% .*service yoga", page)
    assert "Held Yoga · Thu, Mar 11, 6:00 PM · until 9:40 AM" in page
    assert "Reply flow booking · step confirm" in page
    assert "9:30 AM · 1 segment " in page


def test_each_clause_is_shown_with_what_it_was_for_and_what_became_of_it(demo):
    page = demo().text("Hi! Can I book yoga tomorrow at 6pm? Please tell the teacher I have a bad knee.")
    assert "Can I book yoga tomorrow at 6pm? asks to book · acted on" in page
    assert "I have a bad knee. leaves a note · passed to staff" in page
    assert "Note kept for staff with no booking yet" in page


@pytest.mark.parametrize(
    ("text", "headline"),
    [("Please tell the teacher I have a bad knee", "Passed to staff"), ("blorp fnarg", "Not understood")],
)
def test_a_text_that_asks_nothing_of_the_bot_is_headed_by_what_became_of_it(demo, text, headline):
    assert re.findall("Passed to staff|Not understood|Understood", demo().text(text)) == [headline]


def test_the_clock_runs_with_real_time(demo):
    studio = demo()
    studio.text("yoga tmrw 6pm")
    studio.seconds += 7 * 60
    assert "EXTEND" not in words(studio.web.get("/"))
    studio.seconds += 60
    assert "EXTEND" in words(studio.web.get("/"))


def test_a_message_put_off_overnight_gives_its_reason_and_comes_under_a_new_day(demo):
    studio = demo(now="2027-03-10 22:00")
    studio.text("yoga friday 6pm")
    page = words(studio.post("/clock", wait="1 day"))
    assert "Message put off quiet hours · until Thu, Mar 11, 8:00 AM" in page
    assert re.search(r"Thu, Mar 11 Juniper Studio: .* 8:00 AM · \d segment", page)


def test_messages_are_new_until_that_client_is_looked_at(demo):
    studio = demo()
    studio.text("yoga tmrw 6pm")
    studio.post("/clock", "Ben", wait="5 min")
    assert "Ana (201) 555-0123 2 new" in words(studio.post("/clock", "Ben", wait="5 min"))
    studio.web.get("/?client=Ana")
    assert "2 new" not in words(studio.web.get("/?client=Ben"))


def test_each_added_client_has_a_name_and_a_thread_of_their_own(demo):
    studio = demo()
    studio.text("hello from the first")
    pages = [words(studio.post("/clients")) for _ in range(8)]
    assert len({re.search(r"on ([\w ]+)'s phone", page)[1] for page in pages}) == 8
    assert not any("hello from the first" in page for page in pages)


def test_a_client_whom_staff_add_has_a_phone_that_gets_their_texts_and_can_answer(demo):
    studio = demo()
    stage = studio.simulator.stage
    added = staff_clients.add_client(stage.runtime, stage.tenant, "646 555 0142", "Ana")
    start = stage.tenant.business.moment(date(2027, 3, 11), time(18))
    staff_bookings.book(stage.runtime, stage.tenant, added.id, Wanted(service="yoga", start=start), by="Sam")

    assert "Ana (201) 555-0123 Ben (201) 555-0124 Ana (646) 555-0142 1 new" in words(studio.web.get("/"))
    theirs = words(studio.web.get(f"/?contact={added.id}"))
    assert re.search(r"on Ana's phone, \(646\) 555-0142 .* Juniper Studio: .*Yoga", theirs)
    assert "Understood: my bookings" in studio.text("what have I booked?", added.address)
    assert "what have I booked" not in words(studio.web.get("/?client=Ana"))


def test_every_imported_client_can_be_found_and_no_new_phone_takes_their_number(demo):
    studio = demo()
    stage, numbers = studio.simulator.stage, [f"+12015550{last}" for last in range(125, 185)]
    people = [Contact(f"c{each[1:]}", stage.tenant.business.id, each, "US") for each in numbers]
    stage.runtime.database.write(lambda db: [contacts.add(db, each) for each in people])

    assert "on Cleo's phone, (201) 555-0185" in words(studio.post("/clients"))
    assert "23 more" in words(studio.web.get("/"))
    assert "Clients (201) 555-0125 New phone" in words(studio.web.get("/?q=555-0125"))


def test_a_thread_is_handed_back_from_staff_once(demo):
    studio = demo()
    assert "Hand back" in studio.text("person")
    assert "Staff were told" in studio.text("yoga tmrw 6pm")
    studio.post("/hand-back")
    page = words(studio.post("/hand-back"))
    assert page.count("Back with the bot") == 1
    assert "Hand back" not in page
    assert "Reply Y" in studio.text("yoga tmrw 6pm")


def test_texts_sent_at_once_are_each_answered_once(demo):
    studio = demo()
    names = [studio.simulator.add_client().name for _ in range(8)]
    with ThreadPoolExecutor(8) as pool:
        pages = list(pool.map(lambda name: studio.text("parking?", name), names))
    assert [page.count("free parking") for page in pages] == [1] * 8


def test_a_clients_text_is_never_markup_or_a_link(demo):
    response = demo().post("/texts", text='<script>alert(1)</script> {{ 7 * 7 }} https://a.example/"x')
    assert "&lt;script&gt;alert(1)&lt;/script&gt; {{ 7 * 7 }}" in response.text
    assert "<script>" not in response.text
    assert 'href="https://a.example' not in response.text
    assert "default-src 'none'" in response.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("path", "form", "status"),
    [
        ("/texts", {}, 200),
        ("/texts", {"text": "  "}, 200),
        ("/texts", {"text": "x" * 4001}, 413),
        ("/clock", {"wait": "1000 years"}, 400),
        ("/twilio/messages", {"Body": "hi"}, 404),
    ],
)
def test_bad_input_changes_nothing(demo, path, form, status):
    studio = demo()
    before = studio.web.get("/").text
    assert studio.post(path, **form).status_code == status
    assert studio.web.get("/").text == before


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "other.example"}, 400),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://localhost"}, 303),
        ({"Origin": "null", "Sec-Fetch-Site": "same-origin"}, 303),
    ],
)
def test_only_its_own_page_may_post(demo, headers, status):
    studio = demo()
    assert studio.web.post("/texts", data={"text": "good morning"}, headers=headers).status_code == status
    assert ("good morning" in studio.web.get("/").text) == (status == 303)


@pytest.mark.parametrize("path", ["/", "/healthz", "/demo/simulator.js"])
def test_it_answers_only_to_loopback_names(demo, path):
    web = demo().web
    assert web.get(path, headers={"Host": "127.0.0.1:8000"}).status_code == 200
    assert web.get(path, headers={"Host": "localhost.other.example"}).status_code == 400
