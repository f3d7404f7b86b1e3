import re
from dataclasses import replace
from datetime import timedelta
from functools import partial

import pytest

from bot.features.clients import broadcasts, staff_clients
from storage import contacts
from storage.contacts import Contact
from tests.support.console import hidden_fields, words_of

AGREES = "{0}> offers\n{0}> yes\n"


def test_a_client_is_found_however_their_name_or_number_is_typed(site_on_each_database):
    site = site_on_each_database
    for number, name in {"212 555 0142": "José Núñez", "212 555 0177": "Жанна O'Brien"}.items():
        staff_clients.add_client(site.runtime, site.tenant, number, name)
    site.play("ana> yoga tomorrow 6pm\nana> y\nana> Ana Quill")
    sam = site.client("staff")

    def found(typed):
        return re.findall("José|Жанна|Ana Quill", words_of(sam.get("/console/clients/", query_string={"q": typed})))

    assert [found(typed) for typed in ("NUNEZ jose", "josé", "(212) 555-0142", "0142")] == [["José"]] * 4
    assert found("жанна") == found("o’brien") == ["Жанна"]
    assert found(site.bookings("ana")[0].reference.lower()) == ["Ana Quill"]
    assert [found(typed) for typed in ("%", "[x]", "*", "none:", "x\0", "@")] == [[]] * 6


def test_adding_a_known_number_makes_no_second_client(site):
    site.play("ana> yoga tomorrow 6pm\nana> y\nana> Ana Quill")
    sam, number = site.client("staff"), site.stage.address_of("ana")
    taken = sam.submit("/console/clients/", number=f"({number[2:5]}) {number[5:]}", name="Other")
    assert "That number is Ana Quill's, so nobody was added" in words_of(taken) and 'value="Other"' in taken.text
    assert f'/{site.contact("ana").id}">Go on with Ana Quill' in taken.text
    for name in ("", "ana quill"):
        assert "Ana Quill was a client already" in words_of(sam.submit("/console/clients/", number=number, name=name))
    refused = sam.submit("/console/clients/", number="555", name="Bo")
    assert "too short" in words_of(refused) and 'value="Bo"' in refused.text


def test_a_client_who_has_never_texted_is_listed(site_on_each_database):
    site, sam = site_on_each_database, site_on_each_database.client("staff")
    imported = Contact("a1", site.tenant.business.id, "+16465550177", "US", name="Ida Imported")
    site.runtime.database.write(lambda db: contacts.add(db, imported))
    site.play("ana> yoga tomorrow 6pm\nana> y\nana> Ana Quill\nwait 1 minute")
    assert "Bo Lind is added" in words_of(sam.submit("/console/clients/", number="917 555 0142", name="Bo Lind"))
    site.play("wait 1 minute")
    sam.submit("/console/clients/", number="917 555 0143")

    assert re.search(r"\(917\) 555-0143 .* Bo Lind .* Ana Quill .* Ida Imported", sam.read("/console/clients/"))


def test_a_clients_page_has_their_bookings_attendees_answers_language_and_consent(open_site):
    site = open_site("languages: [en, es]\nquestions:\n  injuries:\n    ask: Any injuries?\n")
    site.play("ana> yoga tomorrow 6pm for Zelda\nana> y\nana> Ana Quill\nana> a sore knee\n" + AGREES.format("ana"))
    sam, path = site.client("staff"), f"/console/clients/{site.contact('ana').id}"
    page = sam.read(path)
    assert all(
        words in page for words in ("Thu, Mar 11", "Books for Zelda", "Injuries a sore knee", "Marketing Agreed")
    )

    sam.submit(f"{path}/details", name="Ana Quill-Ray", language="es")
    site.play("ana> yoga friday 7am\nana< Responde")
    assert "Marketing Not agreed" in words_of(sam.submit(f"{path}/no-marketing"))
    assert "Opted out (spoken)" in words_of(sam.submit(f"{path}/opt-out"))
    assert (site.contact("ana").name, site.contact("ana").opted_out) == ("Ana Quill-Ray", True)


def check_then_send(client, path, **fields):
    """Gives the words of the preview, and a function that sends it."""
    preview = client.submit(path, **fields)
    hidden = hidden_fields(preview, path)
    return words_of(preview), lambda **changes: client.submit(path, send="", **hidden, **fields | changes)


@pytest.mark.parametrize("whom", ["roster", "day"])
def test_those_who_are_booked_are_texted_once_after_a_look_at_who_is_left_out(site_on_each_database, whom):
    site = site_on_each_database
    for name, what in {"ana": "yoga tomorrow 6pm", "ben": "yoga tomorrow 6pm", "cleo": "massage tomorrow 10am"}.items():
        site.play(f"{name}> {what}\n{name}> y\n{name}> {name.title()} Quill")
    site.play("ben> STOP\ndev> yoga tomorrow 6pm")
    roster = f"/console/schedule/classes/{site.class_at('2027-03-11 18:00').id}/text"
    path = roster if whom == "roster" else "/console/schedule/text?day=2027-03-11"

    preview, send = check_then_send(site.client("staff"), path, text="Use the side door")
    assert "Left out Opted out Ben Quill" in preview
    assert site.events("broadcast.included") == []
    send()
    send()
    site.play("wait 1 minute")
    reached = [entry["contact"] for entry in site.events("message.sent") if "side door" in entry["text"]]
    assert reached == (["ana"] if whom == "roster" else ["ana", "cleo"])


