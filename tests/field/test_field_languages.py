"""Every word that a field-service message invites does what it says, and keeps the thread's language."""

import re

import pytest

from bot.messaging.translations import read_catalog
from bot.workspace.folder import SHIPPED_ROOT
from bot.workspace.workspace import Workspace
from tests.field.conftest import CENTRE

ENGLISH = ["Y", "N", "HERE", "LATE", "LEAVE", "NEXT", "DOCUMENTS", "INVITE", "URGENT", "PERSON", "OFFERS"]
WORDS = {
    "es": "S N AQUÍ RETRASO RETIRARME SIGUIENTE DOCUMENTOS INVITAR URGENTE PERSONA OFERTAS",
    "fr": "OUI NON ICI RETARD PARTIR SUIVANT JUSTIFICATIFS INVITER URGENCE ACCUEIL OFFRES",
    "pt": "SIM NÃO CHEGUEI ATRASO DESISTIR PRÓXIMO DOCUMENTOS CONVIDAR URGENTE ATENDENTE OFERTAS",
    "de": "JA NEIN HIER VERSPÄTET VERLASSEN WEITER DOKUMENTE EINLADEN DRINGEND REZEPTION ANGEBOTE",
}
GREETINGS = {"es": "buenos días", "fr": "bonjour", "pt": "bom dia", "de": "guten Morgen"}
NOT_URGENT = {"es": "no es urgente", "fr": "rien d'urgent", "pt": "não é urgente", "de": "kein Notfall"}

SCRIPT = """
person kim is +1 503 555 0112
kim> {greeting}
ana> {greeting}
bob> {greeting}
ana> portrait
ana> Ana
ana> {LATE}
expect ana queue.moved_back
ana> {HERE}
expect ana message.sent step=here
kim> {NEXT}
kim> 2
wait 1 second
expect ana queue.left reason="their turn"
ana> portrait
ana> {LEAVE}
expect ana queue.left reason=asked

ana> agility 2027-03-11
ana> {Y}
ana> {N}
ana> {DOCUMENTS}
ana> {Y}
expect ana booking.cleared
ana> {INVITE}
bob texts the code from ana
bob> {Y}
expect bob booking.confirmed

event ana approval.requested role=Kim what=Rex
wait 1 second
kim> {N}
kim> Rex
wait 1 second
expect ana approval.ended result=denied

ana> bath 2027-03-10 11:00
ana> {Y}
event ana route.gap
ana> {Y}
expect ana booking.moved
ana> {HERE}
expect ana booking.attended
event ana weather.rain
ana> 1
expect ana booking.moved

ana> {OFFERS}
ana> {Y}
now 2027-03-10 11:01
ana> {Y}
expect ana booking.confirmed service=gala

now 2027-03-10 20:00
ana> {PERSON}
expect ana message.sent flow=after_hours
ana> {not_urgent}
expect ana no message.sent flow=urgent_alert
ana> {URGENT}
expect ana message.sent flow=urgent_alert
"""


def words_of(language):
    return dict(zip(ENGLISH, WORDS[language].split(), strict=True))


def invited(text):
    return set(re.findall(r"(?<![\w¿])[A-ZÀ-Ý]+(?![\w'])", text)) - {"OK", "I", "A", "À", "O"}


@pytest.mark.parametrize("language", WORDS)
def test_each_translation_invites_the_words_that_its_sentence_does(language):
    for extra in Workspace.read(CENTRE).business.extras:
        for row in read_catalog((SHIPPED_ROOT / "locales" / language / "extras" / f"{extra}.po").read_text("utf-8")):
            assert invited(row.text) == {words_of(language)[word] for word in invited(row.source)}, row.text


@pytest.mark.parametrize("language", WORDS)
def test_the_invited_words_work(centre, language):
    chat = centre({"{group: members, at: 2027-04-01 10:00": "{group: everyone, at: 2027-03-10 11:00"})
    chat.play(SCRIPT.format(greeting=GREETINGS[language], not_urgent=NOT_URGENT[language], **words_of(language)))

    sent = [entry for name in ("ana", "bob", "kim") for entry in chat.events("message.sent", name)]
    assert [entry["text"] for entry in sent if entry["language"] != language or entry["flow"] == "not_understood"] == []
    assert [
        entry["text"] for entry in sent if re.search(r"\b(Reply|your|the)\b|\.\.(?!\.)(?<!\.\.\.)", entry["text"])
    ] == []
