"""The settings forms, posted as a browser would post them."""

from html.parser import HTMLParser
from io import BytesIO

import pytest

from bot.web.console.settings.fields import WEEKDAYS
from bot.workspace import editing, keywords
from bot.workspace.folder import SHIPPED_ROOT
from tests.support.console import words_of
from tests.support.workspaces import BUSINESS, SCHEDULE

YOGA, SPIN = "/console/settings/service?id=yoga", "/console/settings/class?line=5&version=1"


class Form(HTMLParser):
    """The form of a page that has a field of some name, with the values that the page gave it."""

    def __init__(self, client, page, having):
        super().__init__()
        self._client, self._forms, self._area = client, [], None
        self.feed((client.get(page) if isinstance(page, str) else page).text)
        self.action, self.values = next(form for form in self._forms if having in form[1])

    def handle_starttag(self, tag, pairs):
        given = dict(pairs)
        if tag == "form":
            self._forms.append((given.get("action"), {}))
        elif tag in ("select", "textarea"):
            self._named, self._area = given["name"], tag == "textarea"
        elif tag == "option" and "selected" in given:
            self._forms[-1][1][self._named] = given["value"]
        elif tag == "input" and (given["type"] != "checkbox" or "checked" in given):
            self._forms[-1][1].setdefault(given["name"], []).append(given["value"])

    def handle_data(self, text):
        if self._area:
            self._forms[-1][1][self._named], self._area = text[1:].replace("\n", "\r\n"), False

    def send(self, **typed):
        return self._client.post(self.action, data=self.values | typed, follow_redirects=True)


def files(site):
    return editing.latest(site.runtime, site.tenant.business.id)[1]


@pytest.mark.parametrize("starter", ["studio", "groomer", "studio/in/fr"])
def test_saving_any_form_untouched_changes_nothing(open_site, starter):
    site = open_site(folder=SHIPPED_ROOT / "flows/starters" / starter)
    owner, business = site.client(), site.tenant.business
    pages = [f"service?id={id}" for id in business.services] + [f"answer?id={id}" for id in business.answers]
    pages += ["hours", *(f"hours?id={name}" for name in business.staff)]
    pages += [f"class?line={line}" for line in (2, 4, 6) if site.tenant.timetable]
    for page in pages:
        assert "Nothing had changed" in Form(owner, f"/console/settings/{page}", "version").send().text, page


def test_a_save_changes_only_its_own_characters(open_site):
    site = open_site(folder=SHIPPED_ROOT / "flows/starters/groomer")
    before = files(site)["business.yaml"]
    form = Form(site.client(), "/console/settings/service?id=groom", "price")
    assert "version 2" in form.send(buffer="20 minutes", **{"price-1": "95"}).text
    expected = before.replace("buffer: 15 minutes   ", "buffer: 20 minutes   ").replace("price: 90", "price: 95")
    assert files(site)["business.yaml"] == expected
    assert editing.history(site.runtime, site.tenant.business.id)[0].author == "Olive"


@pytest.mark.parametrize(
    ("page", "typed", "reason"),
    [
        (YOGA, {"price": "twenty", "length": "75 minutes"}, "'twenty' is not a clear price"),
        (YOGA, {"keywords": "flow, stop"}, "kept for opting out"),
        (YOGA, {"staff": "Kim"}, "times on the timetable"),
        ("/console/settings/service", {"name-en": "YOGA", "price": "5", "length": "1h"}, "already one called"),
        ("/console/settings/answer?id=parking", {"say-en": "Ask {{ nobody }}"}, "'nobody' is not a known value"),
        ("/console/settings/hours", {"Monday": "9am-5pm", "Tuesday": "9 till late"}, "Tuesday: '9 till late'"),
        (SPIN, {"date": "2027-03-20"}, "but not both"),
        (SPIN, {"location": "=1+1"}, "for a formula"),
        (SPIN, {"capacity": "lots"}, "not a number of seats"),
    ],
)
def test_a_mistake_keeps_what_was_typed(site, page, typed, reason):
    owner = site.client()
    refused = Form(owner, page, "version").send(**typed)
    assert (refused.status_code, reason in words_of(refused), site.tenant.version) == (422, True, 1)
    again = Form(owner, refused, "version").values
    assert {name: "".join(again[name]) for name in typed} == typed


def test_two_edits_to_different_fields_both_stand(site):
    mine, theirs = (Form(site.client(), YOGA, "price") for _ in range(2))
    theirs.send(length="75 minutes")
    mine.send(price="22")
    assert files(site)["business.yaml"] == BUSINESS.replace("60 minutes\n    price: 20", "75 minutes\n    price: 22")


def test_a_clash_is_shown_and_nothing_is_replaced_unseen(site):
    owner = site.client()
    mine, theirs = (Form(owner, YOGA, "price") for _ in range(2))
    theirs.send(price="21", length="75 minutes")
    clash = mine.send(price="22")
    assert "It is now 21 Yours 22" in words_of(clash)
    Form(owner, YOGA, "price").send(price="23")
    clash = Form(owner, clash, "seen").send()
    assert "It is now 23 Yours 22" in words_of(clash)
    Form(owner, clash, "seen").send()
    assert "75 minutes\n    price: 22" in files(site)["business.yaml"]


def test_an_edit_to_what_was_removed_meanwhile_can_bring_it_back_whole(site):
    owner = site.client()
    mine = Form(owner, "/console/settings/answer?id=parking", "keywords")
    owner.submit("/console/settings/answer/remove?id=parking")
    Form(owner, mine.send(keywords="car"), "seen").send()
    site.play("ana> where can I leave the car?\nana< Park in the yard")


