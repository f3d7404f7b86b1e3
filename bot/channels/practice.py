"""The channel of a rehearsal. It accepts everything and reaches nobody: the ledger is the only record."""

import secrets
from datetime import datetime

from bot.channels.channel import Letter


class PracticeChannel:
    def send(self, letter: Letter) -> str:
        return f"practice-{secrets.token_hex(8)}"

    def find(self, letter: Letter, since: datetime) -> list[str]:
        return []
