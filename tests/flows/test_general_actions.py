"""The general actions, through the manual's own examples."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.engine.texts import Text
from bot.features.records.erasure import erase
from bot.features.records.rows import rows
from bot.features.records.selection import select
from bot.workspace.faults import WorkspaceError
from bot.workspace.folder import SHIPPED_ROOT
from bot.workspace.workspace import Workspace
from tests.support.console import Site, words_of
from tests.support.talking import Talk

_EXAMPLES = re.findall(r"(?s)```yaml\n(flow: (\w+).*?)```", (SHIPPED_ROOT / "docs" / "building.md").read_text())
FLOWS = {f"flows/{name}.yaml": text for text, name in _EXAMPLES}
PEOPLE = """
people: {Kim: +1 212 555 0111, Lee: +1 212 555 0112, Max: +1 212 555 0113}
roles: {teachers: {held_by: [Kim, Lee, Max]}}
groups: {members: }
"""
TEACHERS = "person kim is +1 212 555 0111\nperson lee is +1 212 555 0112\nperson max is +1 212 555 0113\n"
REX = "ana> new pet\nana> Rex\nana> lurcher\nana< I've saved Rex\n"
COVER = f"{TEACHERS}kim> find cover\nkim> the late shift\n"


def edited(file, old, new):
    assert old in FLOWS[f"flows/{file}.yaml"]
    return {f"flows/{file}.yaml": FLOWS[f"flows/{file}.yaml"].replace(old, new)}


@pytest.fixture
def open_site(workspace):
    sites = []

    def start(files=None, database=None, **options):
        sites.append(Site(Talk(workspace(PEOPLE, FLOWS | (files or {})), database, **options)))
        return sites[-1]

    yield start
    for site in sites:
        site.stage.close()


@pytest.fixture
def site(open_site):
    return open_site()


def exported(site, *, masked):
    with site.runtime.database.read() as db:
        return str(list(rows(db, select(db), masked=masked)))


def test_records_are_kept_added_to_and_gone_through(site):
    site.play(f"""
        ben> weigh in
        ben< no pets for you yet
        {REX}
        ana> new pet
        ana> Bella
        ana> poodle
        ana> new pet
        ana> rex
        ana> greyhound
        ana> weigh in
        ana< does Rex weigh
        ana> 61
        ana< does Bella weigh
        ana> 12
        ana< That's everyone
    """)
    page = site.client("staff").read(f"/console/clients/{site.contact('ana').id}")
    assert "Pet Rex Breed greyhound Pounds 61 Pet Bella Breed poodle Pounds 12" in page


def test_a_list_can_be_gone_through_without_asking(open_site):
    asking = "ask: How many pounds does {{ item.name }} weigh?\n    expect: number\n    save: pounds\n    go: save"
    flow = edited("weigh_in", asking, "say: Weigh {{ item.name }}.\n    set: {pounds: 0}\n    go: save")
    open_site(flow).play(f"{REX}ana> new pet\nana> Bella\nana> poodle\nana> weigh in\nana< Weigh Rex. ... Weigh Bella.")


def test_a_record_can_be_chosen_and_removed(open_site):
    forget = """
flow: forget_pet
starts: {keyword: forget pet}
steps:
  find:
    do: find_records
    with: {kind: pet}
    outcomes: {several: which, none: end}
    say: Only {{ record.name }}, a {{ record.fields.breed }}.
  which:
    ask: Which?
    choices: records
    do: remove_record
    with: {kind: pet, name: "{{ choice }}"}
    outcomes: {none: end}
    go: find
