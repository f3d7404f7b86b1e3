"""An owner's settings, sentences and catalogs, beside the shipped translations."""

import pytest

from bot.workspace.folder import SHIPPED_ROOT

THANKS = (SHIPPED_ROOT / "flows" / "thanks.yaml").read_text(encoding="utf-8")
ADDRESS = (SHIPPED_ROOT / "flows" / "address.yaml").read_text(encoding="utf-8")


def catalog(entries):
    return "".join(f'msgid "{source}"\nmsgstr "{text}"\n\n' for source, text in entries.items())


@pytest.mark.parametrize(
    ("language", "text", "informal", "formal"),
    [
        ("es", "hola", "Dime qué quieres", "Indique qué desea"),
        ("fr", "bonjour", "Dis-moi ce que tu veux", "Dites-moi ce que vous souhaitez"),
        ("pt", "bom dia", "Oi! Diga o que você quer", "Olá! Diga o que deseja"),
        ("de", "guten Tag", "Schreib mir, was du", "Schreiben Sie mir, was Sie"),
    ],
)
@pytest.mark.parametrize("setting", ["", "form_of_address: formal\n"])
def test_the_form_of_address_is_one_setting(talk, language, text, informal, formal, setting):
    talk(f"languages: [{language}]\n{setting}").play(f"ana> {text}\nana< {formal if setting else informal}")


def test_a_formal_business_uses_the_plain_entry_where_there_is_no_other(talk):
    talk("languages: [es]\nform_of_address: formal\n").play("ana> gracias\nana< ¡De nada!")


def test_a_regional_language_falls_back_to_its_base_and_then_to_the_first(talk):
    files = {
        "locales/pt-BR/messages.po": catalog({"You're welcome!": "Imagina!"}),
        "flows/address.yaml": ADDRESS.replace("We're at", "Come to"),
    }
    talk("languages: [en, pt-BR]\n", files).play("""
        bia> muito obrigada
        expect bia message.sent language=pt-BR
        bia< Imagina!
        bia> bom dia
        bia< Oi! Diga o que você quer
        bia> qual é o endereço?
        bia< Come to 3 Example Quay
    """)


def test_an_edited_sentence_is_never_sent_in_its_old_translation(talk):
    files = {"flows/thanks.yaml": THANKS.replace("You're welcome!", "Any time!"), "flows/address.yaml": ADDRESS}
    talk("languages: [en, es]\n", files).play("""
        ana> muchas gracias
        ana< Any time!
        ana> dónde están?
        ana< Estamos en 3 Example Quay
    """)


def test_a_sentence_can_be_written_in_place_in_each_language(talk):
    files = {"flows/thanks.yaml": THANKS.replace("You're welcome!", "{es: ¡Un placer!, en: Any time!}")}
    talk("languages: [en, es, fr]\n", files).play("""
        ana> muchas gracias
        ana< ¡Un placer!
        sam> thank you
        sam< Any time!
        lea> merci beaucoup
        lea< Any time!
    """)


def test_a_sentence_of_placeholders_alone_is_filled_in_the_readers_language(talk):
    settings = "languages: [en, es]\nquestions:\n  level:\n    ask: {en: Your level?, es: ¿Tu nivel?}\n"
    talk(settings).play("""
        ana> quiero yoga mañana a las 18:00
        ana> sí
        ana> me llamo Ana
        ana< ¿Tu nivel?
    """)


def test_a_workspaces_catalog_overrides_and_adds_to_the_shipped_one(talk):
    files = {"locales/es/messages.po": catalog({"You're welcome!": "¡A ti!", "Park in the yard.": "En el patio."})}
    talk("languages: [en, es]\n", files).play("""
        ana> muchas gracias
        ana< ¡A ti!
        ana> hay parking cerca?
        ana< En el patio.
        ana> dónde están?
        ana< Estamos en
    """)


def test_an_owners_plain_entry_also_overrides_the_shipped_formal_one(talk):
    files = {"locales/es/messages.po": catalog({"Sorry, I didn't catch that.": "¿Perdón?"})}
    talk("languages: [es]\nform_of_address: formal\n", files).play("ana> zzxq\nana< ¿Perdón?")


def test_an_english_catalog_rewords_without_copying_a_flow(talk):
    talk(files={"locales/en/messages.po": catalog({"You're welcome!": "No worries!"})}).play("""
        sam> thanks
        sam< No worries!
    """)
