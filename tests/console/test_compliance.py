import json

import pytest

from bot.features.clients import staff_clients
from storage import erasure
from tests.support.console import words_of

ANA = "ana> yoga tomorrow 6pm\nana> y\nana> Ana Quill"


def exported(client, **fields):
    with client.submit("/console/compliance/export", format="jsonl", **fields) as response:
        assert response.status_code == 200, words_of(response)
        return response.headers["Content-Disposition"], [json.loads(line) for line in response.text.splitlines()]


def test_an_export_keeps_to_the_words_on_the_form_and_a_masked_one_does_not_repeat_them(site):
    site.play(f"{ANA}\nben> parking?")
    cora = site.client("compliance")

    name, rows = exported(cora, words="PARK", texts="yes")
    assert "records-everyone-with-texts-2027-03-10.jsonl" in name
    assert [row["text"][:8] for row in rows] == ["parking?", "Park in "]
    assert exported(cora, words="Quill")[1] == []
    with cora.submit("/console/compliance/export", format="html", words="Quill") as transcript:
        assert "Only the texts that hold the words" in transcript.text and "Quill" not in transcript.text
    assert "Quill" not in str(exported(cora, event="export.made")[1])


def test_a_whole_name_picks_one_person_and_anything_less_asks_who(site):
    site.play(f"{ANA}\nben> parking?")
    cora = site.client("compliance")
    assert {row["contact_id"] for row in exported(cora, contact="ana quill")[1]} == {site.contact("ana").id}
    assert [each["by"] for each in site.events("transcript.viewed")] == ["Cora"]

    staff_clients.add_client(site.runtime, site.tenant, "212 555 0188", "Ana Quill")
    for typed in ("qui", "Ana Quill"):
        refused = cora.submit("/console/compliance/export", format="csv", contact=typed)
        assert refused.status_code == 422 and "Choose below" in words_of(refused) and "555-0188" in words_of(refused)
        assert '<option value="csv" selected>' in refused.text
    assert len(site.events("export.made")) == 1


def test_a_masked_files_name_has_no_name_or_address(open_site):
    site = open_site("extras: [team]\n")
    site.play(f"slack samira\nsamira> hi\n{ANA}")
    cora, samira, ana = site.client("compliance"), site.contact("samira"), site.contact("ana")
    assert f"records-contact-{samira.id}-masked-" in exported(cora, contact=samira.address)[0]

    reference = site.bookings("ana")[0].reference
    with cora.submit("/console/compliance/evidence", reference=f"#{reference.lower()}", packet="html") as packet:
        assert f"=evidence-{reference}-ending-{ana.address[-4:]}-masked-" in packet.headers["Content-Disposition"]


def test_a_hold_on_the_whole_business_is_listed_stops_erasure_and_is_lifted(site_on_each_database):
    site = site_on_each_database
    site.play(ANA)
    cora, erase = site.client("compliance"), f"/console/compliance/people/{site.contact('ana').id}/erase"
    assert "needs a reason" in words_of(cora.submit("/console/compliance/holds/", reason=" "))
    assert "The whole business Audit Placed" in words_of(cora.submit("/console/compliance/holds/", reason="Audit"))
    again = cora.submit("/console/compliance/holds/", reason="Another")
    assert "a hold already" in words_of(again) and 'value="Another"' in again.text

    assert "Erase for good" not in cora.read(erase)
    assert "there is a legal hold (Audit)" in words_of(cora.submit(erase, understood="yes"))
    assert "There are no holds" in words_of(cora.submit("/console/compliance/holds/lift", held=""))
    assert "Tick the box" in words_of(cora.submit(erase))
    assert len(site.bookings("ana")) == 1
    assert "They are erased" in words_of(cora.submit(erase, understood="yes"))
    assert [each["by"] for each in site.events("erasure.made")] == ["Cora"]


def test_the_report_of_an_erasure_says_what_was_left_and_can_be_found_again(site, monkeypatch):
    site.play(f"{ANA}\nana> stop\nben> yoga friday 6pm for Ana\nben> y")
    cora, ana = site.client("compliance"), site.contact("ana").id
    with monkeypatch.context() as patch:
        patch.setattr(erasure, "compact", lambda db: False)
        said = words_of(cora.submit(f"/console/compliance/people/{ana}/erase", understood="yes"))
    assert "could not be rewritten" in said and "They are erased" not in said
    assert "could not be rewritten" not in words_of(cora.submit(f"/console/compliance/erasures/{ana}"))

    assert f"Contact {ana}" in cora.read("/console/compliance/people/")
    report = cora.read(f"/console/compliance/erasures/{ana}")
    assert "someone else's: 1" in report and "still blocked" in report and "Bookings cancelled: 1" in report


@pytest.mark.parametrize(
    "name", ["+", "+(1", "***", "[a", "\\", 'A "B" C', "李", "李 小龙", "A,", ", .", "😀 x", "Dr. J."]
)
def test_any_name_can_be_looked_for_exported_and_erased(site, name):
    site.play("ben> yoga friday 6pm for Mia\nben> y")
    cora, contact = site.client("compliance"), staff_clients.add_client(site.runtime, site.tenant, "212 555 0188", name)

    for path, field in (("people/", "q"), ("", "contact")):
        assert cora.get(f"/console/compliance/{path}", query_string={field: name}).status_code == 200
    assert "ending-0188-unmasked" in exported(cora, contact=contact.id, unmasked="yes")[0]
    erase = f"/console/compliance/people/{contact.id}/erase"
    assert "They are erased" in words_of(cora.submit(erase, understood="yes", also_in=[site.contact("ben").id, "x"]))
    assert site.bookings("ben")[0].attendees == ["Mia"]


def test_a_number_is_put_on_the_do_not_contact_list_and_taken_off(site):
    cora, path, number = site.client("compliance"), "/console/compliance/do-not-contact/", site.stage.address_of("ana")
    assert cora.submit(path, address="ana").status_code == 422
    assert f"Latest added ***{number[-4:]}" in words_of(cora.submit(path, address=number[2:]))
    site.play("ana> parking?")
    assert site.sent("ana") == []

    assert "The list is empty" in words_of(cora.submit(path, address=number, remove="yes"))
    assert "not on the list" in words_of(cora.submit(path, address=number, remove="yes"))
    site.play("ana> parking?\nana< Park in the yard")


def test_what_an_erasure_leaves_in_the_console_is_explained(site):
    site.play(f"{ANA}\nben> yoga friday 6pm for Ana Quill\nben> y\nnow 2027-03-12 09:00")
    roster = f"/console/schedule/classes/{site.bookings('ana')[0].class_id}"
    site.client("compliance").submit(f"/console/compliance/people/{site.contact('ana').id}/erase", understood="yes")

    assert "Erased" in site.client().read(roster) and "opted out" not in site.client().read(roster)
    assert "These words have been erased" in site.client().read(f"/console/inbox/{site.contact('ben').id}")