def test_a_class_is_found_again_when_rows_have_shifted_and_a_clash_is_shown(site):
    owner = site.client()
    first, second = (Form(owner, SPIN, "start") for _ in range(2))
    owner.submit("/console/settings/class/remove?line=3")
    first.send(capacity="5")
    expected = SCHEDULE.replace("yoga,Thursday,19:30,12,Omar,Loft\n", "").replace("12:00,3", "12:00,5")
    assert files(site)["schedule.csv"] == expected
    assert "It is now Thursday, 12:00, 5 seats" in words_of(second.send(start="13:00"))
    assert files(site)["schedule.csv"] == expected


def test_removing_a_service_takes_its_classes_once_its_bookings_are_confirmed(site):
    site.play("ana> spin thursday\nana> y\nana> Ana")
    owner = site.client()
    asked = owner.submit("/console/settings/service/remove?id=spin")
    assert "Ana Spin, Thu, Mar 11, 12:00 PM: the service is removed" in words_of(asked)
    assert "Removed Spin" in Form(owner, asked, "confirmed").send().text
    assert "spin" not in "".join(files(site).values()).lower()
    assert "had to cancel" in site.sent("ana")[-1]


def test_staff_come_and_go(site):
    owner = site.client()
    assert "Nobody else gives Massage" in words_of(owner.submit("/console/settings/staff/remove?id=Kim"))
    owner.submit("/console/settings/staff", name="Temp")
    owner.submit("/console/settings/staff/remove?id=Temp")
    assert files(site)["business.yaml"] == BUSINESS
    owner.submit("/console/settings/staff", name="Zoë O'Neil")
    Form(owner, "/console/settings/service?id=massage", "price").send(staff=["Zoë O'Neil", "Kim"])
    assert site.tenant.business.services["massage"].staff == ("Kim", "Zoë O'Neil")
    owner.submit("/console/settings/staff/remove?id=Kim")
    site.play("ana> massage saturday 10am\nana< with Zoë O'Neil")


def test_dates_that_yaml_splits_at_a_comma_are_removed_whole(open_site):
    site = open_site("closed: [March 20, 2027, December 25]  # Holidays\n")
    site.client().submit("/console/settings/closed/remove", days="March 20, 2027")
    assert files(site)["business.yaml"].endswith("closed: [December 25]  # Holidays\n")


def test_a_keyword_is_added_once(site):
    for word in ("vinyasa", "Vinyasa"):
        keywords.add_keyword(site.runtime, site.tenant.business.id, "services", "yoga", word, author="Olive")
    assert site.tenant.version == 2
    site.play("ana> vinyasa tomorrow 6pm\nexpect ana hold.placed service=yoga")
    with pytest.raises(ValueError, match="kept for opting out"):
        keywords.add_keyword(site.runtime, site.tenant.business.id, "answers", "parking", "stop", author="Olive")


def test_a_schedule_that_is_uploaded_asks_before_it_drops_a_booking(site):
    site.play("ana> spin thursday\nana> y")
    file = BytesIO(b"class,day,time,spots\nyoga,mon,7pm,8\n"), "old.csv"
    asked = site.client().submit("/console/settings/import", file=file, replace="yes", for_real="yes")
    assert ("affects 1 booking" in words_of(asked), site.tenant.version) == (True, 1)


def test_a_team_is_shown_its_own_settings_and_none_of_a_studios(open_site):
    site = open_site(folder=SHIPPED_ROOT / "flows/starters/team")
    owner, before = site.client(), editing.latest(site.runtime, "larkspur")[1]["business.yaml"]
    assert "Timetable" not in owner.read("/console/settings/")
    assert "Nothing had changed" in words_of(Form(owner, "/console/settings/", "buffer").send())
    assert "at least one day" in words_of(
        Form(owner, "/console/settings/", "buffer").send(**dict.fromkeys(WEEKDAYS, ""))
    )
    assert "1 minute to 8 hours" in words_of(Form(owner, "/console/settings/", "buffer").send(length="9 hours"))

    Form(owner, "/console/settings/", "buffer").send(length="45 min")
    assert (
        editing.latest(site.runtime, "larkspur")[1]["business.yaml"].split()
        == before.replace("30 minutes", "45 min").split()
    )
    Form(owner, "/console/settings/", "buffer").send(Friday="", notice="2 days")
    team = site.tenant.business.team
    assert (team.notice.days, [bool(hours) for hours in team.working_hours]) == (2, [True] * 4 + [False] * 3)


def test_a_class_keeps_its_term_through_an_edit_and_can_lose_it(site):
    owner = site.client()
    Form(owner, SPIN, "start").send(**{"from": "2027-04-01", "until": "2027-05-20"})
    assert "from Thu, Apr 1, until Thu, May 20" in owner.read("/console/settings/timetable")
    again = "/console/settings/class?line=5"
    Form(owner, again, "start").send(capacity="5")
    assert "spin,Thursday,12:00,5,Omar,Cellar,2027-04-01,2027-05-20\n" in files(site)["schedule.csv"]
    assert "before it begins" in words_of(Form(owner, again, "start").send(until="2027-03-20"))
    Form(owner, again, "start").send(**{"from": "", "until": ""})
    assert "spin,Thursday,12:00,5,Omar,Cellar,,\n" in files(site)["schedule.csv"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("phone,service,start\n2125550142,spin,04/01/2027 12:00\n", "Choose what 03/04 means"),
        ("phone,service,start\n2125550142,zumba,2027-04-01 12:00\n", "Add it to your services"),
        ("Klient,Komórka\nAna,2125550142\n", "Komórka"),
    ],
)
def test_an_upload_is_refused_in_the_consoles_own_terms(site, text, said):
    shown = words_of(site.client().submit("/console/settings/import", file=(BytesIO(text.encode()), "old.csv")))
    assert said in shown
    assert "--" not in shown and ".yaml" not in shown
