"""Drafts of flows: whose they are, how they meet other edits, and what the pages refuse."""

import html
import re

import pytest

from bot.web.console.flows.diagram import diagram_of
from bot.workspace import editing
from bot.workspace.dialogue_files import read_sources
from bot.workspace.folder import SHIPPED_ROOT, extras, shipped_dialogue_files
from bot.workspace.graph import graph_of
from bot.workspace.publishing import Edit
from tests.support.console import words_of

THANKS = (SHIPPED_ROOT / "flows" / "thanks.yaml").read_text(encoding="utf-8")
EDITOR, DRAFT = "/console/flows/edit/thanks", "/console/flows/draft"


def publish_files(site, files):
    business = site.tenant.business.id
    published = editing.files_of(site.runtime, business, site.tenant.version) | files
    editing.publish(
        site.runtime, business, {name: text for name, text in published.items() if text}, Edit(author="Otto")
    )


def fields_of(response):
    """What a browser would send."""
    hidden = re.findall(r'<input type="hidden" name="([^"]+)" value="([^"]*)"', response.text)
    areas = re.findall(r'(?s)<textarea[^>]* name="([^"]+)"[^>]*>\n(.*?)</textarea>', response.text)
    return {name: html.unescape(value).replace("\n", "\r\n") for name, value in hidden + areas}


def edit(client, old, new, opened=None, path=EDITOR):
    fields = fields_of(opened or client.get(path))
    name = next(name for name, value in fields.items() if old in value)
    return client.submit(path, **fields | {name: fields[name].replace(old, new)})


def publish(client, opened=None):
    reviewed = fields_of(opened or client.get(DRAFT)).get("reviewed", "")
    return client.submit(f"{DRAFT}/publish", reviewed=reviewed)


def test_a_draft_is_its_authors_alone_until_it_is_published(site_on_each_database):
    site = site_on_each_database
    olive, otto = site.client(), site.client(name="Otto")
    edit(olive, "You're welcome!", "<b>Sure</b>")

    assert "&lt;b&gt;Sure" in olive.get(EDITOR).text
    assert "<b>Sure" not in olive.get(EDITOR).text + olive.get(DRAFT).text
    assert "Sure" not in otto.read(EDITOR)
    site.play("ana> thanks\nana< You're welcome!")
    assert "Version 2 is live" in publish(olive).text
    site.play("ben> thanks\nben< <b>Sure</b>")
    assert "no unpublished changes" in olive.read(DRAFT)


def test_saving_a_shipped_flow_unchanged_does_not_copy_it(site):
    client = site.client()
    opened = client.get(EDITOR)
    publish_files(site, {"flows/gift.yaml": "flow: gift\nstarts: {keyword: gift}\nsteps: {one: {say: Hi}}\n"})
    edit(client, "welcome", "welcome", opened)
    assert "no unpublished changes" in client.read(DRAFT)


def test_edits_to_different_lines_are_both_kept(site):
    olive, otto = site.client(), site.client(name="Otto")
    opened = olive.get(EDITOR)
    edit(otto, "about: ", "about: Otto's. ")
    publish(otto)

    assert "keeps both" in edit(olive, "You're welcome!", "Sure.", opened).text
    publish(olive)
    assert "Otto's" in site.tenant.dialogue.flows["thanks"].about
    site.play("ana> thanks\nana< Sure.")


def test_a_conflict_cannot_be_published_until_it_is_settled_against_the_latest_version(site):
    client = site.client()
    edit(client, "You're welcome!", "Mine.")
    before = client.get(DRAFT)
    publish_files(site, {"flows/thanks.yaml": THANKS.replace("You're welcome!", "Second.")})
    assert "has changed since you opened" in publish(client, before).text
    assert all(words in client.read(DRAFT) for words in ("Conflict", "Second.", "Mine."))

    publish_files(site, {"flows/thanks.yaml": THANKS.replace("You're welcome!", "Third.")})
    assert "Conflict" in client.submit(f"{DRAFT}/keep", file="flows/thanks.yaml", settles=2).text
    client.submit(f"{DRAFT}/keep", file="flows/thanks.yaml", settles=3)
    publish(client)
    site.play("ana> thanks\nana< Mine.")


def test_a_second_page_of_the_same_person_does_not_overwrite_the_first(site):
    client = site.client()
    second = client.get(EDITOR)
    edit(client, "You're welcome!", "First.")
    refused = edit(client, "You're welcome!", "Second.", second)

    assert (refused.status_code, "Second." in fields_of(refused)["text"]) == (409, True)
    assert "First." in words_of(refused)
    assert "First." in client.read(DRAFT)
    client.submit(EDITOR, **fields_of(refused))
    assert "Second." in client.read(DRAFT)


