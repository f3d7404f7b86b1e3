import pytest

from bot.features.users import access
from tests.support.console import hidden_fields, words_of
from tests.support.providers import ScriptedChannel

BOOKED = "ana> yoga tomorrow 6pm\nana> y\nana> Ana Quill\n"


def transaction(site, name="ana"):
    return f"/console/inbox/{site.contact(name).id}"


def in_need(client):
    return client.read("/console/inbox/").partition("Recent")[0]


def test_handoffs_come_first_then_whatever_else_needs_a_person_then_the_rest(site_on_each_database):
    site = site_on_each_database
    site.play(f"{BOOKED}ana> STOP\nwait 1 minute\nben> a person please\nwait 1 minute\ncleo> parking?")
    first, _, rest = site.client("staff").read("/console/inbox/").partition("Recent")

    assert first.index("Asked for a person") < first.index("Opted out with booking")
    assert "parking?" in rest and "Ana Quill" not in rest


def test_a_send_that_fails_lands_in_the_inbox(open_site):
    channel = ScriptedChannel()
    channel.fail("refused")
    site = open_site(channel=channel)
    site.play("ana> parking?")
    sam = site.client("staff")
    assert "A message was not delivered: scripted refused" in in_need(sam)
    assert "Failed: scripted refused" in sam.read(transaction(site))


def test_a_reply_takes_the_thread_until_it_is_handed_back(site_on_each_database):
    site = site_on_each_database
    site.play("ana> a person please")
    sam = site.client("staff")

    sam.submit(f"{transaction(site)}/reply", text="Hello,\r\nthis is {{ Sam }}")
    assert (site.sent("ana")[-1], site.events("message.sent")[-1]["sender"]) == ("Hello,\nthis is {{ Sam }}", "Sam")
    assert "Nobody is waiting" in in_need(sam)
    assert "this is {{ Sam }}" in sam.read("/console/inbox/mine")

    site.play("ana> parking?\nana< nothing")
    assert "parking?" in in_need(sam)
    sam.submit(f"{transaction(site)}/done")
    site.play("ana> parking?\nana< Park in the yard")
    assert "Nobody is waiting" in in_need(sam) and "Nobody is waiting" in sam.read("/console/inbox/mine")


@pytest.mark.parametrize(("form", "fields"), [("done", {}), ("reply", {"text": "Bye", "hand_back": ""})])
def test_a_text_that_was_not_yet_on_screen_is_not_handed_back_unread(site, form, fields):
    site.play("ana> a person please")
    owner = site.client()
    shown = hidden_fields(owner.get(transaction(site)), f"{transaction(site)}/{form}")
    site.play("ana> one more thing")

    page = words_of(owner.submit(f"{transaction(site)}/{form}", **shown, **fields))
    assert "has just come in" in page and "one more thing" in page
    assert site.contact("ana").handoff_until


def test_a_reply_to_someone_who_said_stop_is_withheld_and_stays_in_the_form(site):
    site.play("ana> hi\nana> STOP")
    refused = site.client().submit(f"{transaction(site)}/reply", text="Come <back>")

    assert "It was not sent: opted out" in words_of(refused)
    assert "Come &lt;back&gt;</textarea>" in refused.text
    assert site.events("message.withheld")[-1]["sender"] == "Olive"
    assert not [text for text in site.sent("ana") if "Come" in text]


def test_a_reply_in_quiet_hours_is_shown_waiting_and_goes_in_the_morning(site):
    site.play("ana> a person please\nnow 2027-03-10 23:00")
    page = words_of(site.client().submit(f"{transaction(site)}/reply", text="Sorry for the wait"))
    assert "Sorry for the wait" in page and "Waits until Thu, Mar 11, 8:00" in page

    site.play("now 2027-03-11 08:01")
    assert "Sorry for the wait" in site.sent("ana")[-1]


def test_a_handoff_that_nobody_takes_lets_the_bot_go_on_but_stays_in_the_inbox(site):
    site.play("ana> a person please\nwait 13 hours\nana> parking?\nana< Park in the yard")
    assert "Asked for a person" in in_need(site.client())


def test_a_note_is_kept_from_the_client_and_holds_no_card_number(site):
    site.play("ana> hi")
    page = words_of(site.client().submit(f"{transaction(site)}/note", note="Paid with 4242 4242 4242 4242"))
    assert "Paid with [card ending 4242] Note by Olive" in page
    assert len(site.sent("ana")) == 1


def test_a_thread_is_assigned_only_to_someone_with_the_inbox_and_is_freed_when_they_go(site):
    site.play("ana> a person please")
    owner, sam, _ = site.client(), site.client("staff"), site.client("compliance")
    users = {name: access.user_named(site.runtime, site.tenant, name) for name in ("Sam", "Cora")}

    assert owner.submit(f"{transaction(site)}/assign", to=users["Cora"].id).status_code == 422
    assert "Assigned to Sam · by Olive" in words_of(owner.submit(f"{transaction(site)}/assign", to=users["Sam"].id))
    assert "a person please" in sam.read("/console/inbox/mine")
    access.revoke(site.runtime, users["Sam"])
    assert "Sam" not in in_need(owner)


def test_a_long_thread_is_read_a_page_at_a_time(site, monkeypatch):
    monkeypatch.setattr("bot.web.console.threads._ENTRIES_ON_A_PAGE", 2)
    site.play("ana> parking?\nana> where are you")
    owner = site.client()
    assert "parking?" not in owner.read(transaction(site)) and "Earlier messages" in owner.read(transaction(site))
    assert "parking?" in owner.read(f"{transaction(site)}?up_to=2")


def test_an_alerts_link_opens_the_thread(site):
    site.play("ana> a person please")
    assert "a person please" in site.client().read(f"/console/thread/{site.contact('ana').id}")


@pytest.mark.parametrize(
    ("now", "told"), [("2027-03-12 16:00", "within the hour"), ("2027-03-12 18:00", "until Mon, Mar 15, 9:00")]
)
def test_the_answer_is_promised_by_the_hours_of_those_who_are_alerted(open_site, now, told):
    site = open_site("alerts:\n  - to: desk@harbor.example\n    hours: {Mon-Fri: 09:00-17:00}\n", now=now)
    site.play(f"ana> a person please\nana< {told}")
