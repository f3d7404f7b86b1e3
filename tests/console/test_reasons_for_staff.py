"""What a flow fills in for staff reaches the inbox, and nothing that must stay free of a client's words."""

import pytest

from bot.features.records.erasure import erase
from bot.workspace.faults import WorkspaceError
from bot.workspace.workspace import Workspace
from storage import ledger
from tests.support.workspaces import BUSINESS, SCHEDULE

GIFT = """\
flow: gift
starts: {keyword: gift}
steps:
  one:
    ask: Who is it for?
    save: friend
    PART
"""
REASON = "wants a card for {{ friend }}{% if client.name %}, from {{ client.name }}{% endif %}"


@pytest.mark.parametrize("part", ["tell_staff", "hand_over"])
def test_a_reason_is_filled_in_for_the_inbox_alone(open_site, caplog, part):
    site = open_site("alerts: [(212) 555-0177]\n", {"flows/gift.yaml": GIFT.replace("PART", f"{part}: {REASON}")})
    site.play("person kim is 212 555 0177\nana> gift\nana> Quillfeather")
    owner, ana = site.client(), site.contact("ana")

    assert "Wants a card for Quillfeather" in owner.read("/console/inbox/")
    assert "wants a card for Quillfeather" in owner.read(f"/console/inbox/{ana.id}")
    [alert] = site.sent("kim")
    assert "wants a card for ..." in alert and "wants a card for ..." in caplog.text
    assert "Quillfeather" not in alert + caplog.text
    for query in ("", "?texts=yes"):
        masked = owner.read(f"/console/compliance/{query}")
        assert "wants a card for ..." in masked and "Quillfeather" not in masked

    erase(site.runtime.database, site.tenant, ana.id, by="Kim", now=site.stage.now)
    with site.runtime.database.read() as db:
        assert not [entry for entry in ledger.read(db) if "Quillfeather" in f"{entry.body}{entry.details}"]


@pytest.mark.parametrize(
    ("part", "fault"),
    [
        ("tell_staff: for {{ freind }}", "Did you mean 'friend'"),
        ("hand_over: for {{ friend }", "this cannot be read"),
        ("tell_staff: about {{ booking.when }}", "nothing in this flow provides 'booking'"),
    ],
)
def test_a_faulty_reason_is_refused_but_one_that_is_published_still_tells_staff(site, part, fault):
    files = {"business.yaml": BUSINESS, "schedule.csv": SCHEDULE, "flows/gift.yaml": GIFT.replace("PART", part)}
    with pytest.raises(WorkspaceError, match=f"gift.yaml:7: .*{fault}"):
        Workspace.from_own(files)

    site.stage.republish(Workspace.upgraded(files))
    site.play("ana> gift\nana> Zelda")
    assert site.contact("ana").needs_person
