"""A faulty workspace is refused with the file, the line and the fix."""

import pytest

from bot.workspace.faults import WorkspaceError
from bot.workspace.folder import SHIPPED_ROOT
from bot.workspace.workspace import Workspace
from tests.support.workspaces import BUSINESS, SCHEDULE

FLOW = """\
flow: quiz
starts:
  keyword: quiz
steps:
  first:
    ask: Ready, {{ client.name }}?
    replies:
      yes: look
      no: end
    silence:
      - after: 1 hour
        go: end
  look:
    do: list_bookings
    outcomes:
      none: end
    say: Next is {{ booking.title }}.
    run: greeting
"""


def only_fault(folder):
    with pytest.raises(WorkspaceError) as refused:
        Workspace.read(folder)
    [fault] = refused.value.faults
    return fault


def check(workspace, file, text, old, new, hint):
    assert old in text
    edited = text.replace(old, new, 1)
    changed = next(
        n for n, pair in enumerate(zip(text.split("\n"), edited.split("\n"), strict=False), 1) if pair[0] != pair[1]
    )
    folder = workspace(files={file: edited})
    fault = only_fault(folder)

    assert (fault.file, fault.line) == (str(folder / file), changed)
    assert hint in fault.message


@pytest.mark.parametrize(
    ("old", "new", "hint"),
    [
        ("timezone:", "time_zone:", "Did you mean 'timezone'?"),
        ("New_York", "New York", "Did you mean 'America/New_York'?"),
        ("USD", "dollars", "like USD"),
        ("+1 212 555 0100", "212 555 0100", "like +1 212 555 0100"),
        ("06:00-21:00", "6 til late", "like 09:00-17:00"),
        ("06:00-21:00", "9:00-5:00", "ends before it begins"),
        ("length: 60 minutes", "length: 60", "number and its unit"),
        ("length: 60 minutes", "length: 0 minutes", "cannot be zero"),
        ("length: 60 minutes", "lenght: 60 minutes", "Did you mean 'length'?"),
        ("price: 20", "price: 1.234", "not a clear price"),
        ("price: 20", "price: -5", "not a clear price"),
        ("price: 20", "price:", "no value"),
        ("    price: 20", "\tprice: 20", "not tabs"),
        ("    price: 20", "    name: Flow", "already given on line 14"),
        ("staff: Kim", "staff: Kym", "Did you mean 'Kim'?"),
        ("[parking, park]", "[parking, stop]", "kept for opting out"),
        ("[parking, park]", "[parking, park", "Close its quote or bracket"),
        ("Park in the yard.", "Parking: in the yard", "in quotes"),
        ("Park in the yard.", "{{ business.address }}", "in quotes"),
        ("Park in the yard.", "At {{ business.adress }}", "Did you mean 'address'?"),
        ("hours: 06:00-21:00", "closed: 03/04/2027", "more than one date"),
        ("hours: 06:00-21:00", "closed: Dec 24 & 26", "more than one date"),
        ("06:00-21:00", "Mon-Fri 6am-9pm", "lines of their own"),
        ("06:00-21:00", "Mon-Fri: 6am-9pm", "lines of their own"),
        ("America/New_York", "America/Boston", "main city that keeps your hours"),
        ("America/New_York", "Pacific Time", "Did you mean 'US/Pacific'?"),
        ("name: Harbor", "name:Harbor", "space after the ':'"),
        ("price: 20", "price:20", "space after the ':'"),
        ("name: Harbor", "name = Harbor", "in place of '='"),
        ("name: Harbor", "{\\rtf1\\ansi\nname: Harbor", "plain text"),
        ("Park in the yard.", "“Parking: in the yard”", "straight quotes"),
        ("Park in the yard.", "'Park in Jo's yard.'", "other kind of quotes"),
        ("price: 20", "variants: {long: {price: 160,50, name: Long}}\n    price: 20", 'like price: "160,50"'),
        ("price: 20", "variants: {long: {name: Long, price: 1,200}}\n    price: 20", "would be only '1'"),
        ("Park in the yard.", "{en: Left, right, right, es: Gire}", 'like en: "Left, right, right"'),
        ("Park in the yard.", '{en: Park "here", please,\n      es: Aquí}', r'like en: "Park \"here\", please"'),
        ("Park in the yard.", "{en: Park here, but note: no vans}", "'but note' is not a language code"),
        ("Park in the yard.", "{English: Park here}", "'English' is not a language code"),
        ("Park in the yard.", "{en:Park here}", "space after its ':'"),
        ("Park in the yard.", "{en: Park at {{ business.address }}, es: Aquí}", "or a placeholder"),
        ("hours: 06:00-21:00", "payment: by card", "at the door"),
    ],
)
def test_business(workspace, old, new, hint):
    check(workspace, "business.yaml", BUSINESS, old, new, hint)


