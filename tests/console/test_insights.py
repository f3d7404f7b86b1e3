import re
from random import Random

import pytest

from bot.engine import direct
from bot.engine.inputs import Act
from bot.features.booking import staff_bookings
from bot.features.booking.arranging import Wanted
from bot.features.booking.attendance import mark_attendance
from bot.features.insights import counting, measures, misses
from bot.features.insights import counting as chore
from bot.features.insights.experiments import Comparison, Rate
from bot.features.insights.report import Report
from bot.features.records.erasure import erase
from bot.workspace.folder import SHIPPED_ROOT
from storage import bookings, insights
from tests.support.workspaces import BUSINESS

A_DAY = """
    ana> yoga tomorrow 6pm
    wait 3 minutes
    ana> y
    ana> Ana
    ana> move my yoga to friday 6pm
    ana> y
    ben> hola, quiero reservar yoga mañana a las 6pm por favor
    ben> no
    whatsapp cal
    cal> boxng friday
    cal> y
    cal> Cal
    dee> boxing friday
    dee> w
    wait 1 minute
    cal> cancel my boxing
    cal> y
    dee> y
    eve> spin tomorrow
    wait 1 hour
    eve> 1
    eve> y
    fay> where can I park?
"""
GREETING = "flow: wave\nstarts: {keyword: wave}\nsteps: {greet: {say: Hello, variants: {warm: Hello friend}}}\n"


def report_of(site, days=30):
    counting.count_all(site.runtime.database, site.tenant)
    with site.runtime.database.read() as db:
        return Report(db, site.tenant.business, site.tenant.business.local(site.stage.now).date(), days)


def act(site, name, work):
    site.runtime.turn_for(site.tenant, site.contact(name).id, Act(work))
    site.play("wait 0")


@pytest.mark.parametrize("batch", [3, 600])
def test_requests_are_followed_to_their_end_however_the_ledger_is_batched(open_site, database, monkeypatch, batch):
    monkeypatch.setattr(counting, "_BATCH", batch)
    site = open_site("languages: [en, es]\nsms_price: 0.5\n", database=database)
    site.play(A_DAY)
    report = report_of(site)

    assert report.funnel == (5, 4, 3)
    assert report.funnels("keyword") == {"yoga": (2, 2, 1), "boxing": (2, 1, 1), "spin": (1, 1, 1)}
    assert report.funnels("source") == {"sms": (4, 3, 2), "whatsapp": (1, 1, 1)}
    assert report.funnels("language") == {"en": (4, 3, 3), "es": (1, 1, 0)}
    assert (report.waits, report.usual_wait) == ([1, 0, 1, 0, 1, 0], 2)
    assert [
        (each.won, each.worth[0].minor) for each in map(report.recovered, (measures.REFILLS, measures.RESCUES))
    ] == [(1, 2500), (1, 1850)]
    by_sms = [
        each for each in site.events("message.received") + site.events("message.sent") if each["channel"] == "sms"
    ]
    segments = sum(each.get("segments", 1) for each in by_sms)
    assert sum(report.segments_over_time.values()) == sum(report_of(site, 90).segments_over_time.values()) == segments
    assert f"${segments / 2:g}" in site.client().read("/console/insights/")

    assert report_of(site).totals == report.totals
    site.play("wait 8 days")
    assert report_of(site, 7).funnel == (0, 0, 0)


def test_two_who_count_at_once_count_each_entry_once(site_on_each_database, monkeypatch):
    site, states_of = site_on_each_database, insights.states_of
    site.play("ana> yoga tomorrow 6pm")

    def overtaken(*arguments):
        monkeypatch.undo()
        counting.count_all(site.runtime.database, site.tenant)
        return states_of(*arguments)

    monkeypatch.setattr(insights, "states_of", overtaken)
    assert report_of(site).funnel == (1, 1, 0)


def test_a_corrected_mark_and_a_request_after_marketing(site):
    site.play(
        "ana> yoga tomorrow 6pm\nana> y\nana> Ana\nana> offers\nana> y\n"
        "ben> yoga tomorrow 6pm\nben> y\nwait 2 days\nwait 2 hours"
    )
    for name, came in (("ana", False), ("ben", False), ("ana", True)):
        id = site.bookings(name)[0].id
        act(site, name, lambda turn: mark_attendance(turn, bookings.get(turn.db, id), came, "Kim"))  # noqa: B023
    act(site, "ana", lambda turn: direct.send_text(turn, "Sale", sender="Kim", kind="marketing"))
    site.play("ana> spin thursday")
    report = report_of(site)

    assert report.attendance == {18: [(0, 0)] * 3 + [(1, 2)] + [(0, 0)] * 3}
    assert report.funnels("source")["marketing"].asked == 1


def test_each_client_counts_once_for_their_wording(open_site):
    site = open_site(files={"flows/wave.yaml": GREETING})
    for number in range(12):
        site.play(f"c{number}> wave" + f"\nc{number}> wave" * (number % 3))
    rates = report_of(site).experiments["wave/greet"][measures.REPLIED].rates

    assert (sum(rate.of for rate in rates.values()), sum(rate.among for rate in rates.values())) == (8, 12)
    assert "Too close or too few" in site.client().read("/console/insights/wordings")


def test_a_winner_is_seldom_named_by_chance():
    def winners(*shares):
        chance = Random(7)
        trials = (
            {str(at): Rate(sum(chance.random() < p for _ in range(150)), 150) for at, p in enumerate(shares)}
            for _ in range(400)
        )
        return [winner for rates in trials if (winner := Comparison(rates).winner)]

    assert Rate(81, 263).interval() == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert 8 <= len(winners(0.3, 0.3)) <= 32
    assert winners(0.3, 0.5).count("1") > 350
    assert Comparison({"a": Rate(0, 10), "b": Rate(10, 10)}).winner is None


