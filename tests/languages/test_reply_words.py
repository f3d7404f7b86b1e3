"""Each word that a message invites does what the message says, at that step, and keeps the thread's language."""

import re

import pytest

from bot.messaging.translations import read_catalog
from bot.workspace.folder import SHIPPED_ROOT

# Each language's words, under the English ones. Where there are several, messages invite each of them.
WORDS = {
    "es": "S; N; C; ESPERA; OTROS; AMPLIAR; PERSONA; MIS RESERVAS; OFERTAS; HELP, AYUDA",
    "fr": "OUI; NON; C; ATTENTE; SUITE; PROLONGER; ACCUEIL; MES RÉSERVATIONS; OFFRES; HELP, AIDE",
    "pt": "SIM; N, NÃO; MUDAR; ESPERA; MAIS; ESTENDER; ATENDENTE; MINHAS RESERVAS; OFERTAS; HELP, AJUDA",
    "de": "JA; NEIN; ÄNDERN; W; MEHR; VERLÄNGERN; REZEPTION; MEINE TERMINE; ANGEBOTE; HELP, HILFE",
}
ENGLISH = ["Y", "N", "C", "W", "MORE", "EXTEND", "PERSON", "MY BOOKINGS", "OFFERS", "HELP"]
GREETINGS = {"es": "buenos días", "fr": "bonjour", "pt": "bom dia", "de": "guten Morgen"}

HELD = "ana> yoga 2027-03-12 18:00\n"
BOOKED = HELD + "ana> {Y}\nana> Ana\n"
FULL = "bob> boxing friday 7pm\nbob> Y\nana> boxing 2027-03-12 19:00\n"
OFFERED = FULL + "ana> {W}\nbob> cancel my class\nbob> Y\nwait 1 minute\nexpect ana offer.made\n"
ASKED_IF_COMING = BOOKED + "now 2027-03-11 18:05\n"

# What leads up to the word, the word, and the ledger entry that shows it was understood.
STEPS = {
    "book": (HELD, "Y", "booking.confirmed"),
    "let go": (HELD, "N", "message.sent step=not_booked"),
    "change": (HELD, "C", "message.sent step=change"),
    "extend": (HELD + "wait 9 minutes\n", "EXTEND", "hold.extended"),
    "book late": (HELD + "wait 11 minutes\n", "Y", "hold.placed"),
    "more": ("ana> yoga\n", "MORE", "message.sent step=choose"),
    "wait in line": (FULL, "W", "waitlist.joined"),
    "take an offer": (OFFERED, "Y", "booking.confirmed"),
    "pass an offer": (OFFERED, "N", "hold.released"),
    "still coming": (ASKED_IF_COMING, "Y", "message.sent step=keep"),
    "not coming": (ASKED_IF_COMING, "N", "message.sent flow=cancel_booking"),
    "give up": (ASKED_IF_COMING + "ana> {N}\n", "Y", "booking.cancelled"),
    "keep": (ASKED_IF_COMING + "ana> {N}\n", "N", "message.sent step=kept"),
    "class moved": (BOOKED + "staff move yoga 2027-03-12 18:00 to 2027-03-12 19:00\n", "N", "message.sent step=choose"),
    "substitute": (BOOKED + "staff substitute yoga 2027-03-12 18:00 with Omar\n", "C", "message.sent step=choose"),
    "person": ("", "PERSON", "handoff.opened"),
    "my bookings": (BOOKED, "MY BOOKINGS", "message.sent flow=my_bookings"),
    "offers": (BOOKED, "OFFERS", "message.sent flow=marketing_consent"),
    "agree to offers": ("ana> {OFFERS}\n", "Y", "consent.granted"),
    "decline offers": ("ana> {OFFERS}\n", "N", "message.sent flow=marketing_consent"),
    "help": ("", "HELP", "message.sent flow=help"),
}


def words_of(language):
    return dict(zip(ENGLISH, (group.split(", ") for group in WORDS[language].split("; ")), strict=True))


def invited(text):
    capitals = re.findall(r"(?<![\w¿])[A-ZÀ-Ý]+(?: [A-ZÀ-Ý]{2,})?(?![\w'])", text)
    return set(capitals) - {"OK", "SMS", "CEP", "I", "A", "B", "E", "O"}


@pytest.mark.parametrize("language", WORDS)
def test_each_translation_invites_the_words_that_its_sentence_does(language):
    english = {word: meaning for meaning, group in words_of(language).items() for word in group}
    for row in read_catalog((SHIPPED_ROOT / "locales" / language / "messages.po").read_text(encoding="utf-8")):
        assert {english.get(word, word) for word in invited(row.text)} == invited(row.source), row.text


@pytest.mark.parametrize(
    ("language", "step", "word"),
    [(language, step, word) for language in WORDS for step in STEPS for word in words_of(language)[STEPS[step][1]]],
)
def test_an_invited_word_is_understood(talk, language, step, word):
    before, _, outcome = STEPS[step]
    chat = talk("languages: [en, es, fr, pt, de]\n")
    chat.play(f"ana> {GREETINGS[language]}")
    chat.play(before.format_map({meaning: group[0] for meaning, group in words_of(language).items()}))

    event, *facts = outcome.split()
    caused = [entry for entry in chat.play(f"ana> {word}") if (entry["contact"], entry["event"]) == ("ana", event)]
    assert any({f"{name}={value}" for name, value in entry.items()}.issuperset(facts) for entry in caused)
    sent = chat.events("message.sent", "ana")
    assert {entry["language"] for entry in sent} == {language}
    assert [entry["text"] for entry in sent if entry.get("flow") == "not_understood" or ".." in entry["text"]] == []