@pytest.mark.parametrize(
    ("old", "new", "hint"),
    [
        ("spin,", "spinn,", "Did you mean 'spin'?"),
        ("spin,", "massage,", "by appointment"),
        ("Friday,07:00", "Fryday,07:00", "like Monday"),
        ("Friday,07:00", "4/5/2027,07:00", "more than one date"),
        ("Friday,07:00", "2027-02-30,07:00", "not a date"),
        ("07:00", "25:00", "like 18:30"),
        ("07:00", "7", "like 18:30"),
        ("12:00,3", "12:00,few", "whole number"),
        ("12:00,3", "12:00,", "no capacity"),
        ("Cellar", "Cellar, left", "more cells"),
        ("Friday,07:00", "Thursday,19:30", "repeats the class on line 3"),
        ("capacity", "capacty", "Did you mean 'capacity'?"),
        ("staff", "staf", "Did you mean 'staff'?"),
    ],
)
def test_schedule(workspace, old, new, hint):
    check(workspace, "schedule.csv", SCHEDULE, old, new, hint)


@pytest.mark.parametrize(
    ("old", "new", "hint"),
    [
        ("yes: look", "yes: lok", "Did you mean 'look'?"),
        ("yes: look", "quit: look", "kept for opting out"),
        ("keyword: quiz", "keyword: Stop", "kept for opting out"),
        ("keyword: quiz", "intent: bok", "Did you mean 'book'?"),
        ("keyword: quiz", "intent: opt_out", "no intent 'opt_out' to use here"),
        ("keyword: quiz", "event: booking.confirmd", "Did you mean 'booking.confirmed'?"),
        ("replies:", "replys:", "Did you mean 'replies'?"),
        ("go: end", "goto: end", "Did you mean 'go'?"),
        ("1 hour", "soon", "number and its unit"),
        ("do: list_bookings", "do: list_bookins", "Did you mean 'list_bookings'?"),
        ("do: list_bookings", "do: find_booking", "can also end in several"),
        ("none: end", "nonne: end", "Did you mean 'none'?"),
        ("run: greeting", "run: greting", "Did you mean 'greeting'?"),
        ("run: greeting", "then: end", "'then' goes with 'if'"),
        ("run: greeting", "run:", "no value"),
        ("booking.title", "boking.title", "Did you mean 'booking'?"),
        ("booking.title", "booking.titel", "Did you mean 'title'?"),
        ("booking.title", "booking.title | uper", "Did you mean 'upper'?"),
        ("booking.title }}", "booking.title }", "Close each"),
        ("booking.title", "bookings[0].when.huor", "Did you mean 'hour'?"),
        ("{{ booking.title }}", "{% for each in bookings %}{{ each.titel }}{% endfor %}", "Did you mean 'title'?"),
        ("say: Next is {{ booking.title }}.", "each: '{{ choice.titel }}'\n    choices: bookings", "mean 'title'?"),
        ("      no: end", "      yes: end", "already given on line 8"),
        ("booking.title", "booking['__cl' ~ 'ass__']", "cannot reach into objects"),
        ("run: greeting", "set: {client: Ana}", "'client' is taken"),
        ("Next is", "A {% for loop in bookings %}{% endfor %}", "cannot be used"),
        ("booking.title", "now.tzinfo", "has no 'tzinfo'"),
        ("booking.title", "9 ** 9 ** 9", "power"),
        ("booking.title", "'%999999999d' % 1", "only numbers"),
        ("booking.title", "['a'] * 999999999", "only numbers"),
        ("booking.title", "'abc' | join('abc') | join('abc')", "joined again"),
        ("booking.title", "(" * 3000 + "1" + ")" * 3000, "cannot be read"),
        ("booking.title", "1" + " + 1" * 100, "limit of 40 deep"),
        ("Next is", "is " * 4000, "limit of 10,000 characters"),
        ("Next is", "A {% set a = 'aa' %}", "give the step 'set:'"),
        ("Next is", "A {% for a in 'abcdefgh' %}{% endfor %}", "a value that is a list"),
        ("Next is", "A " + "{% for a in bookings %}" * 3 + "{% endfor %}" * 3, "limit of 2 deep"),
        ("booking.title", "booking.__class__", "has no '__class__'"),
        ("booking.title", "client.name.upper()", "cannot call functions"),
    ],
    ids=lambda text: text[:30],
)
def test_flow(workspace, old, new, hint):
    check(workspace, "flows/quiz.yaml", FLOW, old, new, hint)