"""
    site = open_site({"flows/forget_pet.yaml": forget})
    site.play(f"{REX}ana> new pet\nana> Bella\nana> poodle\nana> forget pet\nana< 1. Rex ... 2. Bella")
    site.play("ana> Rex\nana< Only Bella, a poodle.\nexpect ana record.removed kind=pet")


def test_what_is_too_long_for_a_record_changes_nothing(site):
    site.play(REX)
    for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo"):
        site.play(f"ana> new pet\nana> {name}\nana> {'zzyzx ' * 600}\nwait 10 minutes")
    assert "more than I can keep" in site.sent("ana")[-1]
    assert [name for _, name, _ in site.contact("ana").profile["records"]] == ["Rex", "Ann", "Bo", "Cy", "Di", "Ed"]


def test_records_are_masked_in_exports_and_go_with_an_erasure(site):
    site.play(f"{REX}ana> towel")
    assert "lurcher" in exported(site, masked=False)
    assert not re.search("lurcher|Rex", exported(site, masked=True))
    erase(site.runtime.database, site.tenant, site.contact("ana").id, by="Cora", now=site.stage.now)
    assert not re.search("lurcher|Rex", exported(site, masked=False))
    site.play("ana> towel\nana< Towel number 2")


def test_a_counter_keeps_each_clients_limit_and_the_shared_one(open_site, database):
    open_site(database=database).play("""
        ana> towel
        ana< Towel number 1
        ana> towel
        ana< already
        ben> towel
        ben< Towel number 2
        cal> towel
        cal< all gone
    """)


def test_clients_who_text_at_once_never_pass_a_shared_limit(open_site, database):
    site = open_site(database=database)
    addresses = {name: site.stage.address_of(name) for name in "abcdefgh"}

    def ask(name):
        site.runtime.turn_at(site.tenant, addresses[name], Text(id=name, body="towel"))

    with ThreadPoolExecutor(len(addresses)) as threads:
        list(threads.map(ask, addresses))
    won = sorted(text[:14] for name in addresses for text in site.sent(name) if "is yours" in text)
    assert won == ["Towel number 1", "Towel number 2"]


def test_a_counter_starts_again_after_its_period_or_a_reset(open_site):
    reset = (
        "flow: r\nstarts: {keyword: restock}\nsteps:\n  r: {do: reset_counter, with: {name: towels, whose: business}}"
    )
    site = open_site(edited("free_towel", "limit: 1}", "limit: 1, per: 30 days}") | {"flows/r.yaml": reset})
    site.play("ana> towel\nwait 29 days\nana> towel\nana< already\nwait 1 day\nana> towel\nana< Towel number 2")
    site.play("ben> restock\nben> towel\nben< Towel number 1")


def test_an_offer_passes_on_after_a_no_and_ends_at_a_yes(open_site, database):
    open_site(database=database).play(f"""
        {COVER}
        lee< Can you take the late shift for Kim?
        max< nothing
        lee> n
        max< Can you take
        max> y
        max< it's yours
        kim< Max will take the late shift
    """)


def test_an_offer_passes_on_in_silence_and_a_late_yes_is_told_so(site):
    site.play(f"""
        {COVER}
        wait 19 minutes
        max< nothing
        wait 1 minute
        max< Can you take
        lee> y
        lee< that offer has ended
        wait 20 minutes
        kim< Nobody can take the late shift
        max> y
        max< that offer has ended
    """)


def test_an_offer_passes_on_at_an_opt_out_and_dies_with_the_flow_that_made_it(site):
    site.play(f"{COVER}lee> STOP\nmax< Can you take\nkim> start over\nmax> y\nmax< that offer has ended")


def test_an_offer_that_quiet_hours_held_back_is_not_sent_once_it_is_withdrawn(open_site):
    site = open_site(now="2027-03-10 22:00")
    site.play(f"{COVER}kim> start over\nwait 12 hours")
    assert site.sent("lee") == site.sent("max") == []


def test_a_marketing_offer_to_a_group_skips_those_who_have_not_agreed(open_site):
    files = edited("find_cover", "role: teachers", "group: everyone")
    site = open_site(files | edited("cover_offered", "sends: service", "sends: marketing"))
    site.play("ana> hi\nben> offers\nben< Reply\nben> yes\nben< on the list\ncal> hi\nwait 1 hour")
    site.play(f"{COVER}ben< Can you take\nben> n\nkim< Nobody can take")
    assert not any("Can you take" in text for name in ("ana", "cal") for text in site.sent(name))


def link_to_survey(site, name="ana"):
    site.play(f"{name}> survey")
    return re.search(r"/p/\S+", site.sent(name)[-1])[0]


def test_a_page_shows_until_its_first_answer_which_reaches_the_flow(site):
    path, web = link_to_survey(site), site.app.test_client()
    for _ in range(2):
        assert "How was your visit? Anything to add? Good Not good" in words_of(web.get(path))
    assert web.post(path, data={"button": "Awful"}).status_code == 400

    assert "We have your answer" in web.post(path, data={"button": "Not good", "comment": "<b>cold</b>"}).text
    assert web.post(path, data={"button": "Good"}).status_code == web.get(path).status_code == 410
    assert [entry["filled_in"] for entry in site.events("staff.told")] == ["was not happy: <b>cold</b>"]
    assert "cold" not in exported(site, masked=True)


def test_a_page_opens_only_with_its_own_key_and_in_time(site):
    (ana, ben), web = (link_to_survey(site, name) for name in ("ana", "ben")), site.app.test_client()
    crossed = ana.rpartition("/")[0] + "/" + ben.rpartition("/")[2]
    assert [web.get(path).status_code for path in (crossed, ana[:-1], f"{ana}é", "/p/nobody/x")] == [410, 410, 410, 404]
    web.post(ben, data={"button": "Good"})
    site.play("ben< Tell us\nben< Glad to hear it\nwait 3 days")
    assert web.post(ana, data={"button": "Good"}).status_code == 410
    assert len(site.sent("ana")) == 1


def test_a_flow_that_speaks_after_waiting_for_a_page_must_say_what_it_sends(workspace):
    with pytest.raises(WorkspaceError, match="must say what it sends"):
        Workspace.read(workspace(files=edited("survey", "sends: service\n", "")))


def test_quiet_hours_use_up_nobodys_time_to_take_an_offer(site):
    site.play(f"now 2027-03-10 21:30\n{COVER}now 2027-03-11 08:19\nlee< Can you take\nlee> y\nlee< it's yours")


ATTENDING = "ana> yoga today 6pm\nana> y\nana> Ana\nnow 2027-03-10 18:05\n"
EACH_PUNCH = edited("punch_card", "total % 10 == 0", "total")


@pytest.mark.parametrize(
    "marks", ["present", "present absent present", "absent unmarked present", "present unmarked absent present"]
)
def test_a_booking_is_one_punch_however_its_mark_is_corrected(open_site, marks):
    site = open_site(EACH_PUNCH)
    site.play(ATTENDING + "".join(f"staff mark ana {mark}\n" for mark in marks.split()) + "wait 1 hour")
    assert set(re.findall(r"class number (-?\d+)", exported(site, masked=False))) == {"1"}


def test_news_that_comes_during_a_handoff_is_shown_to_staff(open_site):
    site = open_site(EACH_PUNCH)
    site.play(f"{ATTENDING}ana> I want a person\nana< team\nstaff mark ana present\nexpect ana message.withheld")
    told = site.talk.events("staff.told")[-1]
    assert told["filled_in"].endswith("staff had the thread: That was class number 1. Have a drink on us!")
    assert "class number" not in told["reason"]


@pytest.mark.parametrize("text", ["survey please", "Survey pls", "hi, survey, thanks!"])
def test_a_keyword_may_be_asked_for_politely(site, text):
    site.play(f"ana> {text}\nana< Tell us here")
    assert site.talk.events("consent.paused") == []


def test_a_keyword_is_not_taken_for_a_name(site):
    site.play("ana> yoga tomorrow 6pm\nana> y\nana< your name\nana> survey\nana< Tell us here")
    assert site.talk.events("name.saved") == []


def test_a_flows_keyword_outweighs_an_answers(open_site):
    site = open_site(edited("survey", "keyword: survey", "keyword: parking"))
    site.play("ana> parking\nana< Tell us here\nben> where can I park?\nben< Park in the yard")


def test_a_flow_of_an_extra_that_is_off_is_named_with_its_extra(workspace):
    flow = "flow: dog\nstarts: {keyword: bring dog}\nsteps:\n  ask: {run: approval}\n"
    with pytest.raises(WorkspaceError, match="Add 'approval' to 'extras:'"):
        Workspace.read(workspace(PEOPLE, {"flows/dog.yaml": flow}))