def test_an_edit_outlives_the_removal_of_its_flow(open_site):
    site = open_site(files={"flows/gift.yaml": "flow: gift\nstarts: {keyword: gift}\nsteps: {one: {say: Hi}}\n"})
    olive, otto, path = site.client(), site.client(name="Otto"), "/console/flows/edit/gift"
    opened = olive.get(path)
    otto.submit(f"{path}/remove")
    publish(otto)
    assert "gift" not in site.tenant.dialogue.flows

    saved = edit(olive, "say: Hi", "say: Hello", opened, path)
    assert ("changed the same lines" in saved.text, "say: Hello" in fields_of(saved)["text"]) == (True, True)


@pytest.mark.parametrize("text", ["", "flow: [", "- a", "flow: thanks\nsteps: {a: a}", "#" * 200_000], ids=len)
def test_a_faulty_draft_is_kept_but_not_tried_or_published(site, text):
    client = site.client()
    saved = client.submit(EDITOR, text=text, based_on=1, say="thanks")

    assert (fields_of(client.get(EDITOR))["text"].replace("\r", ""), "Mend the faults" in saved.text) == (text, True)
    assert "Fault" in client.read(DRAFT)
    assert "In your draft" in client.read("/console/flows/")
    assert "has a fault" in client.read(f"{EDITOR}/translations")
    assert (publish(client).status_code, site.tenant.version) == (422, 1)
    client.submit(f"{DRAFT}/discard", file="flows/thanks.yaml")
    assert "As shipped" in client.read(EDITOR)


@pytest.mark.parametrize(("name", "reason"), [("booking", "already"), ("!!", "short name"), ("9 lives", "short name")])
def test_a_new_flow_needs_a_name_of_its_own(site, name, reason):
    assert reason in words_of(site.client().submit("/console/flows/new", new_name=name))


def test_a_trial_moves_the_clock_within_limits_and_works_with_no_script(site):
    client, fields = site.client(), {"text": THANKS, "based_on": 1}
    tried = client.submit(EDITOR, **fields, typed=["yoga tomorrow 6pm"], wait="wait 10 minutes")
    assert "has been released" in words_of(tried)
    assert "60 days" in words_of(client.submit(EDITOR, **fields, say="wait 500 weeks"))
    assert site.events("message.received") == []


def test_a_trial_writes_nothing_to_the_servers_log(site, caplog):
    site.client().submit(EDITOR, text=THANKS, based_on=1, say="I want to talk to a person")
    assert caplog.text == ""
    site.play("ana> I want to talk to a person")
    assert "For staff" in caplog.text


def test_a_teams_trial_is_among_slack_users(open_site):
    client = open_site(folder=SHIPPED_ROOT / "flows" / "starters" / "team").client()
    path = "/console/flows/edit/find_time"
    tried = client.submit(path, **fields_of(client.get(path)) | {"say": "30 min with @ben @cy next week"})
    assert "find_time:" in words_of(tried)


class TestTranslations:
    PATH = "/console/flows/edit/cancel_booking/translations?language=en"

    def test_two_people_reword_different_sentences(self, site):
        olive, otto = site.client(), site.client(name="Otto")
        edit(olive, "You have no upcoming bookings.", "Nothing is coming up.", path=self.PATH)
        edit(otto, "I can't find that booking.", "Which was that?", path=self.PATH)
        publish(otto)
        assert "Version 3 is live" in publish(olive).text
        assert "Which was that?" in olive.read(self.PATH)
        site.play("ana> cancel my class\nana< Nothing is coming up.")

    def test_the_same_sentence_is_replaced_only_knowingly(self, site):
        olive, otto = site.client(), site.client(name="Otto")
        opened = olive.get(self.PATH)
        edit(otto, "I can't find that booking.", "Which was that?", path=self.PATH)
        edit(otto, "You have no upcoming bookings.", "None.", path=self.PATH)
        publish(otto)

        refused = edit(olive, "I can't find that booking.", "Hm?", opened, self.PATH)
        assert "has just been put as “Which was that?”" in words_of(refused)
        olive.submit(self.PATH, **fields_of(refused))
        assert {"Hm?", "None."} <= set(fields_of(olive.get(self.PATH)).values())

    def test_a_mistake_keeps_what_was_typed(self, site):
        client = site.client()
        refused = edit(client, "I can't find that booking.", "No {{ boking }}", path=self.PATH)
        assert "Did you mean 'booking'?" in words_of(refused)
        assert "No {{ boking }}" in fields_of(refused).values()
        assert "no unpublished changes" in client.read(DRAFT)


def test_every_shipped_flow_is_drawn_with_every_step_and_every_way_between_steps():
    for source in read_sources(shipped_dialogue_files(extras())).values():
        graph = graph_of(source)
        drawn, step_of = diagram_of(graph), {box.id: box.step for box in graph.boxes}
        ways = {
            (step_of[arrow.source], arrow.target) for arrow in graph.arrows[1:] if step_of[arrow.target] == arrow.target
        }

        assert [card.step for card in drawn.cards[1:]] == list(source.document.data["steps"])
        assert ways <= {(card.step, row.goes_to) for card in drawn.cards for row in card.rows}
        assert {target for _, target in ways} <= {rail.step for rail in drawn.rails}