def test_a_paused_client_is_not_taken_to_be_like_the_rest_of_a_long_list(site_on_each_database, monkeypatch):
    monkeypatch.setattr("bot.features.clients.broadcasts.MOST_JUDGED", 1)
    site = site_on_each_database
    site.play("".join(map(AGREES.format, ("ana", "ben", "dev"))) + "ben> all these texts are a nuisance\nwait 1 hour")
    preview, _ = check_then_send(site.client(), "/console/clients/text", text="Half price", group="everyone")
    assert "It would reach 2 clients" in preview and "Paused, since" in preview


@pytest.mark.parametrize("most_judged", [500, 1])
def test_a_group_is_texted_only_with_marketing_consent(site_on_each_database, monkeypatch, most_judged):
    monkeypatch.setattr("bot.features.clients.broadcasts.MOST_JUDGED", most_judged)
    site = site_on_each_database
    site.play("".join(map(AGREES.format, ("ana", "ben", "dev"))) + "ben> STOP\ncleo> hi\nwait 1 hour")
    sam = site.client("staff")
    sam.read("/console/inbox/")

    preview, send = check_then_send(sam, "/console/clients/text", text="Half price", group="everyone")
    assert "It would reach 2 clients" in preview and "Opted out" in preview and "No marketing consent" in preview
    site.play("dev> STOP")
    send()
    site.play("wait 1 minute")
    assert [(e["contact"], e["kind"]) for e in site.events("message.sent") if "Half" in e["text"]] == [
        ("ana", "marketing")
    ]


def test_a_long_list_is_sorted_just_as_a_short_one(site_on_each_database, monkeypatch):
    site, now = site_on_each_database, site_on_each_database.stage.now + timedelta(hours=3)
    kinds = [
        {},
        {"marketing": False},
        {"opted_out": True},
        {"country": "FR"},
        {"channel": "whatsapp"},
        {"channel": "slack", "marketing": False},
        {"zone": "Asia/Tokyo"},
        {"profile": {"quiet_hours": "12:00-15:00"}},
        {"handoff_until": now + timedelta(hours=1)},
        {"tally": {"unreachable": True}},
        {"tally": {"do_not_contact": True}},
        {"tally": {"has_blocked": True}},
        {"profile": {"same_person": "c10"}},
        {"tally": {"started": ["2027-03-10", "marketing"]}},
        {"tally": {"started": ["2027-03-09", "marketing"]}},
    ]
    for number, kind in enumerate(kinds * 2):
        plain = Contact(f"c{number}", site.tenant.business.id, f"+121255501{number:02}", "US", marketing=True)
        site.runtime.database.write(partial(contacts.add, contact=replace(plain, **kind)))

    def sorted_list():
        with site.runtime.database.read() as db:
            found = broadcasts.group_list(db, site.tenant.business, now, "everyone")
        return sorted(found.reached), found.later, {reason: each.count for reason, each in found.left_out.items()}

    one_by_one = sorted_list()
    monkeypatch.setattr(broadcasts, "MOST_JUDGED", 1)
    assert sorted_list() == one_by_one and len(one_by_one[2]) == 8


def test_a_pasted_list_names_each_line_that_is_no_use_and_a_changed_list_is_checked_again(site):
    site.play(AGREES.format("ana") + AGREES.format("ben"))
    ana, ben = (site.stage.address_of(name) for name in ("ana", "ben"))
    numbers = f"Phone\r\n{ana}\r\n{ana[2:]}; 212 555 0199\r\n"

    preview, send = check_then_send(site.client(), "/console/clients/text", text="Half price", numbers=numbers)
    assert "It would reach 1 client" in preview and "wait" in preview
    assert "Not a number or an address Phone" in preview and "Not a client 212 555 0199" in preview
    assert "It would reach 2 clients" in words_of(send(numbers=f"{ana},{ben}"))
    assert site.events("broadcast.included") == []


def test_a_client_put_in_a_group_is_on_its_list(open_site):
    site = open_site("groups:\n  members: {}\n")
    site.play(AGREES.format("ana") + AGREES.format("ben"))
    sam, path = site.client("staff"), f"/console/clients/{site.contact('ana').id}"
    sam.submit(f"{path}/groups", groups="members")

    assert "reach 1 client" in check_then_send(sam, "/console/clients/text", text="Hi", group="members")[0]
    assert 'value="members" checked' in sam.submit(f"{path}/details", language="xx").text


@pytest.mark.parametrize("passes", ["", "passes:\n  ten: {name: Ten classes, price: 150, credits: 10}\n"])
def test_payments_are_in_the_menu_only_where_money_is_taken(open_site, passes):
    assert ("/console/payments/" in open_site(passes).client("staff").get("/console/clients/").text) == bool(passes)
