"""The shipped catalogs, against the shipped sentences."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
import yaml
from jinja2 import nodes

from bot.messaging import sms
from bot.messaging.keywords import keyword_in
from bot.messaging.translations import Catalog, has_words, read_catalog
from bot.messaging.wording import SANDBOX
from bot.workspace.dialogue_files import compiled
from bot.workspace.folder import extras, shipped_dialogue_files, shipped_files

LANGUAGES = ["es", "fr", "pt", "de"]
each_language = pytest.mark.parametrize("language", LANGUAGES)


@cache
def shipped_sentences():
    files = shipped_dialogue_files(extras())
    sources = [compiled(name, text) for name, text in files.items() if name.endswith(".yaml")]
    spoken = [str(sentence) for source in sources for _, sentence in source.sentences]
    pages = [yaml.load(text, yaml.BaseLoader) for text in shipped_files("flows/pages/*.yaml").values()]
    return {text.strip() for text in [*spoken, *(text for page in pages for text in page.values())] if has_words(text)}


def catalogs(language):
    return list(shipped_files(f"locales/{language}/*.po", f"locales/{language}/extras/*.po").values())


def rows(language):
    return [row for text in catalogs(language) for row in read_catalog(text)]


def placeholders(text):
    tree = SANDBOX.parse(text)
    return (
        Counter(node.name for node in tree.find_all((nodes.Name, nodes.Filter)) if node.name != "with_article"),
        Counter(node.attr for node in tree.find_all(nodes.Getattr)),
        Counter(type(node) for node in tree.find_all((nodes.If, nodes.For))),
    )


def capitals(text):
    return set(re.findall(r"\b[A-ZÀ-Ý]+\b", text))


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("{{ answer }}", False),
        ("{% for team in teams %}\n{{ team.title }}: {{ team.staff }}\n{% endfor %}", False),
        ("{{ choice.name }}, {{ choice.price or 'free' }}", True),
        ("{{ a }}{% if b %} with {{ b }}{% endif %}", True),
        ("谢谢", True),
    ],
)
def test_words_are_found_inside_and_outside_the_tags(sentence, expected):
    assert has_words(sentence) is expected


@each_language
def test_every_sentence_with_words_is_translated(language):
    assert shipped_sentences() - {row.source for row in rows(language) if not row.formal} == set()


@each_language
def test_no_entry_is_stale(language):
    [earlier] = shipped_files(f"locales/{language}/earlier.po").values()
    assert {row.source for row in rows(language)} - shipped_sentences() == {row.source for row in read_catalog(earlier)}


@each_language
def test_an_owners_copy_of_a_released_flow_keeps_its_translations(language):
    released = Path(__file__).parents[1] / "flows" / "released" / "booking.yaml"
    said = {str(sentence).strip() for _, sentence in compiled("flows/booking.yaml", released.read_text()).sentences}
    assert set(filter(has_words, said)) - {row.source for row in rows(language)} == set()


@each_language
def test_each_translation_leads_back_to_one_sentence(language):
    uses = Counter(text for text, _ in {(row.text, row.source) for row in rows(language)})
    assert [text for text, count in uses.items() if count > 1] == []


@each_language
def test_each_extra_is_translated_with_no_other_switched_on(language):
    for extra in extras():
        files = shipped_dialogue_files([extra])
        known = {row.source for name in files if f"locales/{language}/" in name for row in read_catalog(files[name])}
        sources = [compiled(name, text) for name, text in files.items() if name.endswith(".yaml")]
        spoken = {str(sentence) for source in sources for _, sentence in source.sentences}
        assert set(filter(has_words, spoken)) - known == set(), extra


@each_language
def test_translations_use_the_same_placeholders(language):
    assert [row.text for row in rows(language) if placeholders(row.text) != placeholders(row.source)] == []


@each_language
def test_no_english_is_left_inside_the_tags(language):
    def literals(text):
        constants = (node.value for node in SANDBOX.parse(text).find_all(nodes.Const))
        return {value for value in constants if isinstance(value, str) and has_words(value)}

    assert [row.text for row in rows(language) if literals(row.text) & literals(row.source)] == []


@each_language
def test_the_carriers_words_stay_and_no_other_opt_out_word_is_invited(language):
    for row in rows(language):
        kept = capitals(row.source) & {"STOP", "START", "HELP"}
        reserved = {word for word in capitals(row.text) if keyword_in(word)}
        assert reserved - {"AYUDA", "AIDE", "AJUDA", "HILFE"} == kept, row.text


@pytest.mark.parametrize(
    ("language", "informal"),
    [
        ("es", r"tú|te|tus?|tuya|contigo|tienes|quieres|puedes|responde|escribe|dime"),
        ("fr", r"tu|te|t'\w+|toi|ton|ta|tes|réponds|(?<!vous )écris"),
        ("pt", r"você|te|oi"),
        ("de", r"du|dir|dich|dein\w*|antworte|schreib"),
    ],
)
def test_the_formal_wording_never_slips(language, informal):
    formal = Catalog(catalogs(language)).formal.values()
    assert [text for text in formal if re.search(rf"(?i)\b({informal})\b", text)] == []


@each_language
def test_the_signature_and_the_confirmation_cost_no_more_than_plain_letters(language):
    starts = ("{{ business.name }}. Reply STOP", "You're booked: ", "{{ hold.", "Reply Y to book,")
    common = [row.text for row in rows(language) if row.source.startswith(starts)]
    assert len(common) >= len(starts)
    assert [text for text in common if any(sms.segments(letter * 71) > 1 for letter in set(text))] == []