@pytest.mark.parametrize(
    ("flow", "old", "new", "hint"),
    [
        ("opt_out", "starts:\n  event: client.opted_out\n", "", "cannot be switched off"),
        ("opt_out", "    say:", "    ask:", "is one message"),
        ("help", "Reply STOP to opt out.", "", "give STOP"),
        ("help", "STOP mutes me", "I can be muted", "give STOP"),
        ("signature", "    say:", "    variants: {short: '{{ business.name }}'}\n    say:", "give STOP"),
        ("signature", "{{ business.name }}", "Hello", "give business.name"),
    ],
)
def test_stop_and_help_cannot_be_switched_off(workspace, flow, old, new, hint):
    text = (SHIPPED_ROOT / "flows" / f"{flow}.yaml").read_text(encoding="utf-8").replace(old, new)
    fault = only_fault(workspace(files={f"flows/{flow}.yaml": text}))
    assert fault.file.endswith(f"flows/{flow}.yaml")
    assert hint in fault.message


@pytest.mark.parametrize(
    ("files", "hint"),
    [
        ({"flows/a.yaml": FLOW, "flows/b.yaml": FLOW}, "is also the flow 'quiz'"),
        ({"flows/a.yaml": FLOW, "flows/b.yaml": FLOW.replace("flow: quiz", "flow: b")}, "also starts on 'quiz'"),
        ({"business.yaml": BUSINESS.replace("contact: hello@harbor.example\n", "")}, "'contact' is missing"),
        ({"business.yaml": "- a list\n"}, "expected a section"),
        ({"business.yaml": b"PK\x03\x04\x81\x8d\x00\xff\xd8"}, "not a text file"),
        ({"business.yaml": BUSINESS + "#" * 5_000_000}, "limit of 5 MB"),
        ({"flows/a.yaml": FLOW + "#" * 100_000}, "limit of 100,000 characters"),
        ({"flows/a.yaml": FLOW + "".join(f"  s{n}: nowhere\n" for n in range(300))}, "limit of 300 steps"),
        ({"business.yaml": "a: " + "[" * 50_000}, "limit of 30 deep"),
        (
            {"business.yaml": "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(25))},
            "100,000",
        ),
        ({"schedule.csv": "yoga,Monday,18:00,12\n"}, "no header"),
        ({"locales/es/messages.po": 'msgid "a"\nmsgstr "{{ nope }}"\n'}, "'nope' is not a known value"),
        ({"locales/en/tone.po": 'msgid "Reply STOP to opt out."\nmsgstr "Bye!"\n'}, "carriers require STOP"),
        ({"locales/es/messages.po": "not a catalog\n"}, "not a valid catalog"),
    ],
)
def test_whole_files(workspace, files, hint):
    assert hint in only_fault(workspace(files=files)).message


def test_a_misnamed_business_file(tmp_path):
    (tmp_path / "business.yml").write_text(BUSINESS)
    assert "Rename business.yml to business.yaml" in only_fault(tmp_path).message


def test_a_folder_that_is_no_workspace(tmp_path):
    assert "textdesk init" in only_fault(tmp_path / "nowhere").message


@pytest.mark.parametrize("named", ["business.yaml", "flows", ".."])
def test_a_path_in_or_above_the_workspace(workspace, named):
    folder = workspace(files={"flows/quiz.yaml": FLOW})
    assert only_fault((folder / named).resolve()).message.endswith(f"own folder: {folder}")


@pytest.mark.parametrize(
    ("old", "new", "hint"),
    [
        ("flow: quiz", "flow: pub quiz", "'pub quiz' cannot be a name here. Use only"),
        ("starts:\n  keyword: quiz", "starts: quiz", "starts: "),
    ],
)
def test_a_fault_is_told_in_the_owners_own_words(workspace, old, new, hint):
    check(workspace, "flows/quiz.yaml", FLOW, old, new, hint)