def test_missed_texts_are_grouped_masked_and_gone_with_their_sender(site_on_each_database):
    site = site_on_each_database
    site.play("ana> sauna??\nben> saunas\ncal> sauna 646 555 0199\ndee> quillfeather")
    owner = site.client()
    assert re.search(r"sauna 3 texts .*sauna \*\*\*.* quillfeather 1 text", owner.read("/console/insights/missed"))

    erase(site.runtime.database, site.tenant, site.contact("dee").id, by="Kim", now=site.stage.now)
    assert "quillfeather" not in owner.read("/console/insights/missed")
    refused = owner.submit("/console/insights/missed", group="sauna", keyword="stop", meaning="services yoga")
    assert (refused.status_code, refused.text.count('value="stop"')) == (422, 1)


def test_a_poster_opens_a_text_that_the_bot_understands(open_site):
    site = open_site("whatsapp: +1 212 555 0101\nkeywords: {après ski: yoga}\n")
    owner = site.client()
    asked = "/console/insights/posters?keyword=apr%C3%A8s+ski"

    assert 'href="sms:+12125550100?&amp;body=APR%C3%88S%20SKI"' in owner.get(asked).text
    assert 'href="https://wa.me/12125550101?text=APR%C3%88S%20SKI"' in owner.get(f"{asked}&by=WhatsApp").text
    assert owner.get("/console/insights/posters/code?keyword=yoga&kind=png").data.startswith(b"\x89PNG")
    assert owner.get("/console/insights/posters/code?keyword=stop").status_code == 404
    site.play("ana> APRÈS SKI")
    assert list(report_of(site).funnels("keyword")) == ["après ski"]


def test_a_poster_can_open_a_queue(open_site):
    site = open_site("extras: [standby_queue]\nqueues: {door: {name: Walk-ins, keywords: [Walkin]}}\n")
    assert "body=WALKIN" in site.client().get("/console/insights/posters?keyword=Walkin").text
    site.play("ana> WALKIN\nana> Ana\nexpect ana queue.joined")


def test_everyday_words_make_a_group_when_several_texts_share_one(site):
    texts = ["gift card?", "do you do gift cards", "sauna", "what then"]
    assert misses.grouped(site.tenant, texts) == [("gift", texts[:2]), ("sauna", ["sauna"]), (None, ["what then"])]


def test_a_teams_insights_are_of_its_meetings(open_site):
    site = open_site(folder=SHIPPED_ROOT / "flows/starters/team")
    site.play("slack ana\nslack ben\nana> 30 min with @ben next week\nana> y\nben> all")
    page = site.client().read("/console/insights/")

    assert re.search("Meetings agreed 1 .* Polls 1 Votes cast: 1 Moved 0 .* Called off 0", page)
    assert not re.search("Seats|No-shows|Posters|SMS", page)


def test_a_request_counts_under_the_first_spelling_of_its_keyword(open_site):
    site = open_site("keywords: {après ski: yoga, apres ski: yoga}\n")
    site.play("ana> apres ski")
    assert list(report_of(site).funnels("keyword")) == ["après ski"]


def test_the_chore_counts_past_a_stretch_of_other_businesses_entries(open_site, database, monkeypatch):
    monkeypatch.setattr(insights, "_LONGEST_STRETCH", 2)
    monkeypatch.setattr(chore, "_REST", 0)
    site = open_site(database=database)
    other = open_site(files={"business.yaml": BUSINESS.replace("555 0100", "555 0111")}, database=database)
    other.play("ana> yoga tomorrow 6pm\nana> y")
    site.play("ben> yoga tomorrow 6pm")
    chore.count_the_ledger(site.runtime, site.tenant)

    with database.read() as db:
        assert Report(db, site.tenant.business, site.stage.now.date(), 7).funnel == (1, 1, 0)


@pytest.mark.parametrize(
    ("texts", "funnel"),
    [
        ("ana> can I book something", (1, 0, 0)),
        ("ana> yoga tomorrow 6pm\nwait 2 minutes", (1, 1, 0)),
        ("ana> yoga friday 6pm\nwait 20 minutes", (1, 1, 0)),
    ],
)
def test_a_booking_that_staff_make_soon_after_a_text_is_not_booked_by_text(site, texts, funnel):
    site.play(texts)
    wanted = Wanted(service="yoga", start=site.class_at("2027-03-11 18:00").start)
    staff_bookings.book(site.runtime, site.tenant, site.contact("ana").id, wanted, by="Sam")

    assert len(site.bookings("ana")) == 1
    assert (report_of(site).funnel, sum(report_of(site).waits)) == (funnel, 0)


def test_a_request_counts_under_a_service_that_is_named_in_its_second_text(site):
    site.play("ana> can I book something")
    assert report_of(site).funnels("keyword") == {"": (1, 0, 0)}
    site.play("ana> yoga\nana> tomorrow 6pm\nana> y")
    assert report_of(site).funnels("keyword") == {"yoga": (1, 1, 1)}


def test_missed_hides_what_it_says_it_hides_and_warns_of_the_rest(site):
    site.play(
        "ana> yoga tomorrow 6pm\nana> y\nana> Zelda\nana> n\nwait 2 days\nana> zelda sauna??\nben> sauna wilhelmina"
    )
    page = site.client().read("/console/insights/missed")
    assert "*** sauna" in page and "sauna wilhelmina" in page
    assert "the name that we have for the sender are hidden" in page and "may name anyone" in page


def test_questions_that_had_no_answer_are_among_the_missed(site):
    site.play("ana> do you sell gift cards\nana< I don't know the answer\nben> I have a bad knee")
    page = site.client().read("/console/insights/missed")
    assert "do you sell gift cards" in page and "knee" not in page
