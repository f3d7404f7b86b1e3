"""Finding a sentence in the console, and rewording it without copying a flow."""

from bot.workspace import editing
from bot.workspace.publishing import Edit
from tests.console.test_flows import edit, fields_of, publish, publish_files
from tests.support.console import words_of

OURS = "# Ours.\nthanks:\n  was: You're welcome!\n  say: Any time!\n"


def published(site):
    return editing.files_of(site.runtime, site.tenant.business.id, site.tenant.version)


def test_a_piece_of_a_phrase_is_found_and_reworded(site):
    client, path = site.client(), "/console/flows/wording?q=reply+y+to+book+n+to+let+it+go"
    assert "Saved in your draft" in edit(client, "Reply Y to book, N", "Say Y to book, N", path=path).text
    publish(client)
    site.play("ana> yoga tomorrow 6pm\nana< Say Y to book, N to let it go")
    assert [file for file in published(site) if file.startswith("flows/")] == []


def test_the_page_with_no_search_no_match_and_a_bad_wording(site):
    client, path = site.client(), "/console/flows/wording?q=you%27re+welcome"
    assert "paste a whole message" in client.read("/console/flows/wording")
    assert "No sentence has those words" in client.read("/console/flows/wording?q=zebras")
    refused = words_of(edit(client, "You're welcome!", "Bye {{ nope }}", path=path))
    assert "'nope' is not a known value" in refused
    assert "Bye {{ nope }}" in refused


def test_an_entry_of_the_file_is_changed_there_removed_and_rolled_back(site):
    client, path = site.client(), "/console/flows/edit/thanks/translations?language=en"
    publish_files(site, {"wording.yaml": OURS})
    edit(client, "Any time!", "Gladly: always.", path=path)
    publish(client)
    assert published(site)["wording.yaml"] == OURS.replace("Any time!", '"Gladly: always."')

    edit(client, "Gladly: always.", "", path=path)
    publish(client)
    assert "You're welcome!" in fields_of(client.get(path)).values()

    editing.roll_back(site.runtime, site.tenant.business.id, 2, Edit())
    site.play("ana> thanks\nana< Any time!")
