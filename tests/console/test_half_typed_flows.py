"""The editor saves as the owner types, so it meets every flow half written.

A sample of the places where typing can pause is tried. With PAUSES set to a number, that many are.
"""

import os
from random import Random

import pytest

from bot.workspace import drafts
from bot.workspace.folder import extras, shipped_dialogue_files
from tests.console.test_flows import DRAFT, EDITOR, THANKS, fields_of
from tests.support.console import words_of

FLOWS = {file: text for file, text in shipped_dialogue_files(extras()).items() if file.endswith(".yaml")}


def half_typed(text, at):
    """Typed as far as there, and the same in a line whose later lines are written already."""
    return text[:at], text[:at] + "".join(text[at:].partition("\n")[1:])


def save(client, opened, text):
    fields = fields_of(opened) | {"text": text, "csrf_token": client.csrf_token}
    return client.post(EDITOR, data=fields, headers={"X-Background": "1"})


def test_a_shipped_flow_can_be_saved_and_reopened_wherever_the_typing_pauses(site):
    places = [(text, at) for text in FLOWS.values() for at in range(len(text))]
    # Half of them are inside a placeholder or a condition, where the most can go wrong.
    inside = [(text, at) for text, at in places if text.rfind("{", 0, at) > text.rfind("\n", 0, at)]
    chance, half, client = Random(1), int(os.environ.get("PAUSES", 40)) // 2, site.client()
    page = client.get(EDITOR)
    for text, at in [*chance.sample(places, half), *chance.sample(inside, min(half, len(inside)))]:
        for typed in half_typed(text, at):
            page, reopened = save(client, page, typed), client.get(EDITOR)
            assert (page.status_code, reopened.status_code) == (200, 200), typed
            assert fields_of(reopened)["text"].split() == typed.split()
            assert drafts.UNCHECKED not in words_of(reopened), typed


@pytest.mark.parametrize("part", ["say: It is {{ amount }", "if: amount = 25", "say: '{% if now %} Hi'", "say: Hi {{ "])
def test_a_line_that_cannot_be_read_is_marked_and_the_flow_is_still_drawn(site, part):
    client = site.client()
    then = "\n    then: end" if part.startswith("if") else ""
    save(client, client.get(EDITOR), f"flow: thanks\nsteps:\n  one:\n    {part}{then}\n")
    reopened = client.get(EDITOR)

    assert '<div id="L4" class="faulty">' in reopened.text
    assert 'data-step="one"' in reopened.text
    assert "line 4 : this cannot be read" in client.read(DRAFT)


def test_a_draft_that_breaks_the_check_can_still_be_opened_but_not_published(site, monkeypatch, caplog):
    client = site.client()
    opened = client.get(EDITOR)
    monkeypatch.setattr(drafts, "review", lambda *_: 1 / 0)
    save(client, opened, THANKS.replace("welcome", "ever so welcome"))

    for path in (EDITOR, DRAFT):
        assert drafts.UNCHECKED in client.read(path)
    assert f'action="{DRAFT}/publish"' not in client.get(DRAFT).text
    assert "ZeroDivisionError" in caplog.text


def test_a_slip_in_one_language_is_marked_on_that_line_in_plain_words(site):
    client = site.client()
    text = "flow: thanks\nsteps:\n  one:\n    say:\n      en: Hi\n      es: Hola {% if client.name %}tú\n"
    save(client, client.get(EDITOR), text)
    assert "line 6 : this cannot be read (Unexpected end of template)" in client.read(DRAFT)
