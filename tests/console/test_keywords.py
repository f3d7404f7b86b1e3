"""No word is given a new meaning in silence, by any way in."""

import pytest

from tests.console.test_flows import EDITOR, THANKS, edit
from tests.support.console import words_of
from tests.support.workspaces import BUSINESS
from tests.workspace.test_warnings import warnings

MISSED = "/console/insights/missed"
GIFT = {"flows/gift.yaml": "flow: gift\nstarts:\n  keyword: gift  # On the poster\nsteps: {one: {say: A fine gift}}\n"}
MEANINGS = {
    "yes": "means yes",
    "tomorrow": "means a day or a time",
    "boxing": "asks to book Boxing",
    "parking": "gets the answer on parking",
    "gift": "starts the flow 'gift'",
    "price": "is understood as 'price'",
}


def test_a_word_that_means_something_cannot_be_taught_or_name_a_flow(open_site):
    site = open_site(files=GIFT)
    owner = site.client()
    for word, meaning in MEANINGS.items():
        taught = owner.submit(MISSED, keyword=word, meaning="services yoga")
        assert (taught.status_code, f"“{word}” already {meaning}" in words_of(taught)) == (422, True)
        named = owner.submit("/console/flows/new", new_name=word)
        assert named.status_code == 422 and f'value="{word}"' in named.text
    assert site.tenant.version == 1 and "no unpublished changes" in owner.read("/console/flows/draft")


def test_settings_refuse_an_everyday_word_but_not_a_phrase_that_holds_one(site):
    owner = site.client()
    answer = owner.submit("/console/settings/answer", keywords="sauna, tomorrow", **{"say-en": "No"})
    service = owner.submit(
        "/console/settings/service", keywords="yes", length="1 hour", price="5", **{"name-en": "Tea"}
    )
    assert "“tomorrow” already means a day" in words_of(answer) and "“yes” already means yes" in words_of(service)
    owner.submit("/console/settings/answer", keywords="sunday roast, no shows, refund", **{"say-en": "No"})
    assert site.tenant.version == 2


def test_a_missed_word_can_start_the_owners_own_flow(open_site):
    site = open_site(files=GIFT)
    site.play("ana> voucher?")
    owner = site.client()
    assert "Your flow gift" in owner.read(MISSED)

    taught = words_of(owner.submit(MISSED, group="voucher", keyword="voucher", meaning="flows gift"))
    assert "A text of just “voucher” now starts gift" in taught and "No text was missed" in taught
    site.play("ben> Voucher!\nben< A fine gift\ncal> gift\ncal< A fine gift")
    assert "# On the poster" in owner.read("/console/flows/edit/gift")


def test_the_editor_warns_of_a_keyword_that_takes_a_word_over(site):
    assert "starts:\n" in THANKS
    page = edit(site.client(), "starts:", "starts:\n  keyword: [boxing, thanks]", path=EDITOR)
    assert "'boxing' already asks to book Boxing" in words_of(page) and 'class="doubtful"' in page.text
    assert "'thanks' already" not in words_of(page)


@pytest.mark.parametrize("word", ["yes", "tomorrow", "gift"])
def test_the_check_warns_of_such_a_keyword_in_the_settings(workspace, word):
    folder = workspace(files=GIFT | {"business.yaml": BUSINESS.replace("[parking, park]", f"[parking, {word}]")})
    assert [each for each in warnings(folder) if each.startswith(f"business.yaml:33: '{word}' also {MEANINGS[word]}")]
