"""A new workspace in each language."""

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from bot.messaging.translations import has_words
from bot.workspace.dialogue_files import read_sources
from bot.workspace.folder import shipped_dialogue_files
from bot.workspace.starting import copy_flow, write_workspace
from bot.workspace.workspace import Workspace
from tests.support.talking import Talk

LANGUAGES = ["es", "fr", "pt", "de"]


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


@pytest.mark.parametrize("starter", ["studio", "groomer"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_init_writes_a_workspace_that_passes_its_own_chats(tmp_path, starter, language):
    folder, cli = str(tmp_path / "new"), CliRunner()
    assert cli.invoke(app, ["init", folder, "--starter", starter, "--language", language]).exit_code == 0
    assert cli.invoke(app, ["test", folder]).output == "1 passed, 0 failed\n"

    workspace = Workspace.read(tmp_path / "new")
    assert workspace.business.languages[0] == language
    assert "\nform_of_address: " in workspace.files["business.yaml"]
    assert not (tmp_path / "new" / "flows").exists()


@pytest.mark.parametrize("starter", ["studio", "groomer"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_flow_copies_out_as_the_same_steps_in_translation(tmp_path, starter, language):
    write_workspace(tmp_path, starter, language)
    workspace, shipped = Workspace.read(tmp_path), read_sources(shipped_dialogue_files())
    for name in shipped:
        copy_flow(tmp_path, workspace, name)
    workspace = Workspace.read(tmp_path)

    translator, business = workspace.dialogue.translator, workspace.business
    table = translator.catalogs[language].table_for(business)
    for name, copy in read_sources(workspace.files).items():
        assert copy.flow.edges == shipped[name].flow.edges
        for (_, copied), (_, original) in zip(copy.sentences, shipped[name].sentences, strict=True):
            assert str(copied) == (table[str(original)] if has_words(str(original)) else str(original))
            for reader in ["en", *LANGUAGES]:
                assert translator.find(copied, reader, business) == translator.find(original, reader, business)


def test_a_spanish_workspace_answers_its_other_languages(tmp_path, database):
    write_workspace(tmp_path / "new", "studio", "es")
    edit(tmp_path / "new" / "business.yaml", "[es, en]", "[es, en, fr]")
    Talk(tmp_path / "new", database).play("""
        sam> can I book yoga tomorrow at 6pm
        sam< Yoga with Teo, Thu ... Reply Y to book
        sam> where do I park?
        sam< There's free parking
        lea> je voudrais réserver le yoga demain à 18h
        lea< Yoga avec Teo, jeu. 11 mars, 18:00 ... Réponds OUI pour réserver
        lea> oui
        lea< C'est réservé
    """)


def test_the_form_of_address_reaches_the_copied_flow_too(tmp_path, database):
    write_workspace(tmp_path / "new", "studio", "es")
    copy_flow(tmp_path / "new", Workspace.read(tmp_path / "new"), "booking")
    edit(tmp_path / "new" / "business.yaml", "form_of_address: informal", "form_of_address: formal")
    Talk(tmp_path / "new", database).play("""
        ana> yoga mañana a las 18:00
        ana< Responda S para reservar ... responda STOP
    """)


def test_an_edit_to_the_copied_flow_is_sent_as_written(tmp_path, database):
    write_workspace(tmp_path / "new", "studio", "es")
    copy_flow(tmp_path / "new", Workspace.read(tmp_path / "new"), "booking")
    edit(tmp_path / "new" / "flows" / "booking.yaml", "De acuerdo, no he reservado nada.", "Vale, otra vez será.")
    Talk(tmp_path / "new", database).play("""
        sam> can I book yoga tomorrow at 6pm
        sam> no thanks
        sam< Vale, otra vez será.
    """)


def test_a_language_with_no_starter_is_refused_and_nothing_is_written(tmp_path):
    with pytest.raises(ValueError, match="There is no starter in 'it'"):
        write_workspace(tmp_path / "new", "studio", "it")
    assert not (tmp_path / "new").exists()
