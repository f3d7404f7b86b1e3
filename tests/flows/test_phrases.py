"""Ready-made phrases, and what becomes of owners' wordings of the sentences that they replaced."""

import json

import pytest

from bot.business.phrase import Phrase
from bot.messaging.translations import read_catalog, replaced_sentences
from bot.messaging.wording import Voice
from bot.workspace.dialogue_files import compiled
from bot.workspace.folder import SHIPPED_ROOT, extras, shipped_dialogue_files, shipped_files
from bot.workspace.sentences import sentences_of_pages
from bot.workspace.workspace import Workspace
from tests.workspace.test_warnings import warnings

LONGEST_LINE = 200
BOOKING = (SHIPPED_ROOT / "flows" / "booking.yaml").read_text(encoding="utf-8")
CONFIRM = "|\n    {{ hold.summary }}\n    {{ hold.how_to_answer }} Held until {{ hold.until }}."
PASSES = "passes:\n  three: {name: Three classes, credits: 3}\n"
WITH_A_PASS = "ben> hi\nstaff grant ben three\nben> yoga tomorrow 6pm\n"


def too_long(text):
    return [line for line in text.splitlines() if len(line) > LONGEST_LINE]


def test_no_line_of_a_shipped_flow_is_long():
    assert [line for text in shipped_files("flows/**/*.yaml").values() for line in too_long(text)] == []


def test_no_line_of_a_translation_in_use_is_long():
    catalogs = [text for name, text in shipped_files("locales/**/*.po").items() if not name.endswith("/earlier.po")]
    assert [
        line for text in catalogs for row in read_catalog(text) for line in too_long(f"{row.source}\n{row.text}")
    ] == []


def test_one_edit_reaches_a_plain_booking_one_with_terms_and_several(talk):
    files = {"wording.yaml": f"confirm:\n  was: {CONFIRM}\n  say: {CONFIRM} Bring a towel.\n"}
    talk(PASSES, files).play(f"""
        ana> yoga tomorrow 6pm
        ana< Loft, $20. Reply Y to book, ... Bring a towel.
        {WITH_A_PASS}
        ben< Loft. 1 credit (2 left). Reply Y to book, ... Bring a towel.
        cy> yoga tomorrow 6pm and boxing friday
        cy< - Yoga ... - Boxing ... Reply Y to book them all, ... Bring a towel.
    """)


def test_a_piece_of_a_phrase_can_be_reworded(talk):
    entry = "party:\n  was: for {{ booking.who or booking.seats }}\n  say: (party of {{ booking.seats }})\n"
    talk(files={"wording.yaml": entry}).play("""
        ana> yoga tomorrow 6pm for 3 people
        ana< Yoga with Ines (party of 3), Thu
        ana> y
        ana< 6:00 PM (party of 3). Ref
    """)


def test_a_phrase_can_be_filtered_and_kept(talk):
    step = '    set: {kept: "{{ hold.summary }}", loud: "{{ hold.for_whom | upper }}"}\n    about: hold\n'
    flow = BOOKING.replace("    about: hold\n", step).replace("OK, held until", "Kept {{ kept }}{{ loud }} until")
    chat = talk(files={"flows/booking.yaml": flow})
    chat.play("ana> yoga tomorrow 6pm for 2 people\nana> extend")
    assert "Loft, $40. FOR 2 until" in chat.events("message.sent", "ana")[-1]["text"]


def test_a_flow_may_run_the_confirmation_with_one_booking_and_no_list(workspace):
    flow = "flow: again\nstarts: 5 hours before booking\nsteps:\n  a:\n    run: confirmation\n"
    assert "again" in Workspace.read(workspace(files={"flows/again.yaml": flow})).dialogue.flows


def replaced(start, without="\0"):
    return next(source for source in replaced_sentences() if source.startswith(start) and without not in source)


def catalog(source, text):
    return f"msgid {json.dumps(source)}\nmsgstr {json.dumps(text)}\n"


class TestReplacedSentences:
    def test_each_leads_to_sentences_that_are_shipped(self):
        flows = [compiled(*each) for each in shipped_dialogue_files(extras()).items() if each[0].endswith(".yaml")]
        said = {str(phrase) for source in flows for _, phrase in source.sentences}
        said |= {each.text for each in sentences_of_pages()}
        successors = {text for each in replaced_sentences().values() for text in each["now"] + each.get("covers", [])}
        assert (successors - said, said & replaced_sentences().keys()) == (set(), set())

    def test_an_owners_wording_is_said_for_the_new_one(self, talk):
        files = {"locales/en/tone.po": catalog(replaced("You're booked: {{"), "All set for {{ booking.title }}!")}
        talk(files=files).play("ana> yoga tomorrow 6pm\nana> y\nana< All set for Yoga!")

    def test_one_of_two_merged_is_said_where_it_was_and_is_warned_of(self, talk, workspace):
        files = {"locales/en/tone.po": catalog(replaced("{% if hold.replaces", without="terms"), "Want it? Y or N.")}
        talk(PASSES, files).play(f"ana> yoga tomorrow 6pm\nana< Want it?\n{WITH_A_PASS}ben< 1 credit (2 left). Reply Y")
        [warning] = [each for each in warnings(workspace(files=files)) if "tone.po" in each]
        assert "reword the new one instead: '{{ hold.summary }}" in warning

    def test_what_was_split_off_is_not_said_twice(self, workspace):
        files = {"locales/en/tone.po": catalog(replaced("{% if balance.credits"), "Running low. Text BUY PASS.")}
        loaded = Workspace.read(workspace(PASSES, files))
        voice = Voice(loaded.business, loaded.dialogue.translator, "en")
        said = [voice.say(each.phrase, {}) for each in loaded.sentences if each.place == "pass_running_low"]
        assert said == ["Running low. Text BUY PASS.", "Running low. Text BUY PASS.", ""]

    @pytest.mark.parametrize("has_a_copy", [False, True])
    def test_one_with_no_successor_is_warned_of_unless_a_copy_says_it(self, workspace, has_a_copy):
        gone = "One at a time, please. Text me the next when this one is done."
        copy = {"flows/one_at_a_time.yaml": f"flow: one_at_a_time\nsteps:\n  a:\n    say: {gone}\n"}
        files = {"locales/en/tone.po": catalog(gone, "One by one.")} | (copy if has_a_copy else {})
        assert any("nothing says this" in each for each in warnings(workspace(files=files))) != has_a_copy

    def test_a_copy_is_still_traced_after_its_translation_gained_a_line_break(self, workspace):
        loaded = Workspace.read(workspace("languages: [es, en]\n"))
        [shipped, _] = [each for each in loaded.sentences if each.place == "help"]
        copied = Phrase({"es": " ".join(loaded.reading_of(shipped, "es")[0].split())})
        assert loaded.dialogue.translator.find(copied, "en", loaded.business) == (shipped.text, "en")
