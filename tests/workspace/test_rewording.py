"""wording.yaml, and the command that finds a sentence for it."""

import re

import pytest

from bot.features.records.own_wording import OwnWording
from bot.workspace.faults import WorkspaceError
from bot.workspace.folder import SHIPPED_ROOT
from bot.workspace.rewording import Found, search, with_entry_for
from bot.workspace.versions import own_among
from bot.workspace.workspace import Workspace
from tests.cli.test_commands import run
from tests.workspace.test_warnings import warnings

GOODBYE = "OK, nothing is booked. Message us any time."
ADIOS = "De acuerdo, no he reservado nada. Escribe cuando quieras."
HELP = (
    "\"{{ business.name }}: text what you'd like and when to book it. For a person, text PERSON or contact "
    '{{ business.contact }}. Msg frequency varies. Msg & data rates may apply. Reply STOP to opt out."'
)
WAS = "\n  was: "
BOTH = "languages: [en, es]\n"
DECLINES = "ana> yoga tomorrow 6pm\nana> n\nana< {}\n"
DECLINES_IN_SPANISH = "bea> quiero yoga mañana a las 18:00\nbea> no\nbea< {}\n"


def wording(was, say):
    return {"wording.yaml": f"mine:\n  was: {was}\n  say: {say}\n"}


class TestWhatClientsGet:
    def test_one_text_changes_one_language(self, talk):
        chat = talk(BOTH, wording(GOODBYE, "Come back soon!"))
        chat.play(DECLINES.format("Come back soon!") + DECLINES_IN_SPANISH.format(ADIOS))

    def test_each_language_may_have_its_own(self, talk):
        chat = talk(BOTH + "form_of_address: formal\n", wording(GOODBYE, "{en: Bye now!, es: ¡Hasta pronto!}"))
        chat.play(DECLINES.format("Bye now!") + DECLINES_IN_SPANISH.format("¡Hasta pronto!"))

    def test_a_sentence_may_be_quoted_in_translation(self, talk):
        chat = talk(BOTH, wording(ADIOS, "¡Hasta pronto!"))
        chat.play(DECLINES.format(GOODBYE) + DECLINES_IN_SPANISH.format("¡Hasta pronto!"))

    def test_a_business_with_no_english_may_still_quote_it(self, talk):
        talk("languages: [es]\n", wording(GOODBYE, "¡Hasta pronto!")).play(DECLINES_IN_SPANISH.format("Hasta pronto"))

    def test_it_reaches_a_released_copy_and_wins_over_a_catalog(self, talk):
        copy = (SHIPPED_ROOT / "tests/flows/released/booking.yaml").read_text()
        files = {"flows/booking.yaml": copy, "locales/en/tone.po": f'msgid "{GOODBYE}"\nmsgstr "Farewell."\n'}
        talk(files=files | wording(GOODBYE, "Come back soon!")).play(DECLINES.format("Come back soon!"))

    def test_curly_quotes_and_line_breaks_do_not_matter(self, talk):
        talk(files=wording("|\n    You\u2019re\n    welcome!", "Sure.")).play("ana> thanks\nana< Sure.")

    def test_a_conversation_under_way_keeps_the_wording_that_it_began_with(self, talk):
        talk(files=wording(GOODBYE, "Come back soon!")).play("""
            ana> yoga tomorrow 6pm
            edit wording.yaml "Come back soon" to "Cheerio"
            ana> n
            ana< Come back soon!
            ana> spin tomorrow
            ana> n
            ana< Cheerio!
        """)

    def test_masking_knows_it_and_the_phrases_for_the_businesss_own_words(self, workspace):
        own = OwnWording(Workspace.read(workspace(files=wording(GOODBYE, "Do drop by again!"))).files)
        for text in ("Do drop by again!", "Reply Y to book, N to let it go, or C to change."):
            assert own.only(text, str) == text


class TestChecking:
    @pytest.mark.parametrize(
        ("was", "say", "message"),
        [
            (GOODBYE, "Bye {{ client.nmae }}", "Did you mean 'name'"),
            (GOODBYE, "Bye {{ client.name", "cannot be read"),
            (GOODBYE, "See you {{ booking.when }}", "where there is no 'booking'"),
            (GOODBYE, "Reply CANCEL to drop it", "opted out"),
            (GOODBYE, "", "has no value"),
            (HELP, "Ask {{ business.name }} at {{ business.contact }}", "carriers require STOP"),
            (HELP, "This is {{ business.name }}. STOP opts out.", "business.contact"),
            ("Also {{ hold.other_dates }}.", "And {{ hold.summary }}", "cannot use 'summary'"),
        ],
    )
    def test_a_fault_is_at_its_line(self, workspace, was, say, message):
        with pytest.raises(WorkspaceError, match=rf"wording.yaml:3: .*{re.escape(message)}"):
            Workspace.read(workspace(files=wording(was, say)))

    @pytest.mark.parametrize(
        ("text", "message"),
        [
            (f"a:\n  was: {GOODBYE}\n  sya: Bye\n", ":3: .*Did you mean 'say'"),
            ("a:\n  say: Bye\n", ":1: 'was' is missing"),
            ("You're welcome!: Sure.\n", ":1: .*'was:' and 'say:'"),
            ("- was: Hi\n  say: Bye\n", ":1: .*'was:' and 'say:'"),
            (f"a:\n  was: {GOODBYE}\n  say: Bye\nb:\n  was: {GOODBYE}\n  say: Ciao\n", ":6: .*already .* line 3"),
        ],
    )
    def test_a_file_of_the_wrong_shape(self, workspace, text, message):
        with pytest.raises(WorkspaceError, match=f"wording.yaml{message}"):
            Workspace.read(workspace(files={"wording.yaml": text}))

    @pytest.mark.parametrize(
        ("settings", "files", "message"),
        [
            ("", wording("OK, nothing was booked. Message us.", "Bye"), f"Did you mean '{GOODBYE}'?"),
            ("", wording("Zebras graze", "Bye"), "Find the sentence with 'textdesk reword'"),
            ("", wording(GOODBYE, "{fr: Salut}"), "Add 'fr' to 'languages:'"),
            ("", wording(GOODBYE, "We are #1"), "read as a comment"),
            ("", wording(GOODBYE, "Bye 👋"), "costly encoding"),
            (BOTH, wording(GOODBYE, "Bye"), "clients who read es still get"),
            ("", {"wording.yml": ""}, "read only from wording.yaml"),
        ],
    )
    def test_a_warning(self, workspace, settings, files, message):
        [warning] = [each for each in warnings(workspace(settings, files)) if each.startswith("wording.y")]
        assert message in warning

    @pytest.mark.parametrize(
        "files",
        [
            {"wording.yaml": "# Nothing yet.\n"},
            wording(GOODBYE, "{en: Bye}"),
            wording(GOODBYE, '{en: "Bye{% if booking %}, see you {{ booking.when }}{% endif %}"}'),
        ],
    )
    def test_no_warning(self, workspace, files):
        assert [each for each in warnings(workspace(BOTH, files)) if each.startswith("wording.y")] == []


