"""Talking to the real engine from a test."""

from bot.rehearsal.player import Player
from bot.rehearsal.script import parse_local, parse_script
from bot.rehearsal.stage import Stage
from tests.support.once import read_workspace

A_WEDNESDAY = "2027-03-10 09:30"


class Talk:
    def __init__(self, folder, database, now=A_WEDNESDAY, channel=None):
        self.folder = folder
        workspace, start = read_workspace(folder), parse_local(now)
        moment = workspace.business.moment(start.date(), start.time())
        self.stage = Stage(workspace, moment, database=database, channel=channel)
        self.player = Player(self.stage)
        self.entries = []

    def play(self, script, faults=False):
        """Play lines of a chat script, and give the ledger entries that they caused."""
        caused = []
        for number, line in parse_script("script", script):
            try:
                caused += self.player.play(line)
            except ValueError as error:
                raise AssertionError(f"line {number}: {error}") from None
        self.entries += caused
        assert faults or not [entry for entry in caused if entry["event"] == "turn.failed"]
        return caused

    def events(self, event, contact=None):
        self.play("wait 0")
        return [entry for entry in self.entries if entry["event"] == event and contact in (None, entry["contact"])]

    def sent(self, contact):
        return [entry["text"] for entry in self.events("message.sent", contact)]
