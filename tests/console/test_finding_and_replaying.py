"""Finding a flow, and replaying a draft a part at a time."""

from bot.workspace.folder import SHIPPED_ROOT
from tests.support.console import hidden_fields, words_of

THANKS = (SHIPPED_ROOT / "flows" / "thanks.yaml").read_text(encoding="utf-8")
REPLAY = "/console/flows/draft/replay"


def test_a_flow_is_found_by_what_it_says(site):
    owner = site.client()
    found = owner.read("/console/flows/?q=YOU’RE+welcome")
    assert "thanks" in found and "cancel_booking" not in found
    assert "No flow has those words" in owner.read("/console/flows/?q=quillfeather")


def test_a_replay_that_runs_out_of_time_goes_on_from_where_it_stopped(site, monkeypatch):
    monkeypatch.setattr("bot.web.console.flows.publishing.REPLAY_SECONDS", 0)
    site.play("ana> hi\nben> thanks")
    owner = site.client()
    owner.submit("/console/flows/edit/thanks", text=THANKS.replace("You're welcome!", "Sure"), based_on=1)

    first = owner.submit(REPLAY)
    assert "no difference" in words_of(first) and "Not yet replayed: 1 more thread" in words_of(first)
    rest = words_of(owner.submit(REPLAY, **hidden_fields(first, REPLAY)))
    assert "1 would differ" in rest and "Not yet replayed" not in rest


def test_the_compliance_page_still_opens_and_verifies_when_an_entry_is_unreadable(site):
    site.play("ana> hi")
    site.runtime.database.write(lambda db: db.exec_driver_sql("UPDATE ledger SET body = 'junk' WHERE id = 2"))
    cora = site.client("compliance")
    assert "An entry cannot be read" in cora.read("/console/compliance/")
    assert "entry 2 was changed" in cora.submit("/console/compliance/verify").text
