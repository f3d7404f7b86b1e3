"""The `team:` section of `business.yaml`."""

from bot.business.section import Section


class Team(Section):
    pass
