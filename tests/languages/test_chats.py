"""The chat of each language, against the studio starter."""

import pytest

from bot.workspace.folder import SHIPPED_ROOT
from tests.support.talking import Talk


@pytest.mark.parametrize("language", ["en", "es", "fr", "pt", "de"])
def test_a_booking_a_move_and_an_opt_out(language, database):
    chat = Talk(SHIPPED_ROOT / "flows" / "starters" / "studio", database)
    chat.play((SHIPPED_ROOT / "flows" / "chats" / "languages" / f"{language}.txt").read_text(encoding="utf-8"))
    assert {entry["language"] for entry in chat.events("message.sent")} == {language}