class TestFinding:
    @pytest.mark.parametrize(
        ("words", "expected"),
        [
            ("NOTHING is booked", GOODBYE),
            ("booking stay as it was", "OK, your booking stays as it was."),
            ("no he reservado nada", ADIOS),
            ("You're booked: Yoga Thu 6:00 PM. Ref K7M2QX. Details and calendar: link", "You're booked: {{"),
            ("Add to calendar", "Add to calendar"),
        ],
    )
    def test_the_first_match(self, workspace, words, expected):
        assert search(Workspace.read(workspace(BOTH)), words)[0].text.startswith(expected)

    def test_a_whole_message_finds_each_of_its_sentences(self, workspace):
        message = "Yoga with Ines, Thu, $20. Reply Y to book, N to let it go, or C to change. Held until 9:40 AM."
        first, *others = (each.text for each in search(Workspace.read(workspace()), message))
        assert first == "Reply Y to book, N to let it go, or C to change."
        assert any(text.startswith("{{ hold.summary }}") for text in others)

    @pytest.mark.parametrize("language", ["en", "fr"])
    def test_any_shipped_sentence_can_be_added_and_is_then_sound(self, workspace, language):
        shipped = Workspace.read(workspace(f"languages: [{language}]\nextras: [team, payments]\n"))
        readings = {shipped.reading_of(each, language)[0]: each for each in shipped.sentences if not each.is_own}
        entries = [with_entry_for(Found(text, language, [each]), shipped) for text, each in readings.items()]
        named = [f"entry_{number}:{entry[entry.index(WAS) :]}" for number, entry in enumerate(entries)]
        reworded = Workspace.from_own(own_among(shipped.files) | {"wording.yaml": "".join(named)})
        assert {each.row.source: each.row.text for each in reworded.wordings} == {
            each.text: text for text, each in readings.items()
        }

    def test_the_command_adds_to_the_file_and_keeps_what_is_there(self, workspace):
        before = "# Ours.\nthanks:\n  was: Which of those first?\n  say: Which first?"
        folder = workspace(files={"wording.yaml": before})
        assert run("reword", folder, "you're", "welcome").stdout.startswith("1. You're welcome!\n   (in thanks")
        assert run("reword", folder, "you're welcome", "--add", "1").exit_code == 0
        added = "\n\nthanks_2:\n  was: You're welcome!\n  say: You're welcome!\n"
        assert (folder / "wording.yaml").read_text() == before + added

    @pytest.mark.parametrize(
        ("arguments", "reason"),
        [
            (["zebras"], "No sentence has those words"),
            (["?"], "No sentence has those words"),
            (["come back soon", "--add", "9"], "There is no number 9"),
            (["come back soon", "--add", "1"], "Edit it at wording.yaml:3"),
            (["you're welcome", "--add", "1"], "begins its line"),
        ],
    )
    def test_the_command_refuses_and_writes_nothing(self, workspace, arguments, reason):
        indented = f" mine:\n  was: {GOODBYE}\n  say: Come back soon!\n"
        folder = workspace(files={"wording.yaml": indented})
        assert reason in run("reword", folder, *arguments).stderr
        assert (folder / "wording.yaml").read_text() == indented


@pytest.mark.parametrize("say", ["|\n    en: Bye!\n    es: ¡Adiós!", "\n    en:Bye!\n    es:¡Adiós!"])
def test_languages_that_yaml_would_read_as_words_are_a_fault(workspace, say):
    with pytest.raises(WorkspaceError, match="'en:' would be sent as words"):
        Workspace.read(workspace(BOTH, wording(GOODBYE, say)))


@pytest.mark.parametrize(
    ("say", "said"),
    [
        ("Namaste {{ client.name }}!", "Namaste!"),
        ("Another time, {{ client.name }}?", "Another time?"),
        ("Thanks {{ client.name }} for asking.", "Thanks for asking."),
    ],
)
def test_a_name_that_is_not_known_leaves_no_gap(talk, say, said):
    talk("", wording(GOODBYE, say)).play(DECLINES.format(said))


def test_a_reworded_sentence_is_still_found_by_its_original_words(workspace):
    found = search(Workspace.read(workspace("", wording(GOODBYE, "Come back soon!"))), "Message us any time")
    assert "Come back soon!" in [each.text for each in found]
